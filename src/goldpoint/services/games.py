"""Playing: starting games and adding to their logs."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from random import Random

from goldpoint.course.practice import practice
from goldpoint.opponents.computer import choose_play, wants_to_double, wants_to_take
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.actions import CubeAction, Moved, Opened, Resigned, Rolled, TookBack
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Stakes
from goldpoint.services import dice
from goldpoint.services.advice import Advisor
from goldpoint.services.errors import NotFoundError
from goldpoint.services.resignation import fair_resignation
from goldpoint.services.routine import routines
from goldpoint.services.table import Options, Table
from goldpoint.store import games as store
from goldpoint.store.database import Database
from goldpoint.store.games import StoredGame


def _now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Games:
    """Every change names the `seq` that it expects; a stale one only returns the game."""

    database: Database
    advisor: Advisor
    new_seed: Callable[[], str] = dice.new_seed
    clock: Callable[[], datetime] = _now

    def start(self, learner: str, options: Options) -> str:
        """The id of a new game, at a score of nothing each."""
        game = self._new_game(_new_id(), 1, options, options.first_stakes)
        with self.database.writing() as connection:
            store.add_match(connection, learner, game.match_id, game.options, options.first_stakes)
            store.add_game(connection, game, self.clock())
        return game.id

    def play_again(self, learner: str, game_id: str) -> str:
        """The id of the game after a finished one: it carries its score, or starts a new match."""
        last = self._find(learner, game_id)
        end = last.record.game
        if end.phase is not Phase.OVER:
            raise IllegalError("illegal_action", "Finish or resign this game first.")
        if end.next_stakes is None:
            return self.start(learner, Options(**last.options))
        game = self._new_game(
            last.match_id, last.number + 1, Options(**last.options), end.next_stakes
        )
        with self.database.writing_once() as connection:
            store.add_game(connection, game, self.clock())
        with self.database.reading() as connection:
            return store.id_in_match(connection, game.match_id, game.number)

    def last_played(self, learner: str) -> str | None:
        with self.database.reading() as connection:
            return next(iter(store.recent_ids(connection, learner, 1)), None)

    def table(self, learner: str, game_id: str) -> Table:
        table = Table.of(self._find(learner, game_id))
        game = table.record.game
        if game.roll and game.turn is not table.options.computer:
            # So that the hint and the verdict are ready by the time they are wanted.
            self.advisor.start(game.position, game.roll, game.movers_stakes)
        if game.may_double:
            self.advisor.cube(game)
        return table

    def roll(
        self, learner: str, game_id: str, seq: int, entered: tuple[int, int] | None = None
    ) -> Table:
        """`entered` is the player's own dice, if they use those; at the opening, White's first."""

        def rolled(game: StoredGame) -> Record:
            if Options(**game.options).own_dice != (entered is not None):
                how = "made by Goldpoint" if entered else "entered by you"
                raise IllegalError("illegal_action", f"This game's rolls are {how}.")
            if entered is None:
                return _thrown(_for_person(game))
            is_opening = game.record.game.phase is Phase.OPENING
            return game.record.after(Opened(*entered) if is_opening else Rolled(Roll.of(*entered)))

        return self._change(learner, game_id, seq, rolled)

    def play_routine(self, learner: str, game_id: str, seq: int) -> Table:
        """Play a turn that needs no thought. Like a hinted play, it earns no credit."""

        def played(stored: StoredGame) -> Record:
            if not routines(stored.record.game):
                raise IllegalError("illegal_action", "This turn has to be played by hand.")
            record, roll = _with_dice(stored)
            with self.database.writing_once() as connection:
                store.add_hint(connection, game_id, record.seq)
            return record.after(
                Moved(
                    self.advisor.analysis(
                        record.game.position, roll, record.game.movers_stakes
                    ).best.moves
                )
            )

        return self._change(learner, game_id, seq, played)

    def move(self, learner: str, game_id: str, seq: int, moves: Sequence[tuple[int, int]]) -> Table:
        action = Moved(tuple(moves))
        return self._change(learner, game_id, seq, lambda g: _for_person(g).record.after(action))

    def take_back(self, learner: str, game_id: str, seq: int) -> Table:
        """Another try at the same dice, which only an error that has been scored earns."""

        def taken_back(game: StoredGame) -> Record:
            table, turn = Table.of(game), game.record.fresh_turn
            verdict = (
                turn and turn.side is not table.options.computer and table.verdicts.get(turn.seq)
            )
            if not verdict or not verdict.grade.is_error:
                raise IllegalError("illegal_action", "There is no error to take back.")
            return game.record.after(TookBack())

        return self._change(learner, game_id, seq, taken_back)

    def let_computer_play(self, learner: str, game_id: str, seq: int) -> Table:
        return self._change(learner, game_id, seq, self._computer_turn)

    def use_cube(self, learner: str, game_id: str, seq: int, action: CubeAction) -> Table:
        return self._change(learner, game_id, seq, lambda g: _for_person(g).record.after(action))

    def resign(self, learner: str, game_id: str, seq: int, level: int | None = None) -> Table:
        """Without a level, the least that is fair. The computer accepts no less."""

        def resigned(game: StoredGame) -> Record:
            table = Table.of(game)
            fair = fair_resignation(table, self.advisor)
            if table.options.computer and level and level < fair.level:
                raise IllegalError("illegal_action", "Black expects more than that by playing on.")
            return game.record.after(Resigned(fair.side, level or fair.level))

        return self._change(learner, game_id, seq, resigned)

    def _change(
        self, learner: str, game_id: str, seq: int, change: Callable[[StoredGame], Record]
    ) -> Table:
        game = self._find(learner, game_id)
        if game.record.seq == seq and (actions := change(game).actions[seq:]):
            with self.database.writing_once() as connection:
                store.add_actions(connection, game_id, seq, actions, self.clock())
        return self.table(learner, game_id)

    def _computer_turn(self, stored: StoredGame) -> Record:
        if not _is_computers_turn(stored):
            raise IllegalError("illegal_action", "It is not the computer's turn.")
        options, record, game = Options(**stored.options), stored.record, stored.record.game
        # What it overlooks depends on the game's public id, and so not on the dice's seed.
        chance, level = Random(f"{stored.id} {record.seq}"), LEVELS[options.level]
        if game.phase is Phase.DOUBLED:
            takes = wants_to_take(self.advisor.cube(game).result(), level, chance)
            return record.after(CubeAction.TAKE if takes else CubeAction.PASS)
        if game.may_double and wants_to_double(self.advisor.cube(game).result(), level, chance):
            return record.after(CubeAction.DOUBLE)
        if options.own_dice and not game.roll:
            return record
        record, roll = _with_dice(stored)
        evaluator = self.advisor.evaluator
        play = choose_play(game.position, roll, level, evaluator, chance, game.movers_stakes)
        return record.after(Moved(play.moves))

    def _find(self, learner: str, game_id: str) -> StoredGame:
        with self.database.reading() as connection:
            game = store.find_game(connection, learner, game_id)
        if game is None:
            raise NotFoundError("game")
        return game

    def _new_game(self, match_id: str, number: int, options: Options, stakes: Stakes) -> StoredGame:
        start = Game(stakes=stakes)
        if options.practice:
            start = replace(start, position=practice(options.practice).position, phase=Phase.ROLL)
        stored = options.model_dump(mode="json")
        return StoredGame(_new_id(), match_id, number, stored, self.new_seed(), Record.of(start))


def _thrown(game: StoredGame) -> Record:
    """The log after the next throw, or after as many as it takes to break an opening tie."""
    record = game.record
    while record.game.phase is Phase.OPENING:
        record = record.after(Opened(*dice.throw(game.seed, len(record.throws) + 1)))
    if record is game.record:
        record = record.after(Rolled(Roll.of(*dice.throw(game.seed, len(record.throws) + 1))))
    return record


def _with_dice(game: StoredGame) -> tuple[Record, Roll]:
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


def _for_person(game: StoredGame) -> StoredGame:
    if _is_computers_turn(game):
        raise IllegalError("illegal_action", "It is the computer's turn.")
    return game


def _new_id() -> str:
    return secrets.token_hex(8)
