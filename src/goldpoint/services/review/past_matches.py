"""This module lists a learner's matches, reports on each, and shares them by link."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from pydantic import BaseModel
from sqlalchemy import Connection

from goldpoint.coach.reviews.review import GameReview, Tally, total
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes
from goldpoint.services.errors import NotFoundError
from goldpoint.services.events import announce
from goldpoint.services.people.days import own_zone
from goldpoint.services.people.departures import leave_match
from goldpoint.services.permissions import own_match_of, unnamed_to_guests
from goldpoint.services.play.reading import read_game
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.review.history import PastGame, past_games, time_of
from goldpoint.services.review.reviews import stored_review
from goldpoint.services.review.soundness import sound_game
from goldpoint.services.review.summary import GameEnding
from goldpoint.store import jobs
from goldpoint.store.database import Database
from goldpoint.store.errors import DamagedError
from goldpoint.store.play import games
from goldpoint.store.review import history, match_links
from goldpoint.store.review.history import Against
from goldpoint.words.searching import searchable

__all__ = ["Against", "MatchFilter", "Outcome", "PastMatches", "ReportedMatch"]

PAGE = 20

Outcome = Literal["", "won", "lost"]


class MatchFilter(NamedTuple):
    name: str = ""
    """The name may be any part of the opponent's name."""
    against: Against = ""
    outcome: Outcome = ""


class DamagedGame(NamedTuple):
    id: str
    played_at: datetime | None


class PastMatch(NamedTuple):
    id: str
    games: list[PastGame]
    """The games are in order."""
    damaged: list[DamagedGame]
    can_be_resumed: bool = False
    """A match can be resumed if there is more to play in its last game, or if it stands between two
    games and nobody has won it."""

    @property
    def last(self) -> PastGame:
        return self.games[-1]

    @property
    def length(self) -> int:
        return self.last.stakes.length

    @property
    def score(self) -> dict[Side, int]:
        """Give the score as far as it is known: a game's result comes with its review."""
        return _score(self.last.stakes, self._ending)

    @property
    def winner(self) -> Side | None:
        """Give the winner of a match to a score, or of any other run of games so far."""
        return _winner(self.last.stakes, self._ending)

    @property
    def tally(self) -> Tally:
        """Add up the learner's tallies in the match's games."""
        return total(game.tally for game in self.games if game.tally)

    @property
    def _ending(self) -> GameEnding:
        return GameEnding(winner=self.last.winner, points=self.last.points)


class MatchPage(NamedTuple):
    matches: list[PastMatch]
    has_more: bool
    waiting: int
    """This many games are still to be reviewed."""


class ReportedMatch(NamedTuple):
    match: PastMatch
    reviewed: list[tuple[ViewedGame, GameReview]]
    token: str | None
    """The token is that of the match's link."""


class LinkedMatch(NamedTuple):
    owner: str
    match_id: str
    unnamed: frozenset[Side]
    """A guest knows these sides only by their colours."""


@dataclass(frozen=True)
class PastMatches:
    """`PastMatches` lists, reports, shares and deletes a learner's matches.

    A method that takes an id raises `NotFoundError` unless the learner has that match.
    """

    database: Database
    clock: Callable[[], datetime]
    new_token: Callable[[], str] = secrets.token_urlsafe

    def page(self, learner: str, wanted: MatchFilter, number: int) -> MatchPage:
        """List one page of the wanted matches, the last played first. Pages count from 0."""
        with self.database.reading() as connection:
            ids = _ids(connection, learner, wanted)[number * PAGE :]
            found = _read(connection, learner, ids[:PAGE])
            shown = [_checked(connection, learner, each, each.games[-1:]) for each in found]
            waiting = jobs.count_waiting_reviews(connection, learner)
        return MatchPage(shown, len(ids) > PAGE, waiting)

    def latest(self, learner: str, also: str = "") -> list[PastMatch]:
        """List the last few matches that can be read, and the match with the id `also`, if any."""
        with self.database.reading() as connection:
            ids = history.match_ids(connection, learner, "")[:PAGE]
            found = _read(connection, learner, list(dict.fromkeys([*ids, also])))
        return [each for each in found if each.games]

    def waiting(self, learner: str) -> int:
        with self.database.reading() as connection:
            return jobs.count_waiting_reviews(connection, learner)

    def report(self, learner: str, match_id: str) -> ReportedMatch:
        """Read a match with its reviews. Raises `DamagedError` if no game of it can be opened."""
        with self.database.reading() as connection:
            match = _own_match(connection, learner, match_id)
            match = _checked(connection, learner, match, match.games)
            if not match.games:
                raise DamagedError("damaged.game")
            found = (stored_review(connection, learner, game.id) for game in match.games)
            reviewed = [(viewed, review) for viewed, review, _ in found if review]
            return ReportedMatch(match, reviewed, match_links.token_of(connection, match_id))

    def delete(self, learner: str, match_id: str) -> None:
        """Delete a match for good. Its cards stay, and a friend who played in it keeps theirs."""
        with self.database.writing() as connection:
            _own_match(connection, learner, match_id)
            if not leave_match(connection, learner, match_id, self.clock()):
                games.delete_match(connection, match_id)
        announce(self.database, match_id)

    def share(self, learner: str, match_id: str) -> None:
        with self.database.writing() as connection:
            _own_match(connection, learner, match_id)
            match_links.add(connection, match_id, self.new_token())

    def withdraw(self, learner: str, match_id: str) -> None:
        with self.database.writing() as connection:
            _own_match(connection, learner, match_id)
            match_links.remove(connection, match_id)

    def linked(self, token: str, game_id: str | None = None) -> LinkedMatch:
        """Find a link's match. Raises `NotFoundError` if it is closed, or the game is not in it."""
        with self.database.reading() as connection:
            found = match_links.target_of(connection, token)
            if found is None:
                raise NotFoundError("not_found.match_link")
            owner, match_id = found.parties.starter, found.parties.match_id
            if game_id and own_match_of(connection, owner, game_id) != match_id:
                raise NotFoundError("not_found.match_link")
        return LinkedMatch(owner, match_id, unnamed_to_guests(found.parties, found.is_imported))


