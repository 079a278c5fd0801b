"""These functions add the next throw of the dice to a game's log. They save nothing."""

from goldpoint.rules.actions import Opened, Rolled
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Phase
from goldpoint.rules.record import Record
from goldpoint.services.play import dice
from goldpoint.store.play.games import StoredGame


def thrown(game: StoredGame) -> Record:
    """Return the log after the next throw, or after as many as it takes to break an opening tie."""
    record = game.record
    while record.game.phase is Phase.OPENING:
        record = record.after(Opened(*dice.throw(game.seed, len(record.throws) + 1)))
    if record is game.record:
        record = record.after(Rolled(Roll.of(*dice.throw(game.seed, len(record.throws) + 1))))
    return record


def entered(record: Record, pair: tuple[int, int]) -> Record:
    """Return the log after a throw of the player's own dice."""
    is_opening = record.game.phase is Phase.OPENING
    return record.after(Opened(*pair) if is_opening else Rolled(Roll.of(*pair)))


def with_dice(game: StoredGame) -> tuple[Record, Roll]:
    """Return the log and the roll that is to be played, throwing the dice now if need be."""
    record = game.record if game.record.game.roll else thrown(game)
    assert record.game.roll
    return record, record.game.roll
