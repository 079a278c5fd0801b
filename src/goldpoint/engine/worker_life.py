"""This module runs inside a worker's process, and answers the tasks that come down its pipe."""

import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_bool
from functools import cache
from multiprocessing.connection import Connection

from goldpoint.engine.protocol import Evaluator


def answer_tasks(pipe: Connection, has_begun: c_bool, niceness: int) -> None:
    """Answer tasks until the pipe closes, setting the shared flag `has_begun` as each begins."""
    # Ctrl-C and a hang-up reach every process of a terminal, and the server ends its own workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(signal, "SIGHUP"):
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    exit_with_parent()
    if hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(EOFError, OSError):
        while True:
            question = pipe.recv_bytes()
            has_begun.value = True
            pipe.send_bytes(_answer(question))


def _answer(question: bytes) -> bytes:
    """Run a pickled task, and return a pickled pair of its result and its error, if any."""
    try:
        new_evaluator, task = pickle.loads(question)
        return pickle.dumps((task(evaluator=_evaluator(new_evaluator)), None))
    except Exception as error:
        error.add_note(traceback.format_exc())
        return pickle.dumps((None, error))


@cache
def _evaluator(new_evaluator: Callable[[], Evaluator]) -> Evaluator:
    return new_evaluator()


def exit_with_parent() -> None:
    """Make this process end as soon as the one that started it does, even if that is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
