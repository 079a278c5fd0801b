"""The versions that stored findings record, so that older ones are made again."""

from typing import NamedTuple

SEARCH_VERSION = 3
"""Raise it whenever `analyse`, its check or `screen_cube` would score any decision differently."""
COACH_VERSION = 3
"""Raise it whenever the same scores would give other sums, cards or principles."""


class Edition(NamedTuple):
    """The engine, the search and the coach that make findings today."""

    engine: str

    @property
    def of_search(self) -> str:
        """What a stored assessment records."""
        return f"{self.engine}, search {SEARCH_VERSION}"

    @property
    def of_coach(self) -> str:
        """What a review or a card records, since either is derived from assessments."""
        return f"{self.of_search}, coach {COACH_VERSION}"
