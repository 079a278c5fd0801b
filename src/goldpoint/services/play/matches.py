"""This module starts matches, and the games within them."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection

from goldpoint.course.practice import practice
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.record import Record
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.events import announce
from goldpoint.services.people.learners import Learners
from goldpoint.services.play.options import NewMatch, Options
from goldpoint.services.play.reading import read_game
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.play import agreements
from goldpoint.store.play import games as store
from goldpoint.store.play.games import StoredGame, StoredMatch
from goldpoint.store.play.logs import Log
from goldpoint.store.play.seats import Seats


@dataclass(frozen=True)
class Matches:
    database: Database
    learners: Learners
    new_seed: Callable[[], str]
    clock: Callable[[], datetime]

    def start(self, learner: str, form: NewMatch) -> str:
        """Begin a match at a score of nothing each, and return the id of its first game."""
        return self._start(learner, form.options, form.seats(learner))

    def start_coached(self, learner: str, form: NewMatch) -> str:
        """Switch the coach on, and begin a match as `start` does."""
        self.learners.change_settings(learner, {"coach": True})
        return self.start(learner, form)

    def play_again(self, learner: str, game_id: str) -> str:
        """Set up the game after a finished one, and return its id.

        It carries the score on, or starts a new match. Either way it has the normal start, whatever
        the first game began from.
        """
        with self.database.reading() as connection:
            last = read_game(connection, learner, game_id)
            latest = store.ids_in_match(connection, last.match.id)[-1]
        end, match = last.record.game, last.match
        _require_an_opponent(match)
        if end.phase is not Phase.OVER:
            raise IllegalError("illegal_action.unfinished")
        if latest != game_id:
            return latest
        if end.next_stakes is None:
            return self._rematch(last) if match.agreement else self._start_like(learner, last)
        game = self._new_game(match, last.number + 1, Game(stakes=end.next_stakes))
        with self.database.writing_once() as connection:
            store.add_game(connection, game, self.clock())
        if match.agreement:
            announce(self.database, match.id)
        with self.database.reading() as connection:
            return store.id_in_match(connection, match.id, game.number)

    def game_to_return_to(self, learner: str, game_id: str) -> str | None:
        """Return the latest game of a game's match, if the match goes on or a friend shares it."""
        with self.database.reading() as connection:
            match = read_game(connection, learner, game_id).match
            latest = read_game(connection, learner, store.ids_in_match(connection, match.id)[-1])
        if any(seat.is_only_a_name for seat in match.seats.values()):
            return None
        return latest.id if match.agreement or latest.record.game.goes_on else None

    def practise(self, learner: str, game_id: str, name: str) -> str:
        """Start a practice position with another game's players and options.

        Returns the new game's id.
        """
        with self.database.reading() as connection:
            last = read_game(connection, learner, game_id)
        _require_an_opponent(last.match)
        if last.match.agreement:
            raise IllegalError("illegal_action.no_practice_by_link")
        return self._start_like(learner, last, practice(name).name)

    def add(self, connection: Connection, match: StoredMatch) -> str:
        """Store a new match with its first game, and return the game's id."""
        game = self._new_game(match, 1, _first_start(Options(**match.options)))
        store.add_match(connection, match, game.record.start.stakes)
        store.add_game(connection, game, self.clock())
        return game.id

    def _rematch(self, last: StoredGame) -> str:
        """Find or start the one rematch that both friends are led to.

        Returns its latest game's id.
        """
        with self.database.writing() as connection:
            for player in sorted(last.match.players):
                learners.lock(connection, player)
            shared = agreements.find(connection, last.match.id)
            if shared is None:
                raise IllegalError("illegal_action.friend_has_left")
            rematch_id = shared.agreement.rematch_id or new_id()
            if agreements.name_rematch(connection, shared.id, rematch_id):
                self.add(connection, replace(last.match, id=rematch_id, agreement=shared.agreement))
            elif agreements.find(connection, rematch_id) is None:
                raise IllegalError("illegal_action.rematch_was_left")
            game_id = store.ids_in_match(connection, rematch_id)[-1]
        announce(self.database, shared.id)
        return game_id

    def _start_like(self, learner: str, last: StoredGame, practice_name: str = "") -> str:
        options = Options(**last.match.options).in_game(last.number, last.record.start)
        return self._start(learner, options.starting_from(practice_name), last.match.seats)

    def _start(self, learner: str, options: Options, seats: Seats) -> str:
        match = StoredMatch(new_id(), learner, options.model_dump(mode="json"), seats)
        with self.database.writing() as connection:
            return self.add(connection, match)

    def _new_game(self, match: StoredMatch, number: int, start: Game) -> StoredGame:
        return StoredGame(new_id(), match, number, self.new_seed(), Log(Record.of(start)))


def _require_an_opponent(match: StoredMatch) -> None:
    if match.fingerprint is not None:
        raise IllegalError("illegal_action.imported")
    if any(seat.is_only_a_name for seat in match.seats.values()):
        raise IllegalError("illegal_action.friend_has_left")


def _first_start(options: Options) -> Game:
    if options.position:
        return read_start(options.position, options.roll)
    start = Game(stakes=options.first_stakes)
    if options.practice:
        return replace(start, position=practice(options.practice).position, phase=Phase.ROLL)
    return start


def new_id() -> str:
    return secrets.token_hex(8)
