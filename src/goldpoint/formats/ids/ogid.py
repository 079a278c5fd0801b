"""This module reads OpenGammon's OGID, whose Black is an XGID's bottom player and our White."""

import re
from collections import Counter

from goldpoint.formats.ids.fields import is_crawford, read_dice
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import BAR, CHECKERS, Position, Side, opposite
from goldpoint.rules.stakes import Cube, Stakes

OGID_SHAPE = re.compile(r"(?<![0-9a-z])[0-9a-z]*+:[0-9a-z]*+:[NWBD?][0-9]+[A-Z]\b(?::[\w-]*+)*+")
"""This pattern is loose enough to find a damaged OGID too."""

_OGID = re.compile(
    r"(?P<top>[0-9a-q]*):(?P<bottom>[0-9a-q]*)"
    r":(?P<owner>[NWBD?])(?P<cube>1[0-5]|[0-9])(?P<action>[NOTP])"
    r":(?P<dice>[0-9]{2})?:(?P<colour>[WB])?:(?P<state>[A-Z]{0,3})"
    r":(?P<top_score>[0-9]{0,4}):(?P<bottom_score>[0-9]{0,4})"
    r":(?P<length>[0-9]{0,4})(?P<rule>C|L|G[0-9]*)?"
    rf":(?:-?[0-9]+)?:(?:{CHECKERS})?"
)
_FIELDS = 11
_SIDES = {"B": Side.WHITE, "W": Side.BLACK}
_BORNE_OFF = "q"


def parse_ogid(text: str) -> Game:
    """Read the one OGID in `text`, with or without its prefix. Raises `InvalidError`."""
    shape = OGID_SHAPE.search(text)
    written = shape[0].rstrip(":") if shape else ""
    # Every field after the cube may be left off.
    found = _OGID.fullmatch(written + ":" * (_FIELDS - 1 - written.count(":")))
    if not found:
        raise InvalidError("invalid_position.damaged_ogid")
    white = Counter(_places(found["bottom"]))
    black = Counter(map(opposite, _places(found["top"])))
    turn = _on_roll(found)
    position = Position.of(white, black) if turn is Side.WHITE else Position.of(black, white)
    first, second = map(int, found["dice"] or "00")
    if found["action"] == "O":
        return Game(position, turn, Phase.DOUBLED, None, _stakes(found))
    roll = read_dice(first, second, "OGID")
    return Game(position, turn, Phase.MOVE if roll else Phase.ROLL, roll, _stakes(found))


def _places(checkers: str) -> list[int]:
    return [int(checker, BAR + 1) for checker in checkers.replace(_BORNE_OFF, "")]


def _on_roll(found: re.Match[str]) -> Side:
    """Find the side on roll.

    OpenGammon gives a game state and names the side that acted last. Other programs omit the state
    and name the side on roll.
    """
    named = _SIDES[found["colour"] or "B"]
    if not found["state"] or found["action"] == "O":
        return named
    return named.opponent


def _stakes(found: re.Match[str]) -> Stakes:
    length = int(found["length"] or 0)
    scores = int(found["bottom_score"] or 0), int(found["top_score"] or 0)
    cube = Cube(1 << int(found["cube"]), _SIDES.get(found["owner"]))
    is_cubeless = found["owner"] == "D" and cube.value == 1 and not length
    return Stakes(
        None if is_cubeless else cube,
        length,
        *scores,
        crawford=is_crawford(found["rule"] == "C", length, *scores),
    )
