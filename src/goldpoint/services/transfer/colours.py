"""This module exchanges a game's colours, since the learner is White in every imported match."""

from goldpoint.rules.actions import Action, Forfeited, Opened, Resigned
from goldpoint.rules.record import Record


def turned(record: Record) -> Record:
    """Give the same game with the colours exchanged."""
    return Record.of(record.start.with_colours_exchanged(), map(turned_action, record.actions))


def turned_action(action: Action) -> Action:
    match action:
        case Opened(white, black):
            return Opened(black, white)
        case Resigned(side, level):
            return Resigned(side.opponent, level)
        case Forfeited(side):
            return Forfeited(side.opponent)
    return action
