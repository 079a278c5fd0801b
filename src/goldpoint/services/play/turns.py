"""A stored game's log, one step on: by a throw, a person or the computer. Nothing is saved here."""

from functools import partial
from random import Random

from goldpoint.opponents.computer import choose_play, wants_to_double, wants_to_take
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.actions import Action, CubeAction, Moved, Opened, Rolled
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Phase
from goldpoint.rules.record import Record
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.play import dice
from goldpoint.services.play.table import Options
from goldpoint.store.games import StoredGame


def rolled(game: StoredGame, entered: tuple[int, int] | None) -> Record:
    if Options(**game.options).own_dice != (entered is not None):
        how = "made by Goldpoint" if entered else "entered by you"
        raise IllegalError("illegal_action", f"This game's rolls are {how}.")
    if entered is None:
        _require_person(game)
        return _thrown(game)
    is_opening = game.record.game.phase is Phase.OPENING
    return game.record.after(Opened(*entered) if is_opening else Rolled(Roll.of(*entered)))


def by_person(game: StoredGame, action: Action) -> Record:
    _require_person(game)
    return game.record.after(action)


def by_computer(stored: StoredGame, advisor: Advisor) -> Record:
    """It answers a double, doubles, or plays; with the player's own dice it may just wait."""
    if not _is_computers_turn(stored):
        raise IllegalError("illegal_action", "It is not the computer's turn.")
    options, record, game = Options(**stored.options), stored.record, stored.record.game
    # What it overlooks depends on the game's public id, and so not on the dice's seed.
    chance, level = Random(f"{stored.id} {record.seq}"), LEVELS[options.level]
    if game.phase is Phase.DOUBLED:
        takes = wants_to_take(advisor.cube(game), level, chance)
        return record.after(CubeAction.TAKE if takes else CubeAction.PASS)
    if game.may_double and wants_to_double(advisor.screened_cube(game), level, chance):
        return record.after(CubeAction.DOUBLE)
    if options.own_dice and not game.roll:
        return record
    record, roll = with_dice(stored)
    play = advisor.engine.run(
        partial(choose_play, game.position, roll, level, chance=chance, stakes=game.movers_stakes)
    )
    return record.after(Moved(play.moves))


def _thrown(game: StoredGame) -> Record:
    """The log after the next throw, or after as many as it takes to break an opening tie."""
    record = game.record
    while record.game.phase is Phase.OPENING:
        record = record.after(Opened(*dice.throw(game.seed, len(record.throws) + 1)))
    if record is game.record:
        record = record.after(Rolled(Roll.of(*dice.throw(game.seed, len(record.throws) + 1))))
    return record


def with_dice(game: StoredGame) -> tuple[Record, Roll]:
    """The log with dice waiting to be played, thrown now if need be."""
    if Options(**game.options).own_dice and not game.record.game.roll:
        raise IllegalError("illegal_action", "Enter the roll first.")
    record = game.record if game.record.game.roll else _thrown(game)
    assert record.game.roll
    return record, record.game.roll


def _is_computers_turn(stored: StoredGame) -> bool:
    game = stored.record.game
    is_under_way = game.phase not in (Phase.OPENING, Phase.OVER)
    return is_under_way and game.actor is Options(**stored.options).computer


def _require_person(game: StoredGame) -> None:
    if _is_computers_turn(game):
        raise IllegalError("illegal_action", "It is the computer's turn.")
