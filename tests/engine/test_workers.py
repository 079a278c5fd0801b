import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from goldpoint.engine.protocol import EngineError
from goldpoint.engine.sage import SageEvaluator
from goldpoint.engine.workers import EngineWorkers
from goldpoint.rules.position import START
from tests.support.boards import random_positions

PATIENCE = 60


class Fatal:
    """Ends the worker that unpickles it, as a crash in native code would."""

    def __reduce__(self):
        return os._exit, (1,)


@pytest.fixture
def own_processes():
    """Lists the live child processes started since the test began."""
    earlier = set(multiprocessing.active_children())
    return lambda: set(multiprocessing.active_children()) - earlier


def test_workers_answer_many_threads_as_the_engine_would_and_then_leave(own_processes):
    positions, sage = random_positions(12), SageEvaluator()
    with EngineWorkers(2) as workers, ThreadPoolExecutor(4) as threads:
        workers.wait_until_ready()
        assert len(own_processes()) == 1
        workers.start_all()
        assert len(own_processes()) == 2
        answers = list(threads.map(lambda each: workers.evaluate(each, [each], 1), positions))
        with pytest.raises(ValueError, match="1 to 4 deep"):
            workers.evaluate(START, [START], 0)
    assert answers == [sage.evaluate(each, [each], 1) for each in positions]
    assert not own_processes()
    with pytest.raises(EngineError, match="shut down"):
        workers.evaluate(START, [START], 1)


def test_a_killed_worker_is_replaced_and_no_caller_notices(own_processes):
    with EngineWorkers(1) as workers, ThreadPoolExecutor(3) as threads:
        expected = workers.evaluate(START, [START], 1)
        (killed,) = own_processes()
        killed.kill()
        answers = list(threads.map(lambda _: workers.evaluate(START, [START], 1), range(3)))
        assert answers == [expected] * 3
        assert len(own_processes() - {killed}) == 1


def test_a_question_that_kills_every_worker_fails_alone():
    with EngineWorkers(1) as workers:
        with pytest.raises(EngineError, match="stopped while thinking"):
            workers.evaluate(START, [Fatal()], 1)
        assert len(workers.evaluate(START, [START], 1)) == 1


def test_workers_do_not_outlive_a_parent_that_dies():
    script = (
        "import os\n"
        "from goldpoint.engine.workers import EngineWorkers\n"
        "EngineWorkers(1).wait_until_ready()\n"
        "print('ready', flush=True)\n"
        "os._exit(0)"
    )
    # The worker shares the pipe, so this returns only once it has gone too.
    parent = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=PATIENCE)
    assert parent.stdout.strip() == b"ready"
