"""This module reads a position ID of any kind from text that someone has pasted."""

import re
import unicodedata
from urllib.parse import unquote

from goldpoint.formats.ids.gnubg import POSITION_ID_LENGTH, parse_gnubg_id, parse_position_id
from goldpoint.formats.ids.ogid import OGID_SHAPE, parse_ogid
from goldpoint.formats.ids.xgid import parse_xgid
from goldpoint.rules.errors import AmbiguousError, InvalidError
from goldpoint.rules.game import Game, Phase

MAX_LENGTH = 4000
"""The limit leaves room for the board diagram that other programs copy along with an ID."""

_XGID_BOARD = re.compile(r"(?<![-A-Za-z])[-A-Za-z]{20,}+ ?: ?[0-9]++ ?:[-0-9:DBR]*")
_LABELLED = r"(?i){} ?ID ?(?:is\b ?)?([:=])? ?([A-Za-z0-9+/]+)"
_LABEL = re.compile(r"(?i)\b(GNU\s*Backgammon(\s*ID)?|GNU\s*BG\s*ID|(Position|Match)\s*ID)\b")
_WORD = re.compile(r"[^\s:=\"'`.,;?!&*()<>\[\]\u2018-\u201d]+")
_SHORTEST_CODE = 8


def parse_id(text: str) -> Game:
    """Read a Position ID, `PositionID:MatchID`, an XGID or an OGID, in time linear in the text.

    A bare Position ID gets the default stakes. Raises `InvalidError` or `AmbiguousError`.
    """
    text = _plain(text)
    xgids, ogids = set(_XGID_BOARD.findall(text)), set(OGID_SHAPE.findall(text))
    if max(len(xgids), len(ogids), len(set(_labelled("Position", text)))) > 1:
        raise _several()
    if xgids or re.search(r"(?i)XGID ?[=:]", text):
        return parse_xgid(text)
    if ogids or re.search(r"(?i)OGID ?[=:]", text):
        return parse_ogid(text)
    match _gnubg_parts(text):
        case [position_id]:
            return Game(parse_position_id(position_id), phase=Phase.ROLL)
        case [first, second, *_] if len(first) == len(second) == POSITION_ID_LENGTH:
            raise _several()
        case [position_id, match_id]:
            return parse_gnubg_id(position_id, match_id)
    raise InvalidError("invalid_position.no_id")


def _plain(text: str) -> str:
    """Undo a link's escapes, fold look-alike characters, and drop unseen ones and extra spaces."""
    if len(text) <= MAX_LENGTH:
        text = unicodedata.normalize("NFKC", unquote(text))
    # Normalising can make one character into eighteen.
    if len(text) > MAX_LENGTH:
        raise InvalidError("invalid_position.id_too_long", limit=MAX_LENGTH)
    return " ".join("".join(char for char in text if unicodedata.category(char) != "Cf").split())


def _labelled(label: str, text: str) -> list[str]:
    """Find the word after each use of a label, unless it is only the next word of a sentence."""
    found = re.findall(_LABELLED.format(label), text)
    return [word for colon, word in found if colon or _looks_encoded(word)]


def _gnubg_parts(text: str) -> list[str]:
    """Find the Position ID in the text, and then the Match ID if there is one."""
    position_ids, match_ids = _labelled("Position", text), _labelled("Match", text)
    if position_ids and match_ids:
        return [position_ids[0], match_ids[0]]
    text = _LABEL.sub("", text)
    words = _WORD.findall(text)
    codes: list[str] = []
    code_end = 0
    for word in _WORD.finditer(text):
        # Whatever is joined on is meant as the Match ID, and must not be dropped if damaged.
        is_joined = bool(codes) and word.start() == code_end + 1 and text[code_end] == ":"
        if is_joined or _looks_encoded(word[0]):
            codes.append(word[0])
            code_end = word.end()
    if not codes and len(words) == 1:
        return words
    return sorted(dict.fromkeys(codes), key=len, reverse=True)


def _looks_encoded(word: str) -> bool:
    """Tell whether a word looks like an ID: long, with a capital after its first letter."""
    return len(word) >= _SHORTEST_CODE and any(map(str.isupper, word[1:]))


def _several() -> AmbiguousError:
    return AmbiguousError("ambiguous_position.several_ids")
