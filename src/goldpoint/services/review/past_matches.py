"""A learner's matches: the list of them, each one's report, and the links to it."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from goldpoint.coach.review import GameReview, Tally, total
from goldpoint.rules.position import Side
from goldpoint.services.errors import NotFoundError
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.review.history import DamagedGame, PastGame, past_games
from goldpoint.services.review.reviews import stored_review
from goldpoint.services.review.soundness import sound_game
from goldpoint.store import games, history, jobs, match_links
from goldpoint.store.database import Database
from goldpoint.store.errors import DamagedError
from goldpoint.store.history import Against

__all__ = ["Against", "MatchFilter", "MatchStudy", "Outcome", "PastMatches"]

PAGE = 20

Outcome = Literal["", "won", "lost"]


class MatchFilter(NamedTuple):
    name: str = ""
    """Part of the opponent's."""
    against: Against = ""
    outcome: Outcome = ""


class PastMatch(NamedTuple):
    id: str
    games: list[PastGame]
    """In order."""
    damaged: list[DamagedGame]

    @property
    def last(self) -> PastGame:
        return self.games[-1]

    @property
    def length(self) -> int:
        return self.last.stakes.length

    @property
    def score(self) -> dict[Side, int]:
        """As far as is known: a game's result comes with its review."""
        last = self.last
        return {
            side: last.stakes.score(side) + last.points * (side is last.winner) for side in Side
        }

    @property
    def winner(self) -> Side | None:
        """Of a match to a score, or of any other run of games so far."""
        first, second = sorted(Side, key=self.score.__getitem__, reverse=True)
        is_decided = self.score[first] >= max(self.length, self.score[second] + 1)
        return first if is_decided and self.last.winner else None

    @property
    def tally(self) -> Tally:
        """The learner's."""
        return total(game.tally for game in self.games if game.tally)

    def has_outcome(self, outcome: Outcome) -> bool:
        if not outcome:
            return True
        side = self.last.viewer.side if self.games else None
        return side is not None and self.winner is (side if outcome == "won" else side.opponent)


class MatchPage(NamedTuple):
    matches: list[PastMatch]
    has_more: bool
    waiting: int
    """How many games are still to be reviewed."""


class MatchStudy(NamedTuple):
    match: PastMatch
    reviewed: list[tuple[ViewedGame, GameReview]]
    token: str | None
    """That of its link."""


class Linked(NamedTuple):
    owner: str
    match_id: str


@dataclass(frozen=True)
class PastMatches:
    """A method that takes an id raises `NotFoundError` unless the learner has that match."""

    database: Database
    new_token: Callable[[], str] = secrets.token_urlsafe

    def page(self, learner: str, wanted: MatchFilter, number: int) -> MatchPage:
        """The last played first. Pages count from 0."""
        with self.database.reading() as connection:
            skipped = 0 if wanted.outcome else number * PAGE
            every = _matches(connection, learner, wanted, skipped)
            fitting = (each for each in every if each.has_outcome(wanted.outcome))
            found = list(
                islice(fitting, number * PAGE - skipped, (number + 1) * PAGE + 1 - skipped)
            )
            shown = [_checked(connection, learner, each, each.games[-1:]) for each in found[:PAGE]]
            waiting = jobs.count_waiting_reviews(connection, learner)
        return MatchPage(shown, len(found) > PAGE, waiting)

    def waiting(self, learner: str) -> int:
        with self.database.reading() as connection:
            return jobs.count_waiting_reviews(connection, learner)

    def study(self, learner: str, match_id: str) -> MatchStudy:
        """Raises `DamagedError` if none of its games can be opened."""
        with self.database.reading() as connection:
            match = _own_match(connection, learner, match_id)
            match = _checked(connection, learner, match, match.games)
            if not match.games:
                raise DamagedError("damaged.game")
            found = (stored_review(connection, learner, game.id) for game in match.games)
            reviewed = [(viewed, review) for viewed, review, _ in found if review]
            return MatchStudy(match, reviewed, match_links.token_of(connection, match_id))

    def delete(self, learner: str, match_id: str) -> None:
        """For good. Its cards stay."""
        with self.database.writing() as connection:
            _own_match(connection, learner, match_id)
            games.delete_match(connection, match_id)

    def share(self, learner: str, match_id: str) -> None:
        with self.database.writing() as connection:
            _own_match(connection, learner, match_id)
            match_links.add(connection, match_id, self.new_token())

    def withdraw(self, learner: str, match_id: str) -> None:
        with self.database.writing() as connection:
            _own_match(connection, learner, match_id)
            match_links.remove(connection, match_id)

    def linked(self, token: str, game_id: str | None = None) -> Linked:
        """Raises `NotFoundError` unless the link stands, and any game is one of its match's."""
        with self.database.reading() as connection:
            found = match_links.owner_and_match(connection, token)
            if found is None or (
                game_id and games.match_of(connection, found[0], game_id) != found[1]
            ):
                raise NotFoundError("not_found.match_link")
        return Linked(*found)


def _matches(
    connection: Connection, learner: str, wanted: MatchFilter, skipped: int
) -> Iterator[PastMatch]:
    ids = history.match_ids(connection, learner, wanted.name, wanted.against)
    for start in count(skipped, PAGE + 1):
        if start >= len(ids):
            return
        yield from _read(connection, learner, ids[start : start + PAGE + 1])


def _read(connection: Connection, learner: str, ids: list[str]) -> list[PastMatch]:
    rows, found = history.listed_in(connection, learner, ids), []
    for match_id in ids:
        own = [row for row in rows if row.match_id == match_id]
        readable = past_games(learner, own, ())
        lost = (row for row in own if row.id not in {game.id for game in readable})
        found.append(PastMatch(match_id, readable, [DamagedGame(r.id, r.played_at) for r in lost]))
    return found


def _own_match(connection: Connection, learner: str, match_id: str) -> PastMatch:
    (match,) = _read(connection, learner, [match_id])
    if not (match.games or match.damaged):
        raise NotFoundError("not_found.match")
    return match


def _checked(
    connection: Connection, learner: str, match: PastMatch, suspects: list[PastGame]
) -> PastMatch:
    """With any of those games that proves damaged set apart."""
    bad = [game for game in suspects if not sound_game(connection, learner, game.id)]
    damaged = [*match.damaged, *(DamagedGame(game.id, game.played_at) for game in bad)]
    return PastMatch(match.id, [game for game in match.games if game not in bad], damaged)
