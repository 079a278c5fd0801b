from concurrent.futures import ThreadPoolExecutor

import pytest

from goldpoint.engine.workers import usable_workers
from harness.crashes import survive
from harness.processes import new_client, serving, wait_until


@pytest.mark.full
def test_killing_the_server_loses_no_move_changes_no_roll_and_leaves_no_orphan(place):
    assert survive(place, kills=3, seed=1) > 0


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.full
def test_a_worker_killed_in_mid_search_costs_no_answer(place):
    questions = [
        {"position": f"XGID=-b----E-C---eE---c-e----B-:0:0:1:00:{score}:0:0:25:10"}
        for score in range(12)
    ]
    with serving(place) as server, new_client(server.url) as client, ThreadPoolExecutor(4) as pool:
        wait_until(lambda: len(server.workers()) == usable_workers())
        workers = server.workers()
        wait_until(lambda: not any(worker.cpu_percent(0.2) for worker in workers))
        idle = {worker: worker.cpu_times().user for worker in workers}
        replies = [pool.submit(client.post, "/api/v1/cube", json=each) for each in questions]
        busy = wait_until(lambda: [w for w in workers if w.cpu_times().user > idle[w] + 0.03])
        busy[0].kill()
        assert not all(reply.done() for reply in replies)
        assert [reply.result().json()["action"] for reply in replies] == ["no_double"] * 12
        wait_until(lambda: len(server.workers()) == len(workers))
        assert busy[0] not in server.workers()
