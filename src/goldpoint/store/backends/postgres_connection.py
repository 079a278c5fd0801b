"""This module's connection gives up on a server that has stopped answering."""

from typing import Any

import psycopg
from psycopg.pq import TransactionStatus


class ImpatientConnection(psycopg.Connection[Any]):
    """This connection closes itself, and raises `OperationalError`, when an answer is overdue.

    A frozen server still acknowledges packets and keeps no timers, so neither TCP's time-outs
    nor `statement_timeout` would ever end the wait.
    """

    patience: float | None = None
    """The patience is in seconds. With None, the connection waits for as long as it takes."""

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.patience)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:
                self.close()
            raise
