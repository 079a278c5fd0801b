"""A game as it stands for one learner: what they are shown, and what it is waiting for."""

from dataclasses import dataclass

from sqlalchemy import Connection

from goldpoint.rules.game import Phase
from goldpoint.rules.position import Side
from goldpoint.rules.record import Turn
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.pauses import earns_pause
from goldpoint.services.play.seated_game import SeatedGame, own_game
from goldpoint.services.play.viewer import Viewer
from goldpoint.store import learners
from goldpoint.store.games import StoredGame


@dataclass(frozen=True, slots=True)
class ViewedGame:
    game: SeatedGame
    viewer: Viewer
    settings: Settings

    @classmethod
    def of(cls, connection: Connection, learner: str, stored: StoredGame) -> "ViewedGame":
        settings = Settings.of_stored(learners.find_settings(connection, learner))
        return cls(SeatedGame.of(stored), Viewer(learner, stored.match.seats), settings)

    def is_coached(self, side: Side) -> bool:
        switch = self.viewer.coach_switch(side)
        return switch is not None and getattr(self.settings, switch)

    def shows_grades(self, side: Side) -> bool:
        """Once a game is over, nothing is given away by marking both sides' choices."""
        return self.game.is_finished or self.is_coached(side)

    @property
    def retriable_turn(self) -> Turn | None:
        """The play just made, if the coach would offer another try should it be bad enough."""
        turn = self.game.record.fresh_turn
        if turn is None or turn.first_try or self.game.is_finished or turn.seq in self.game.waived:
            return None
        return turn if self.is_coached(turn.side) and self.settings.pause != "never" else None

    @property
    def paused_turn(self) -> Turn | None:
        """The error that the game is waiting on."""
        turn = self.retriable_turn
        return turn if turn and earns_pause(self.game, turn, self.settings) else None

    @property
    def awaits_computer(self) -> bool:
        """Whether the computer has the next step to make, as far as is known yet."""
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
        """The `seq` of each of the latest coached choices, in order."""
        record, now = self.game.record, self.game.record.game
        last_play = [turn.seq for turn in record.turns if self.is_coached(turn.side)][-1:]
        # The chance to double that came just before a play belongs to the same turn.
        earliest = last_play[0] - 1 if last_play else 0
        choices = [
            choice.seq
            for choice in record.cube_turns[-2:]
            if self.is_coached(choice.side) and choice.seq >= earliest
        ]
        # Two players may have gone on while the coach was late.
        unjudged = [
            turn.seq
            for turn in record.turns[-2:]
            if self.is_coached(turn.side) and turn.seq not in self.game.verdicts
        ]
        # The verdict on a double would tell someone at the same screen whether to take.
        if now.phase is Phase.DOUBLED and self.viewer.holds(now.actor):
            choices = [seq for seq in choices if seq != record.seq - 1]
        return sorted({*unjudged, *last_play, *choices})


def viewed_game(connection: Connection, learner: str, game_id: str) -> ViewedGame:
    """Read a learner's game. Raises `NotFoundError` alike for another's game and for none."""
    return ViewedGame.of(connection, learner, own_game(connection, learner, game_id))
