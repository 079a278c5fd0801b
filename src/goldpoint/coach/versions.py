"""Stored findings record these versions, so that older findings can be made again."""

from typing import NamedTuple

SEARCH_VERSION = 3
"""Raise this whenever `analyse`, its check or `screen_cube` would score a decision differently."""
COACH_VERSION = 3
"""Raise this whenever the same scores would give other sums, cards or principles."""


class Edition(NamedTuple):
    """An `Edition` names the engine, the search and the coach that make findings today."""

    engine: str

    @property
    def of_search(self) -> str:
        """Name the engine and the search, as a stored assessment records them."""
        return f"{self.engine}, search {SEARCH_VERSION}"

    @property
    def of_coach(self) -> str:
        """Name the coach as well as the search, for reviews and cards, which depend on both."""
        return f"{self.of_search}, coach {COACH_VERSION}"
