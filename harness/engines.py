"""These test engines and evaluators need no process, or misbehave on demand."""

import os
import pickle
import threading
import time
from concurrent.futures import Future
from pathlib import Path

from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.protocol import EngineError
from goldpoint.engine.task_queue import TaskQueue
from goldpoint.engine.tasks import DEADLINE_SECONDS, Priority
from harness.processes import PATIENCE

GATE = "GOLDPOINT_TEST_GATE"


class GatedEvaluator(NeuralEvaluator):
    """This evaluator waits in `rolls` until the gate's folder has a file `open`.

    Only a review calls `rolls`. A file is left in the folder for each worker that is held.
    """

    def rolls(self, *arguments):
        folder = Path(os.environ[GATE])
        (folder / f"held-{os.getpid()}").touch()
        while not (folder / "open").exists():
            time.sleep(0.01)
        return super().rolls(*arguments)


class WrappedEngine:
    """This engine passes whatever it does not override to another engine."""

    def __getattr__(self, name):
        return getattr(self.engine, name)


class StalledEngine(WrappedEngine):
    """This engine answers nothing until it is released."""

    def __init__(self, engine):
        self.engine, self.released = engine, threading.Event()

    def submit(self, task, *terms):
        future = Future()

        def answer():
            self.released.wait(PATIENCE)
            if future.set_running_or_notify_cancel():
                future.set_result(self.engine.submit(task, *terms).result())

        threading.Thread(target=answer, daemon=True).start()
        return future


class FailingEngine(WrappedEngine):
    """This engine fails every task of the priorities in `failing`, which a test may change."""

    def __init__(self, engine, *failing):
        self.engine, self.failing = engine, set(failing)

    def submit(self, task, priority=Priority.LIVE, seconds=DEADLINE_SECONDS):
        if priority not in self.failing:
            return self.engine.submit(task, priority, seconds)
        future = Future()
        future.set_exception(EngineError("unavailable.engine_died"))
        return future


class RenamedEngine(WrappedEngine):
    """This engine gives another a new name, so that all it has stored is stale."""

    def __init__(self, engine, name):
        self.engine, self.name = engine, name


class InProcessEngine:
    """This engine runs the real evaluator on a thread of the tests' process, each task once."""

    name, width = NeuralEvaluator.name, 1
    # Tests answer at once, so work done while they think would only slow them.
    is_idle = False

    def __init__(self):
        self._queue, self._results = TaskQueue(group_places=1), {}
        threading.Thread(target=self._serve, name="engine", daemon=True).start()

    def submit(self, task, priority=Priority.LIVE, seconds=DEADLINE_SECONDS):
        return self._queue.put(task, priority, seconds)

    def close(self):
        self._queue.close()

    def _serve(self):
        evaluator = NeuralEvaluator()
        while queued := self._queue.take():
            try:
                queued.future.set_result(self._result(queued.task, evaluator))
            except Exception as error:
                queued.future.set_exception(error)
            self._queue.release(queued)

    def _result(self, task, evaluator):
        # As for a real worker, the task and its result must both pickle.
        question = pickle.dumps(task)
        if question not in self._results:
            self._results[question] = pickle.dumps(pickle.loads(question)(evaluator=evaluator))
        return pickle.loads(self._results[question])
