"""When a misread game is corrected, the learner's cards, stars and notes move to the new copy."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from goldpoint.coach.grading.choices import NO_DOUBLE
from goldpoint.coach.reviews.review import Decision
from goldpoint.rules.notation import format_play
from goldpoint.rules.position import Side
from goldpoint.rules.record import CubeTurn, Record, Turn
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.jobs import Jobs
from goldpoint.services.play.reading import seated
from goldpoint.services.review.cards import remove_card
from goldpoint.services.review.earlier_releases import carry_over
from goldpoint.services.training.notes import joined, stored_note
from goldpoint.services.transfer.card_sources import made_nowhere_else
from goldpoint.services.transfer.misreadings import throws_before
from goldpoint.store.errors import DamagedError
from goldpoint.store.play.games import StoredGame
from goldpoint.store.review.reviews import OUTDATED
from goldpoint.store.times import microseconds
from goldpoint.store.training import card_notes, cards, removals
from goldpoint.store.training.cards import StoredCard
from goldpoint.store.transfer import imported

_Choice = Turn | CubeTurn


def problems_met_only_in(
    connection: Connection, learner: str, games: Sequence[StoredGame]
) -> set[str]:
    """Find the problems of the learner's cards that come from these games and from no other."""
    own: list[Decision] = []
    for game in games:
        with suppress(DamagedError):
            own += (each for each in seated(game).decisions if each.side is Side.WHITE)
    by_name = {Problem.of(each.verdict).card_name: each for each in own}
    with_cards = [by_name[name] for name in cards.find_cards(connection, learner, list(by_name))]
    if not with_cards:
        return set()
    # A problem holds the match's length, so games of other lengths need not be searched.
    lengths = {game.record.start.stakes.length for game in games}
    unlike = {
        game_id
        for game_id, length in imported.match_lengths(connection, learner).items()
        if length not in lengths
    }
    return made_nowhere_else(connection, learner, with_cards, unlike | {game.id for game in games})


@dataclass(frozen=True)
class CardMover:
    """A `CardMover` moves cards in the transaction that replaces a learner's misread games.

    The learner is White in those games.
    """

    connection: Connection
    jobs: Jobs
    learner: str
    now: datetime
    unshared: Collection[str]
    """The unshared problems are what `problems_met_only_in` gave for the misread games."""

    def move(self, misread: StoredGame, true: Record) -> None:
        """Give each card of a misread game its problem under the true rules.

        Call this while the misread copy is still stored. A card keeps its schedule, star and note,
        and is not asked until it proves to be still a mistake.
        """
        with suppress(DamagedError):
            carry_over(self.connection, self.jobs, self.learner, misread.id)
        true_choices = _own_choices(true)
        for (throws, kind), choice in _own_choices(misread.record).items():
            if true_choices:
                nearest = min(true_choices, key=lambda at: (abs(at[0] - throws), at[1] != kind))
                self._move_card(Problem.of(choice), true_choices[nearest])

    def _move_card(self, old: Problem, choice: _Choice) -> None:
        connection, learner, new = self.connection, self.learner, Problem.of(choice)
        known = cards.find_cards(connection, learner, [old.card_name, new.card_name])
        if not known and removals.find(connection, learner, [old.card_name]):
            # Dated now, or the game's new review would bring the card back.
            removals.put(connection, learner, {new.card_name: microseconds(self.now)})
        if old.card_name == new.card_name or old.card_name not in known:
            return
        self._copy_note(old.card_name, new.card_name)
        if new.card_name not in known:
            cards.put_cards(connection, learner, [_moved(known[old.card_name], choice)])
        if old.text in self.unshared:
            remove_card(connection, learner, old.card_name, self.now)

    def _copy_note(self, old_name: str, new_name: str) -> None:
        """Join the old card's star and note to the new card's, since two cards can become one."""
        connection, learner = self.connection, self.learner
        own, other = (stored_note(connection, learner, name) for name in (new_name, old_name))
        if other.is_starred or other.note:
            card_notes.put(connection, learner, [joined(own, other).model_dump()])


def _own_choices(record: Record) -> dict[tuple[int, str], _Choice]:
    """Index White's choices by the number of rolls before each, and by what was asked."""
    choices: list[_Choice] = [*record.turns, *record.cube_turns]
    return {
        (
            throws_before(record, each.seq),
            "move" if isinstance(each, Turn) else each.game.phase,
        ): each
        for each in choices
        if each.side is Side.WHITE
    }


def _moved(card: StoredCard, choice: _Choice) -> StoredCard:
    problem = Problem.of(choice)
    played = format_play(choice.play.steps) if isinstance(choice, Turn) else choice.action
    return card._replace(
        name=problem.card_name,
        question=problem.text,
        played=(str(played or NO_DOUBLE),),
        is_cleared=True,
        edition=OUTDATED,
    )
