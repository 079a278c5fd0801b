"""Any position ID, as people paste it."""

import re
import unicodedata

from goldpoint.formats.gnubg_id import parse_gnubg_id, parse_position_id
from goldpoint.formats.xgid import parse_xgid
from goldpoint.rules.errors import AmbiguousError, InvalidError
from goldpoint.rules.game import Game, Phase

MAX_LENGTH = 4000
"""Room for an ID with the board diagram that other programs copy along with it."""

_XGID_BOARD = re.compile(r"[-A-Za-z]{20,}\s*:\s*[0-9]+\s*:\S*")
_LABELLED = r"(?i){}\s*ID\s*[:=]?\s*([A-Za-z0-9+/]+)"


def parse_id(text: str) -> Game:
    """Read a Position ID, `PositionID:MatchID` or an XGID.

    A bare Position ID gets the default stakes. Raises `InvalidError` or `AmbiguousError`.
    """
    if len(text) > MAX_LENGTH:
        raise InvalidError("invalid_position", f"A position is at most {MAX_LENGTH} characters.")
    text = "".join(
        char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf"
    )
    xgids = set(_XGID_BOARD.findall(text))
    position_ids = set(re.findall(_LABELLED.format("Position"), text))
    if len(xgids) > 1 or len(position_ids) > 1:
        raise AmbiguousError("ambiguous_position", "That text holds several positions; give one.")
    if xgids or re.search(r"(?i)XGID\s*[=:]", text):
        return parse_xgid(text)
    match _gnubg_parts(text):
        case [position_id]:
            return Game(parse_position_id(position_id), phase=Phase.ROLL)
        case [position_id, match_id]:
            return parse_gnubg_id(position_id, match_id)
    raise InvalidError(
        "invalid_position",
        "Give a GNU Backgammon Position ID such as 4HPwATDgc/ABMA, PositionID:MatchID, or an XGID.",
    )


def _gnubg_parts(text: str) -> list[str]:
    """The Position ID, then the Match ID if there is one."""
    position_id = re.search(_LABELLED.format("Position"), text)
    match_id = re.search(_LABELLED.format("Match"), text)
    if position_id and match_id:
        return [position_id[1], match_id[1]]
    text = re.sub(
        r"(?i)\b(GNU\s*Backgammon(\s*ID)?|GNU\s*BG\s*ID|(Position|Match)\s*ID)\b", "", text
    )
    parts = re.findall(r"[^\s:=\"'`.,;()<>\u2018-\u201d]+", text)
    return sorted(parts, key=len, reverse=True)
