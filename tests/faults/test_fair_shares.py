"""On a shared site, what one client asks for holds up nobody else."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

import pytest

from goldpoint.engine.clients import Client, current_client
from goldpoint.engine.workers import EngineWorkers
from goldpoint.web.app import ROUTES, SHARED_ROUTES
from goldpoint.web.board import graph
from goldpoint.web.http import bodies, limits
from harness import tasks
from harness.engines import StalledEngine
from harness.player import Player
from harness.processes import PATIENCE, new_client, wait_until
from harness.site import serve
from tests.services.review.test_reviews import MATCH

pytestmark = pytest.mark.parametrize("backend", ["sqlite"])
HINT = {"url": "/api/v1/hint", "json": {"position": "4HPwATDgc/ABMA", "roll": "31"}}
FREAK = "ns8DADCoqpSSJA"


def test_one_clients_tasks_leave_a_worker_to_the_others(backend, tmp_path):
    charges, gate = [], tmp_path / "gate"

    def submit(name, task):
        token = current_client.set(Client(name, lambda _: charges.append(name), threading.Lock()))
        try:
            return workers.submit(task, seconds=10 * PATIENCE)
        finally:
            current_client.reset(token)

    with EngineWorkers(tasks.BlankEvaluator, 2) as workers:
        greedy = [submit("ann", partial(tasks.wait_for, gate)) for _ in range(3)]
        assert submit("bo", partial(tasks.echo, 7)).result(PATIENCE) == 7
        assert [task.running() for task in greedy] == [True, False, False]
        gate.touch()
        wait_until(lambda: sorted(charges) == ["ann", "ann", "ann", "bo"])


def test_one_client_cannot_take_every_place_for_requests(place, engine):
    stalled = StalledEngine(engine)
    with (
        serve(place, stalled, is_shared=True) as site,
        new_client(site.url) as greedy,
        new_client(site.url) as other,
        ThreadPoolExecutor(70) as threads,
    ):
        player = Player(other, mode="two_players").start()
        asked = [threads.submit(greedy.post, **HINT) for _ in range(70)]
        wait_until(lambda: sum(each.done() for each in asked) == 70 - 16)
        player.reach_own_dice().step()
        assert len(player.view["turns"]) == 1
        stalled.released.set()
        assert sum(each.result().status_code == 200 for each in asked) == 16


def test_one_clients_requests_are_worked_on_one_at_a_time(place, engine, monkeypatch):
    steps, builder = [], graph._Builder

    def slow_builder(*turn):
        steps.append("begun")
        time.sleep(0.1)
        steps.append("ended")
        return builder(*turn)

    monkeypatch.setattr(graph, "_Builder", slow_builder)
    graph.graph_view.cache_clear()
    with serve(place, engine, is_shared=True) as site, new_client(site.url) as client:
        client.post("/app/settings", json={"sound": False}).raise_for_status()

        def open_a_turn(roll):
            client.post("/games", data={"position": FREAK, "roll": roll}).raise_for_status()

        with ThreadPoolExecutor(4) as threads:
            list(threads.map(open_a_turn, ["65", "64", "63", "62"]))
    assert steps == ["begun", "ended"] * 4


def test_costly_requests_use_up_a_share_sooner_than_cheap_ones(place, engine, monkeypatch):
    monkeypatch.setattr(limits, "WORK_SECONDS", 1)
    with (
        serve(place, engine, is_shared=True) as site,
        new_client(site.url) as greedy,
        new_client(site.url) as other,
    ):
        for client in (greedy, other):
            client.post("/app/settings", json={"sound": False}).raise_for_status()

        def open_a_huge_turn():
            graph.graph_view.cache_clear()
            return greedy.post("/games", data={"position": FREAK, "roll": "22"}).status_code

        assert 429 in (open_a_huge_turn() for _ in range(30))
        cheap = (other.get("/app/danger", params={"position": FREAK}) for _ in range(60))
        assert {reply.status_code for reply in cheap} == {200}


def test_every_route_is_charged_for(backend):
    routes = [route for module in (*ROUTES, *SHARED_ROUTES) for route in module.router.routes]
    assert [route.path for route in routes if type(route).__name__ != "LimitedRoute"] == []


def test_a_turns_graph_is_made_once_however_many_ask_together(place, engine, monkeypatch):
    made, builder, start = [], graph._Builder, threading.Barrier(4)
    monkeypatch.setattr(graph, "_Builder", lambda *turn: made.append(turn) or builder(*turn))
    graph.graph_view.cache_clear()
    with serve(place, engine) as site, new_client(site.url) as client:
        form = {"position": FREAK, "roll": "22"}
        game = client.post("/games", data=form, follow_redirects=False).headers["location"]

        def visit(_):
            start.wait()
            return client.get(f"/app{game}").status_code

        with ThreadPoolExecutor(4) as threads:
            assert set(threads.map(visit, range(8))) == {200}
    assert len(made) == 1


def stalled_upload(url):
    line = socket.create_connection(("127.0.0.1", urlsplit(url).port), PATIENCE)
    line.sendall(b"POST /app/import HTTP/1.1\r\nhost: localhost\r\ncontent-length: 9999\r\n\r\n1")
    return line


def test_stalled_uploads_keep_nobody_from_importing(place, engine):
    with serve(place, engine, is_shared=True) as site, ExitStack() as stack:
        member, newcomer = (stack.enter_context(new_client(site.url)) for _ in range(2))
        member.post("/games")
        for client, stalling in ((newcomer, 2), (member, 40)):
            for _ in range(stalling):
                stack.enter_context(stalled_upload(site.url))
            wait_until(lambda c=client: c.post("/app/import", content=MATCH).status_code == 200)


def test_a_newcomers_import_is_not_charged_to_the_others_at_their_address(
    place, engine, monkeypatch
):
    charged = []
    monkeypatch.setattr(limits.Limits, "_charge", lambda _, client, seconds: charged.append(client))
    with serve(place, engine, is_shared=True) as site, new_client(site.url) as newcomer:
        newcomer.post("/app/import", content=MATCH).raise_for_status()
        assert charged == []
        newcomer.get("/learn").raise_for_status()
        assert charged


def test_an_upload_that_goes_silent_is_dropped(place, engine, monkeypatch):
    monkeypatch.setattr(bodies, "_SILENT_SECONDS", 0.2)
    with serve(place, engine, is_shared=True) as site, stalled_upload(site.url) as line:
        assert line.recv(100).startswith(b"HTTP/1.1 408")
