from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.crashes import assert_nothing_lost, survive
from harness.player import Player
from harness.processes import new_client, serving, wait_until


@pytest.mark.full
def test_killing_the_server_loses_no_move_changes_no_roll_and_leaves_no_orphan(place):
    assert survive(place, kills=3, seed=1) > 0


@pytest.mark.full
def test_a_game_that_ends_just_before_a_kill_gains_its_review_and_is_otherwise_the_same(place):
    with serving(place) as server, new_client(server.url) as client:
        player = Player(client).start()
        while len(player.view["turns"]) < 6 or player.is_waiting:
            player.step()
        player.send({"kind": "resign", "seq": player.view["seq"]})
        server.process.kill()
    ended = player.view
    assert ended["awaits_review"]

    with serving(place) as server, new_client(server.url) as player.client:
        wait_until(lambda: not player.fetch()["awaits_review"])
        reviewed = player.fetch()
    assert_nothing_lost(ended, reviewed)
    with pytest.raises(AssertionError, match="marks were lost"):
        assert_nothing_lost(reviewed, ended)
    with pytest.raises(AssertionError, match="outcome"):
        assert_nothing_lost(ended, reviewed | {"outcome": None})


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.full
def test_a_worker_killed_in_mid_search_costs_no_answer(place):
    questions = [
        {"position": f"XGID=-b----E-C---eE---c-e----B-:0:0:1:00:{score}:0:0:25:10"}
        for score in range(12)
    ]
    with serving(place) as server, new_client(server.url) as client, ThreadPoolExecutor(4) as pool:
        wait_until(lambda: len(server.workers()) == 2)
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
