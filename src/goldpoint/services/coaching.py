"""The coach's part in a game: hints, and verdicts that are kept with it."""

from dataclasses import dataclass

from goldpoint.coach.analysis import Analysis, Verdict
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.record import Turn
from goldpoint.services.advice import Advisor
from goldpoint.services.table import Table
from goldpoint.services.verdict_codec import encode_verdict
from goldpoint.store import games as store
from goldpoint.store.database import Database


@dataclass(frozen=True)
class Coaching:
    database: Database
    advisor: Advisor

    def hint(self, table: Table, seq: int) -> Analysis:
        """Advice for the play that will stand at `seq`, which is noted as hinted."""
        game = table.record.game
        if game.roll is None or seq != table.record.seq:
            raise IllegalError("illegal_action", "A hint needs dice that are waiting to be played.")
        analysis = self.advisor.analysis(game.position, game.roll)
        with self.database.writing_once() as connection:
            store.add_hint(connection, table.id, seq)
        return analysis

    def verdict(self, table: Table, turn: Turn) -> Verdict:
        if turn.seq in table.verdicts:
            return table.verdicts[turn.seq]
        verdict = self.advisor.judge(turn.position, turn.roll, turn.play)
        with self.database.writing_once() as connection:
            store.add_verdict(connection, table.id, turn.seq, encode_verdict(verdict))
        return verdict
