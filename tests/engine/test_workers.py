import multiprocessing
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import psutil
import pytest

from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.protocol import EngineError
from goldpoint.engine.tasks import Priority
from goldpoint.engine.workers import EngineWorkers
from goldpoint.rules.position import START
from harness import tasks
from harness.boards import random_positions
from harness.processes import PATIENCE, has_ended, wait_until
from harness.refusals import refused
from harness.remote import RemoteEvaluator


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
    positions, direct = random_positions(12), NeuralEvaluator()
    with EngineWorkers(NeuralEvaluator, 2) as workers, ThreadPoolExecutor(4) as threads:
        remote = RemoteEvaluator(workers.submit)
        workers.wait_until_ready()
        assert len(own_processes()) == 1
        workers.start_all()
        wait_until(lambda: len(own_processes()) == 2)
        answers = list(threads.map(lambda each: remote.evaluate([each], 1), positions))
        with pytest.raises(ValueError, match="0 to 3 deep"):
            remote.evaluate([START], 9)
    assert answers == [direct.evaluate([each], 1) for each in positions]
    assert not own_processes()
    with refused(EngineError, "shut down"):
        remote.evaluate([START], 1)


def test_every_worker_is_tried_out_before_its_first_task(own_processes, tmp_path):
    log = tmp_path / "log"
    with EngineWorkers(tasks.BlankEvaluator, 2, partial(tasks.note, log, "tried")) as workers:
        workers.submit(partial(tasks.note, log, "asked"), Priority.AHEAD).result(PATIENCE)
        assert log.read_text().split()[0] == "tried"
        workers.start_all()
        wait_until(lambda: log.read_text().count("tried") == 2)
        assert len(own_processes()) == 2


def test_a_killed_worker_is_replaced_and_no_caller_notices(own_processes):
    with EngineWorkers(NeuralEvaluator, 1) as workers, ThreadPoolExecutor(3) as threads:
        remote = RemoteEvaluator(workers.submit)
        expected = remote.evaluate([START], 1)
        (killed,) = own_processes()
        killed.kill()
        answers = list(threads.map(lambda _: remote.evaluate([START], 1), range(3)))
        assert answers == [expected] * 3
        assert len(own_processes() - {killed}) == 1


def test_a_task_that_kills_every_worker_fails_alone():
    with EngineWorkers(tasks.BlankEvaluator, 1) as workers:
        with refused(EngineError, "stopped while thinking"):
            workers.submit(partial(tasks.echo, Fatal())).result()
        assert workers.submit(partial(tasks.echo, 7)).result() == 7


def test_a_faulty_task_says_where_it_failed_and_costs_no_worker():
    with EngineWorkers(tasks.BlankEvaluator, 1) as workers:
        before = workers.submit(partial(tasks.process_id)).result()
        error = workers.submit(partial(tasks.echo)).exception()
        assert isinstance(error, TypeError)
        assert "Traceback" in error.__notes__[0]
        with pytest.raises(TypeError, match="cannot pickle"):
            workers.submit(partial(tasks.echo, threading.Lock())).result()
        with pytest.raises(TypeError, match="cannot pickle"):
            workers.submit(partial(tasks.new_lock)).result()
        assert workers.submit(partial(tasks.process_id)).result() == before


@pytest.mark.full
def test_a_frozen_worker_does_not_block_a_task_that_is_too_large_for_its_pipe():
    large = bytes(10**7)
    with EngineWorkers(tasks.BlankEvaluator, 1) as workers:
        psutil.Process(workers.submit(partial(tasks.process_id)).result()).suspend()
        assert workers.submit(partial(tasks.echo, large)).result(PATIENCE) == large


@pytest.mark.full
def test_a_frozen_worker_is_replaced_and_its_task_is_not_lost():
    with EngineWorkers(tasks.BlankEvaluator, 1) as workers:
        frozen = psutil.Process(workers.submit(partial(tasks.process_id)).result())
        frozen.suspend()
        task = workers.submit(partial(tasks.process_id), seconds=10 * PATIENCE)
        assert task.result(PATIENCE) != frozen.pid
        assert has_ended(frozen)


