"""Exchanging a game's colours, since the learner is White in every imported match."""

from dataclasses import replace

from goldpoint.rules.actions import Action, Forfeited, Opened, Resigned
from goldpoint.rules.game import Phase
from goldpoint.rules.record import Record


def turned(record: Record) -> Record:
    """The same game with the colours exchanged."""
    start, stakes = record.start, record.start.stakes
    stakes = replace(stakes, white_score=stakes.black_score, black_score=stakes.white_score)
    if stakes.cube and stakes.cube.owner:
        stakes = replace(stakes, cube=replace(stakes.cube, owner=stakes.cube.owner.opponent))
    turn = start.turn if start.phase is Phase.OPENING else start.turn.opponent
    return Record.of(replace(start, turn=turn, stakes=stakes), map(turned_action, record.actions))


def turned_action(action: Action) -> Action:
    match action:
        case Opened(white, black):
            return Opened(black, white)
        case Resigned(side, level):
            return Resigned(side.opponent, level)
        case Forfeited(side):
            return Forfeited(side.opponent)
    return action
