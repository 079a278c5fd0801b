"""A viewed game is a game as it stands for one learner: what they see, and what it waits for."""

from dataclasses import dataclass

from sqlalchemy import Connection

from goldpoint.coach.grading.grades import Grade
from goldpoint.rules.game import Phase
from goldpoint.rules.position import Side
from goldpoint.rules.record import CubeTurn, Turn
from goldpoint.services.people.beginners import is_beginner
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.pauses import earns_pause
from goldpoint.services.play.reading import read_game, seated
from goldpoint.services.play.routine import Routine, routines
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.services.play.viewer import Viewer
from goldpoint.store.people import learners
from goldpoint.store.play.games import StoredGame


@dataclass(frozen=True, slots=True)
class ViewedGame:
    game: SeatedGame
    viewer: Viewer
    settings: Settings
    is_brief: bool
    """A brief coach keeps to one simple sentence, and to the errors that matter."""

    @classmethod
    def of(cls, connection: Connection, learner: str, stored: StoredGame) -> "ViewedGame":
        """Make a learner's view of a game that was read for them."""
        settings = Settings.of_stored(learners.readable(stored.settings))
        is_fitted = settings.detail == "fitted"
        is_brief = is_beginner(connection, learner) if is_fitted else settings.detail == "brief"
        return cls(seated(stored), Viewer(learner, stored.match.seats), settings, is_brief)

    def is_coached(self, side: Side) -> bool:
        """Tell whether the viewer is given verdicts on a side's choices."""
        if self.game.agreement:
            return self.game.agreement.is_coached and self.viewer.holds(side)
        switch = self.viewer.coach_switch(side)
        return switch is not None and getattr(self.settings, switch)

    @property
    def is_coach_barred(self) -> bool:
        """Tell whether friends have agreed to do without any advice, and are still playing."""
        agreement = self.game.agreement
        return agreement is not None and not agreement.is_coached and not self.game.is_finished

    @property
    def may_consult(self) -> bool:
        """Tell whether the viewer may ask the coach anything."""
        return not (self.is_coach_barred or self.viewer.is_watching)

    def would_help_unseen(self, seq: int) -> bool:
        """Tell whether advice on the choice at `seq` would help the viewer out of their turn."""
        record, now = self.game.record, self.game.record.game
        if self.game.agreement is None or self.game.is_finished:
            return False
        if seq == record.seq:
            return self.awaited_side is not now.actor or not self.viewer.holds(now.actor)
        # The verdict on a double says whether to take.
        is_open_double = now.phase is Phase.DOUBLED and seq == record.seq - 1
        return is_open_double and not self.viewer.holds(now.turn)

    def shows_grades(self, side: Side) -> bool:
        """Tell whether a side's choices are marked. After the game, that gives nothing away."""
        is_open_to_all = self.game.agreement is not None and self.game.agreement.is_coached
        return self.game.is_finished or is_open_to_all or self.is_coached(side)

    @property
    def routines(self) -> list[Routine]:
        """List the ways in which the turn at hand may be played for its player."""
        found = routines(self.game.record.game)
        # The engine would choose the play.
        return [each for each in found if not (self.is_coach_barred and each is Routine.BEAR_OFF)]

    @property
    def awaited_side(self) -> Side | None:
        """Find the side that must act next.

        Returns None at the opening throw, which either side may make, and at the end.
        """
        now = self.game.record.game
        if self.game.is_finished:
            return None
        if offer := self.game.offer:
            return offer.side.opponent
        if paused := self.paused_turn:
            return paused.side
        return None if now.phase is Phase.OPENING else now.actor

    @property
    def retriable_turn(self) -> Turn | None:
        """Return the play just made, if the coach would offer another try were it bad enough."""
        turn = self.game.record.fresh_turn
        if turn is None or turn.first_try or self.game.is_finished or turn.seq in self.game.waived:
            return None
        return turn if self._pauses_from(turn.side) else None

    @property
    def paused_turn(self) -> Turn | None:
        """Return the error that the game has paused at, if there is one."""
        turn = self.retriable_turn
        least = self._pauses_from(turn.side) if turn else None
        # Friends must see the same pauses, however much the coach says to each.
        is_all_that_is_said = self.is_brief and self.game.agreement is None
        if turn and least and earns_pause(self.game, turn, least, is_all_that_is_said):
            return turn
        return None

    @property
    def unjudged_retriable_turn(self) -> Turn | None:
        """Return the play whose verdict must come before anybody rolls, if there is one."""
        turn = self.retriable_turn
        return turn if turn and turn.seq not in self.game.verdicts else None

    @property
    def is_judging_a_friend(self) -> bool:
        """Tell whether the viewer must wait to learn if their friend is offered another try."""
        turn, viewer = self.unjudged_retriable_turn, self.viewer
        return turn is not None and viewer.is_with_a_friend and not viewer.holds(turn.side)

    def _pauses_from(self, side: Side) -> Grade | None:
        """Find the least grade of error by a side that stops the game.

        Between friends it is the same whoever is looking.
        """
        if self.game.agreement:
            return Grade.BLUNDER if self.game.agreement.is_coached else None
        is_wanted = self.is_coached(side) and self.settings.pause != "never"
        return Grade(self.settings.pause) if is_wanted else None

    @property
    def awaits_computer(self) -> bool:
        """Tell whether the computer has the next step to make, as far as is known yet."""
        record, now = self.game.record, self.game.record.game
        if now.phase in (Phase.OPENING, Phase.OVER) or self.game.seats[now.actor].level is None:
            return False
        # The player's own dice are entered for it, once it has let its chance to double go.
        may_yet_double = now.may_double and record.seq not in self.game.waived
        if self.game.options.own_dice and now.phase is Phase.ROLL and not may_yet_double:
            return False
        return self.paused_turn is None

    @property
    def verdicts_due(self) -> list[int]:
        """List the `seq` of each of the latest coached choices, in order."""
        record, now = self.game.record, self.game.record.game
        # During a second try, the card on an earlier play would seem to be about this roll.
        if record.taken_back:
            return []
        coached = [side for side in Side if self.is_coached(side)]
        last_play = [turn.seq for turn in record.turns if turn.side in coached][-1:]
        # The chance to double that came just before a play belongs to the same turn.
        earliest = last_play[0] - 1 if last_play else 0
        choices = [
            choice.seq
            for choice in record.cube_turns[-2:]
            if choice.side in coached and choice.seq >= earliest
        ]
        # Two players may have gone on while the coach was late.
        unjudged = [
            turn.seq
            for turn in record.turns[-2:]
            if turn.side in coached and turn.seq not in self.game.verdicts
        ]
        # The verdict on a double would tell someone at the same screen whether to take.
        if now.phase is Phase.DOUBLED and self.viewer.holds(now.actor):
            choices = [seq for seq in choices if seq != record.seq - 1]
        return sorted({*unjudged, *last_play, *choices})

    @property
    def unmarked(self) -> list[Turn | CubeTurn]:
        """List the earlier choices of coached sides that have no verdict, the latest first.

        They were made while the coach was off, or late. A finished game's are left to its review.
        """
        record, judged = self.game.record, self.game.judged
        before = 0 if self.game.is_finished else min(self.verdicts_due, default=0)
        made: list[Turn | CubeTurn] = [*record.turns, *record.cube_turns]
        found = [
            each
            for each in made
            if each.seq < before and each.seq not in judged and self.is_coached(each.side)
        ]
        return sorted(found, key=lambda each: -each.seq)


def viewed_game(connection: Connection, learner: str, game_id: str) -> ViewedGame:
    """Read a learner's game. Raises `NotFoundError` alike for another's game and for none."""
    return ViewedGame.of(connection, learner, read_game(connection, learner, game_id))