def _score(stakes: Stakes, ending: GameEnding) -> dict[Side, int]:
    score = {side: stakes.score(side) for side in Side}
    if ending.winner:
        score[ending.winner] += ending.points
    return score


def _winner(stakes: Stakes, ending: GameEnding) -> Side | None:
    score = _score(stakes, ending)
    first, second = sorted(Side, key=score.__getitem__, reverse=True)
    is_decided = score[first] >= max(stakes.length, score[second] + 1)
    return first if is_decided and ending.winner else None


class _Ended(BaseModel):
    """This reads only the result from a stored summary, since the sums are slow to read."""

    result: GameEnding


def _ids(connection: Connection, learner: str, wanted: MatchFilter) -> list[str]:
    ids = history.match_ids(connection, learner, wanted.against)
    if part := searchable(wanted.name):
        # Neither database can be relied on to ignore accents, or case outside ASCII.
        names = history.opponents_names(connection, learner)
        named = {match_id for match_id, name in names if part in searchable(name)}
        ids = [each for each in ids if each in named]
    if not wanted.outcome:
        return ids
    fitting = set()
    for last in history.endings(connection, learner):
        with suppress(ValueError):
            stakes = games.parse_start(last.start, True, False).stakes
            winner = _winner(stakes, _Ended.model_validate_json(last.summary).result)
            if winner and (winner == last.side) == (wanted.outcome == "won"):
                fitting.add(last.match_id)
    return [each for each in ids if each in fitting]


def _read(connection: Connection, learner: str, ids: list[str]) -> list[PastMatch]:
    rows, found = history.listed_in(connection, learner, ids), []
    zone = own_zone(connection, learner)
    for match_id in ids:
        own = [row for row in rows if row.match_id == match_id]
        readable = past_games(learner, own, zone)
        lost = (row for row in own if row.id not in {game.id for game in readable})
        damaged = [DamagedGame(row.id, time_of(row, zone)) for row in lost]
        found.append(PastMatch(match_id, readable, damaged))
    return found


def _own_match(connection: Connection, learner: str, match_id: str) -> PastMatch:
    (match,) = _read(connection, learner, [match_id])
    if not (match.games or match.damaged):
        raise NotFoundError("not_found.match")
    return match


def _checked(
    connection: Connection, learner: str, match: PastMatch, suspects: list[PastGame]
) -> PastMatch:
    """Set apart any suspect game that proves damaged, and note whether the match can be resumed."""
    bad = [game for game in suspects if not sound_game(connection, learner, game.id)]
    damaged = [*match.damaged, *(DamagedGame(game.id, game.played_at) for game in bad)]
    sound = PastMatch(match.id, [game for game in match.games if game not in bad], damaged)
    return sound._replace(can_be_resumed=_can_be_resumed(connection, learner, sound))


def _can_be_resumed(connection: Connection, learner: str, match: PastMatch) -> bool:
    if not match.games:
        return False
    last = match.last
    if last.is_imported or any(seat.is_only_a_name for seat in last.viewer.seats.values()):
        return False
    if not (last.is_reviewed or last.is_waiting):
        return True
    # The damaged game may be a later one, which is where playing on would lead.
    if match.damaged or not match.length:
        return False
    if last.is_reviewed:
        return match.winner is None
    # The list has a game's result only from its review.
    return read_game(connection, learner, last.id).record.game.goes_on
