"""Any position ID, as people paste it."""

import re
import unicodedata
from urllib.parse import unquote

from goldpoint.formats.ids.gnubg import POSITION_ID_LENGTH, parse_gnubg_id, parse_position_id
from goldpoint.formats.ids.xgid import parse_xgid
from goldpoint.rules.errors import AmbiguousError, InvalidError
from goldpoint.rules.game import Game, Phase

MAX_LENGTH = 4000
"""Room for an ID with the board diagram that other programs copy along with it."""

_XGID_BOARD = re.compile(r"[-A-Za-z]{20,}\s*:\s*[0-9]+\s*:[-0-9:DBR]*")
_LABELLED = r"(?i){}\s*ID\s*[:=]?\s*([A-Za-z0-9+/]+)"
_LABEL = re.compile(r"(?i)\b(GNU\s*Backgammon(\s*ID)?|GNU\s*BG\s*ID|(Position|Match)\s*ID)\b")
_WORD = re.compile(r"[^\s:=\"'`.,;?!&*()<>\[\]\u2018-\u201d]+")
_SHORTEST_CODE = 8


def parse_id(text: str) -> Game:
    """Read a Position ID, `PositionID:MatchID` or an XGID.

    A bare Position ID gets the default stakes. Raises `InvalidError` or `AmbiguousError`.
    """
    if len(text) > MAX_LENGTH:
        raise InvalidError("invalid_position.id_too_long", limit=MAX_LENGTH)
    text = unicodedata.normalize("NFKC", unquote(text))
    text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    xgids = set(_XGID_BOARD.findall(text))
    position_ids = set(re.findall(_LABELLED.format("Position"), text))
    if len(xgids) > 1 or len(position_ids) > 1:
        raise _several()
    if xgids or re.search(r"(?i)XGID\s*[=:]", text):
        return parse_xgid(text)
    match _gnubg_parts(text):
        case [position_id]:
            return Game(parse_position_id(position_id), phase=Phase.ROLL)
        case [first, second, *_] if len(first) == len(second) == POSITION_ID_LENGTH:
            raise _several()
        case [position_id, match_id]:
            return parse_gnubg_id(position_id, match_id)
    raise InvalidError("invalid_position.no_id")


def _gnubg_parts(text: str) -> list[str]:
    """The Position ID, then the Match ID if there is one."""
    position_id = re.search(_LABELLED.format("Position"), text)
    match_id = re.search(_LABELLED.format("Match"), text)
    if position_id and match_id:
        return [position_id[1], match_id[1]]
    words = _WORD.findall(_LABEL.sub("", text))
    codes: list[str] = []
    for word in words:
        # Whatever is joined on is meant as the Match ID, and must not be dropped if damaged.
        is_joined = bool(codes) and f"{codes[-1]}:{word}" in text
        if is_joined or _looks_encoded(word):
            codes.append(word)
    if not codes and len(words) == 1:
        return words
    return sorted(dict.fromkeys(codes), key=len, reverse=True)


def _looks_encoded(word: str) -> bool:
    """Unlike the words of a sentence around it, an ID has capitals in the middle."""
    return len(word) >= _SHORTEST_CODE and any(map(str.isupper, word[1:]))


def _several() -> AmbiguousError:
    return AmbiguousError("ambiguous_position.several_ids")
