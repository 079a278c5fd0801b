"""Playing: starting games and adding to their logs."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from goldpoint.course.practice import practice
from goldpoint.rules.actions import CubeAction, Moved, Resigned, TookBack
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Stakes
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.play import turns
from goldpoint.services.play.resignation import fair_resignation
from goldpoint.services.play.routine import routines
from goldpoint.services.play.table import Options, Table, own_game
from goldpoint.services.review.reviews import Reviews
from goldpoint.store import games as store
from goldpoint.store import history, reviews
from goldpoint.store.database import Database
from goldpoint.store.games import StoredGame


@dataclass(frozen=True)
class Games:
    """Every change names the `seq` that it expects; a stale one only returns the game."""

    database: Database
    advisor: Advisor
    reviews: Reviews
    new_seed: Callable[[], str]
    clock: Callable[[], datetime]

    def start(self, learner: str, options: Options) -> str:
        """The id of a new game, at a score of nothing each."""
        options = options.model_copy(update={"imported": None, "fingerprint": ""})
        game = self._new_game(new_id(), 1, options, options.first_stakes)
        with self.database.writing() as connection:
            store.add_match(
                connection, learner, game.match_id, game.options, game.record.start.stakes
            )
            store.add_game(connection, game, self.clock())
        return game.id

    def play_again(self, learner: str, game_id: str) -> str:
        """The id of the game after a finished one: it carries its score, or starts a new match."""
        last = self._find(learner, game_id)
        _refuse_imported(last)
        end = last.record.game
        if end.phase is not Phase.OVER:
            raise IllegalError("illegal_action", "Finish or resign this game first.")
        with self.database.reading() as connection:
            latest = store.ids_in_match(connection, last.match_id)[-1]
        if latest != game_id:
            return latest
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
            return history.last_played(connection, learner)

    def table(self, learner: str, game_id: str) -> Table:
        return self._prepared(self._find(learner, game_id))

    def roll(
        self, learner: str, game_id: str, seq: int, entered: tuple[int, int] | None = None
    ) -> Table:
        """`entered` is the player's own dice, if they use those; at the opening, White's first."""
        return self._change(learner, game_id, seq, lambda game: turns.rolled(game, entered))

    def play_routine(self, learner: str, game_id: str, seq: int) -> Table:
        """Play a turn that needs no thought. Like a hinted play, it earns no credit."""

        def played(stored: StoredGame) -> Record:
            if not routines(stored.record.game):
                raise IllegalError("illegal_action", "This turn has to be played by hand.")
            record, roll = turns.with_dice(stored)
            with self.database.writing_once() as connection:
                store.add_hint(connection, game_id, record.seq)
            advice = self.advisor.analysis(record.game.position, roll, record.game.movers_stakes)
            return record.after(Moved(advice.best.moves))

        return self._change(learner, game_id, seq, played)

    def move(self, learner: str, game_id: str, seq: int, moves: Sequence[tuple[int, int]]) -> Table:
        action = Moved(tuple(moves))
        return self._change(learner, game_id, seq, lambda game: turns.by_person(game, action))

    def take_back(self, learner: str, game_id: str, seq: int) -> Table:
        """Another try at the same dice, which only an error that has been scored earns."""

        def taken_back(game: StoredGame) -> Record:
            table, turn = Table.of(game), game.record.fresh_turn
            is_own = turn and turn.side is not table.options.computer
            verdict = table.verdicts.get(turn.seq) if turn and is_own else None
            if not verdict or not verdict.grade.is_error:
                raise IllegalError("illegal_action", "There is no error to take back.")
            return game.record.after(TookBack())

        return self._change(learner, game_id, seq, taken_back)

    def let_computer_play(self, learner: str, game_id: str, seq: int) -> Table:
        return self._change(
            learner, game_id, seq, lambda game: turns.by_computer(game, self.advisor)
        )

    def use_cube(self, learner: str, game_id: str, seq: int, action: CubeAction) -> Table:
        return self._change(learner, game_id, seq, lambda game: turns.by_person(game, action))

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
        _refuse_imported(game)
        if game.record.seq == seq and (record := change(game)).seq > seq:
            if not self._save(game_id, seq, record):
                return self.table(learner, game_id)
            game = replace(game, record=record)
        return self._prepared(game)

    def _save(self, game_id: str, seq: int, record: Record) -> bool:
        """False if another write took that place in the log first."""
        is_saved = False
        with self.database.writing_once() as connection:
            store.add_actions(connection, game_id, seq, record.actions[seq:], self.clock())
            if record.game.result:
                reviews.request(connection, game_id)
            is_saved = True
        if record.game.result:
            self.reviews.wake()
        return is_saved

    def _prepared(self, stored: StoredGame) -> Table:
        table, game = Table.of(stored), stored.record.game
        if not table.is_finished and (game.may_double or game.turn is not table.options.computer):
            # So that the hint and the verdict are ready by the time they are wanted.
            self.advisor.prepare(game)
        return table

    def _find(self, learner: str, game_id: str) -> StoredGame:
        with self.database.looking_up() as connection:
            return own_game(connection, learner, game_id)

    def _new_game(self, match_id: str, number: int, options: Options, stakes: Stakes) -> StoredGame:
        start = Game(stakes=stakes)
        if options.practice:
            start = replace(start, position=practice(options.practice).position, phase=Phase.ROLL)
        if options.position:
            start = read_start(options.position, options.roll, stakes if number > 1 else None)
        stored = options.model_dump(mode="json")
        return StoredGame(new_id(), match_id, number, stored, self.new_seed(), Record.of(start))


def _refuse_imported(game: StoredGame) -> None:
    if Options(**game.options).imported:
        raise IllegalError("illegal_action", "An imported game can be studied, but not played on.")


def new_id() -> str:
    return secrets.token_hex(8)