def test_a_stuck_worker_is_replaced_at_its_deadline():
    with EngineWorkers(tasks.BlankEvaluator, 1) as workers:
        stuck = psutil.Process(workers.submit(partial(tasks.process_id)).result())
        overrunning = workers.submit(partial(tasks.loop_for_ever), seconds=1)
        behind_it = workers.submit(partial(tasks.process_id))
        # Well short of the usual deadline, so it was this task's own that ended it.
        with refused(EngineError, "took too long"):
            overrunning.result(timeout=10)
        assert has_ended(stuck)
        assert behind_it.result(PATIENCE) != stuck.pid


def test_tasks_run_by_priority_and_a_cancelled_one_never_does(tmp_path):
    gate, log = tmp_path / "gate", tmp_path / "log"
    with EngineWorkers(tasks.BlankEvaluator, 1) as workers:
        first = workers.submit(partial(tasks.wait_for, gate))
        wait_until(first.running)
        order = [Priority.BACKGROUND, Priority.AHEAD, Priority.LIVE, Priority.LIVE, Priority.AHEAD]
        waiting = [
            workers.submit(partial(tasks.note, log, number), priority)
            for number, priority in enumerate(order)
        ]
        assert waiting[1].cancel()
        gate.touch()
        waiting[0].result(PATIENCE)
    assert log.read_text().split() == ["2", "3", "4", "0"]


def test_shutting_down_waits_for_no_task():
    with EngineWorkers(tasks.BlankEvaluator, 1) as workers:
        endless = [workers.submit(partial(tasks.loop_for_ever), seconds=10**4) for _ in range(2)]
        wait_until(endless[0].running)
    for task in endless:
        with refused(EngineError, "shut down"):
            task.result(0)


def test_an_evaluator_that_cannot_load_says_why():
    with EngineWorkers(tasks.UnloadableEvaluator, 1) as workers:
        with refused(EngineError, "could not start"):
            workers.wait_until_ready()
        with refused(EngineError, "could not start"):
            workers.submit(partial(tasks.echo, 7)).result(PATIENCE)


def test_workers_do_not_outlive_a_parent_that_dies():
    script = (
        "import os\n"
        "from goldpoint.engine.neural.evaluator import NeuralEvaluator\n"
        "from goldpoint.engine.workers import EngineWorkers\n"
        "EngineWorkers(NeuralEvaluator, 1).wait_until_ready()\n"
        "print('ready', flush=True)\n"
        "os._exit(0)"
    )
    # The worker shares the pipe, so this returns only once it has gone too.
    parent = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=PATIENCE)
    assert parent.stdout.strip() == b"ready"


def test_a_helper_comes_for_lasting_background_work_and_leaves_live_work_its_room(
    own_processes, tmp_path, monkeypatch
):
    monkeypatch.setattr("goldpoint.engine.workers._LASTING_SECONDS", 0.01)
    monkeypatch.setattr("goldpoint.engine.workers._IDLE_SECONDS", 0.2)
    with EngineWorkers(tasks.BlankEvaluator, 2, helpers=1) as workers:
        workers.submit(partial(tasks.echo, 1)).result(PATIENCE)
        wait_until(lambda: len(own_processes()) == 2)
        held = partial(tasks.wait_for, tmp_path / "open")
        long = [workers.submit(held, Priority.BACKGROUND, PATIENCE) for _ in range(3)]
        wait_until(lambda: sum(each.running() for each in long) == workers.width == 2)
        assert (len(own_processes()), workers.is_idle) == (3, True)
        assert workers.submit(partial(tasks.echo, 2)).result(PATIENCE) == 2
        live = workers.submit(held, Priority.LIVE, PATIENCE)
        assert not workers.is_idle
        (tmp_path / "open").touch()
        assert [each.result(PATIENCE) for each in (*long, live)] == [None] * 4
        assert workers.is_idle
        wait_until(lambda: len(own_processes()) == 2)
