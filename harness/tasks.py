"""These tasks and evaluators are for trying the workers out. A worker imports them from here."""

import os
import threading
import time

from goldpoint.engine.protocol import EngineError


class BlankEvaluator:
    name = "blank"

    def evaluate(self, *_):
        return []


class UnloadableEvaluator(BlankEvaluator):
    def __init__(self):
        raise EngineError("unavailable.engine_cannot_start")


def echo(value, evaluator):
    return value


def process_id(evaluator):
    return os.getpid()


def new_lock(evaluator):
    """Return a lock, which cannot be pickled and so cannot be sent back."""
    return threading.Lock()


def loop_for_ever(evaluator):
    while True:
        pass


def wait_for(path, evaluator):
    while not path.exists():
        time.sleep(0.01)


def note(path, word, evaluator):
    with path.open("a") as file:
        print(word, file=file)
