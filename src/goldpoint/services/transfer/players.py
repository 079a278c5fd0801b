"""A learner can correct who played an imported match."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.formats.matches.match import name_or_colour
from goldpoint.formats.matches.replay import player_name
from goldpoint.rules.errors import IllegalError, InvalidError
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.services.jobs import JobKind, Jobs
from goldpoint.services.play.reading import read_game, seated
from goldpoint.services.review.summary import Summary
from goldpoint.services.transfer.card_sources import made_nowhere_else, own_mistakes
from goldpoint.services.transfer.colours import turned
from goldpoint.services.transfer.known_games import stored_games
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.play.games import StoredMatch
from goldpoint.store.play.seats import Seat
from goldpoint.store.review import reviews
from goldpoint.store.transfer import imported
from goldpoint.words.catalogue import say
from goldpoint.words.phrases import side_name


class Lineup(NamedTuple):
    names: dict[Side, str]
    mark: str
    """The mark changes when the colours are exchanged."""


@dataclass(frozen=True)
class Players:
    """`Players` reads and corrects the players of an imported match.

    Each method raises `NotFoundError` or `IllegalError` unless the learner imported the game.
    """

    database: Database
    jobs: Jobs

    def lineup(self, learner: str, game_id: str) -> Lineup:
        """Read the players of a game's match. The learner is White."""
        with self.database.reading() as connection:
            match = _imported_match(connection, learner, game_id)
            names = {side: _shown_name(match.seats[side], side) for side in Side}
            return Lineup(names, _mark(connection, learner, game_id))

    def change(
        self, learner: str, game_id: str, names: Mapping[Side, str], own_side: Side, seen: str
    ) -> None:
        """Rename the players and, if the learner was Black, make them White throughout the match.

        The reviews are then added up for their side, and the other side's cards are removed.
        `seen` is the `Lineup.mark` that was shown, so a change that is sent twice is made once.
        """
        own, other = player_name(names[own_side]), player_name(names[own_side.opponent])
        if not (own and other):
            raise InvalidError("invalid_request.no_name")
        records: dict[str, Record] = {}
        with self.database.reading() as connection:
            match = _imported_match(connection, learner, game_id)
            if _mark(connection, learner, game_id) != seen:
                return
            if own_side is Side.BLACK:
                games = list(map(seated, stored_games(connection, learner, match.id)))
                records = {game.id: turned(game.record) for game in games}
                mistakes = [each for game in games for each in own_mistakes(game, learner)]
                problems = made_nowhere_else(connection, learner, mistakes, records)
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            if _mark(connection, learner, game_id) != seen:
                return
            seats = {Side.WHITE: Seat(learner, name=own), Side.BLACK: Seat(name=other)}
            imported.save_seats(connection, match.id, seats)
            for each, record in records.items():
                self._turn(connection, learner, each, record)
            if records:
                imported.delete_cards(connection, learner, problems)
        self.jobs.wake()

    def _turn(self, connection: Connection, learner: str, game_id: str, record: Record) -> None:
        """Store a game with its colours exchanged, and have it reviewed again for its cards.

        Its verdicts still hold, since they are seen by the mover.
        """
        imported.rewrite_log(connection, game_id, record)
        if found := reviews.find(connection, learner, game_id):
            summary = Summary.model_validate(found.summary).turned().model_dump(mode="json")
            outdated = found._replace(summary=summary, edition=reviews.OUTDATED)
            reviews.save(connection, learner, game_id, outdated)
        self.jobs.request(connection, JobKind.REVIEW, learner, game_id)


def _shown_name(seat: Seat, side: Side) -> str:
    return say(name_or_colour(seat.name) if seat.name else side_name(side))


def _mark(connection: Connection, learner: str, game_id: str) -> str:
    record = read_game(connection, learner, game_id).record
    return sha256(repr((record.start, record.actions)).encode()).hexdigest()[:16]


def _imported_match(connection: Connection, learner: str, game_id: str) -> StoredMatch:
    match = read_game(connection, learner, game_id).match
    if match.fingerprint is None:
        raise IllegalError("illegal_action.not_imported")
    return match
