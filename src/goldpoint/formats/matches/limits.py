"""How much a match file may hold. Sizes are checked before any game is replayed."""

from goldpoint.formats.matches.match import MatchFileError

MEGABYTE = 1_000_000
MAX_BYTES = 20 * MEGABYTE
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_LINES = 100_000
MAX_ROW_LENGTH = 1_000
MAX_ROW_TEXT = 1_500_000
MAX_SGF_PARTS = 500_000
MAX_MATCH_LENGTH = 999
MAX_GAMES = 1_000
MAX_GAME_ENTRIES = 2_000
MAX_ENTRIES = 50_000
MAX_CUBE = 2**20
MAX_NAME_LENGTH = 100


def check_limit(count: int, limit: int, what: str, place: str | None = None) -> None:
    """Raises `MatchFileError` past the limit; `what` is like "games in a file"."""
    if count > limit:
        raise MatchFileError(place, f"Goldpoint reads at most {limit:,} {what}.", "too_large")
