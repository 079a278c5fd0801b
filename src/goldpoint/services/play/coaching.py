"""The coach's part in a game: hints, and verdicts that are kept with it."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from goldpoint.coach.analysis import Analysis, Verdict
from goldpoint.coach.cube import CubeVerdict
from goldpoint.rules.game import Phase
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import Side
from goldpoint.rules.record import Turn
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.play.table import Table
from goldpoint.services.play.verdict_codec import encode_cube_values, encode_verdict
from goldpoint.store import games as store
from goldpoint.store.database import Database


class Subject(NamedTuple):
    """A play that the coach is asked about."""

    table: Table
    seq: int
    side: Side
    analysis: Analysis
    verdict: Verdict
    turn: Turn | None
    """The turn, if this is the play that was made in it."""

    @property
    def is_hint(self) -> bool:
        return self.seq == self.table.record.seq


@dataclass(frozen=True)
class Coaching:
    database: Database
    advisor: Advisor

    def subject(self, table: Table, seq: int, notation: str | None = None) -> Subject:
        """A play of the turn at `seq`: the one named, else the one made, else the best.

        Asking about the dice that are waiting to be played marks that turn as hinted.
        """
        game = table.record.game
        if seq == table.record.seq and game.roll:
            turn, side = None, game.turn
            analysis = self.advisor.analysis(game.position, game.roll, game.movers_stakes)
            with self.database.writing_once() as connection:
                store.add_hint(connection, table.id, seq)
        else:
            turn = table.turn(seq)
            side, analysis = turn.side, self.advisor.analysis(turn.position, turn.roll, turn.stakes)
        play = turn.play if turn else analysis.best
        if notation is not None:
            play = parse_play(analysis.position, analysis.roll, notation)
        if turn and play.result == turn.play.result:
            table = self._judged(table, turn, analysis)
            return Subject(table, seq, side, analysis, table.verdicts[seq], turn)
        verdict = analysis.judge(play, self.advisor.engine)
        return Subject(table, seq, side, analysis, verdict, None)

    def cube_verdict(self, table: Table, seq: int) -> CubeVerdict | None:
        """On the choice made at `seq` or, as a hint, the best one now; None if there is none."""
        game = table.record.game
        if seq == table.record.seq and (game.may_double or game.phase is Phase.DOUBLED):
            with self.database.writing_once() as connection:
                store.add_hint(connection, table.id, seq)
            return CubeVerdict.advised(game, self.advisor.cube(game))
        turn = next((turn for turn in table.record.cube_turns if turn.seq == seq), None)
        if turn is None or seq in table.cube_verdicts:
            return table.cube_verdicts.get(seq)
        values = self.advisor.cube_turn(turn)
        with self.database.writing_once() as connection:
            store.add_verdict(connection, table.id, seq, encode_cube_values(values))
        return CubeVerdict(turn.game, values, turn.action)

    def _judged(self, table: Table, turn: Turn, analysis: Analysis) -> Table:
        if turn.seq in table.verdicts:
            return table
        verdict = analysis.judge(turn.play, self.advisor.engine)
        with self.database.writing_once() as connection:
            store.add_verdict(connection, table.id, turn.seq, encode_verdict(verdict))
        return replace(table, verdicts={**table.verdicts, turn.seq: verdict})
