"""This module converts actions to and from the log's JSON, whose stored forms never change."""

import json
from typing import Any

from goldpoint.formats.ids.gnubg import format_position_id, parse_position_id
from goldpoint.rules.actions import (
    Action,
    CubeAction,
    Forfeited,
    Moved,
    MovedIllegally,
    Opened,
    Resigned,
    Rolled,
    TookBack,
)
from goldpoint.rules.dice import Roll
from goldpoint.rules.position import Side


def encode_action(action: Action) -> list[Any]:
    match action:
        case Opened(white, black):
            return ["open", white, black]
        case Rolled(roll):
            return ["roll", roll.high, roll.low]
        case Moved(moves):
            return ["move", *map(list, moves)]
        case MovedIllegally(result):
            return ["illegal_move", format_position_id(result)]
        case TookBack():
            return ["take_back"]
        case Resigned(side, level):
            return ["resign", side.value, level]
        case Forfeited(side):
            return ["forfeit", side.value]
        case CubeAction():
            return ["cube", action.value]


def decode_action(stored: str) -> Action:
    match json.loads(stored):
        case ["open", white, black]:
            return Opened(white, black)
        case ["roll", high, low]:
            return Rolled(Roll(high, low))
        case ["move", *moves]:
            return Moved(tuple((origin, die) for origin, die in moves))
        case ["illegal_move", result]:
            return MovedIllegally(parse_position_id(result))
        case ["take_back"]:
            return TookBack()
        case ["resign", side, level]:
            return Resigned(Side(side), level)
        case ["forfeit", side]:
            return Forfeited(Side(side))
        case ["cube", name]:
            return CubeAction(name)
    raise ValueError(f"Unknown stored action {stored}")
