"""Analysis that can be started ahead of need, and is done once however many ask."""

import threading
from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor

from goldpoint.coach.analysis import Analysis, Verdict, analyse
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position

_KEPT = 512
_THREADS = 8


class Advisor:
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self._threads = ThreadPoolExecutor(_THREADS, "analysis")
        self._lock = threading.Lock()
        self._recent = OrderedDict[tuple[Position, Roll], Future[Analysis]]()

    def start(self, position: Position, roll: Roll) -> Future[Analysis]:
        key = position, roll
        with self._lock:
            work = self._recent.pop(key, None)
            if work is None or (work.done() and work.exception()):
                work = self._threads.submit(analyse, position, roll, self.evaluator)
            self._recent[key] = work
            if len(self._recent) > _KEPT:
                self._recent.popitem(last=False)
        return work

    def analysis(self, position: Position, roll: Roll) -> Analysis:
        return self.start(position, roll).result()

    def judge(self, position: Position, roll: Roll, play: Play) -> Verdict:
        return self.analysis(position, roll).judge(play, self.evaluator)

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
