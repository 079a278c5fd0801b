"""A match's events, on a real server."""

import json
from contextlib import ExitStack
from itertools import takewhile

import pytest

from goldpoint.web.http import guard
from harness.friends import Friends, accept, invite
from harness.postgres import both_backends, execute, fresh_database
from harness.processes import new_client, wait_until
from harness.site import serve

__all__ = ["both_backends"]


@pytest.fixture
def stack():
    with ExitStack() as opened:
        yield opened


def friends_at(stack, url, coach="off"):
    ann, bo = (stack.enter_context(new_client(url)) for _ in range(2))
    link = invite(ann, coach=coach)
    accept(bo, link)
    return Friends(link, ann, bo)


def open_stream(stack, client, friends, url=""):
    path = f"{url}/app/matches/{friends.match_id}/events"
    return stack.enter_context(client.stream("GET", path))


def events(reply):
    for line in reply.iter_lines():
        if line.startswith("data:"):
            yield json.loads(line.removeprefix("data:"))


def next_of(kind, heard):
    return next(event for event in heard if event["kind"] == kind)


def test_a_move_is_announced_with_nothing_of_the_game_in_it(place, engine, stack):
    friends = friends_at(stack, stack.enter_context(serve(place, engine, is_shared=True)).url)
    reply = open_stream(stack, friends.bo.client, friends)
    heard = events(reply)
    assert reply.headers["x-accel-buffering"] == "no"
    assert next_of("attendance", heard)["sides"] == ["black"]
    friends.step()
    view = friends.ann.fetch()
    change = next(event for event in heard if event.get("seq"))
    assert change == {"kind": "change", "game": view["id"], "seq": view["seq"]}


def test_a_mark_is_announced_to_the_friend_and_not_to_the_player_who_asks_for_it(
    place, engine, stack
):
    site = stack.enter_context(serve(place, engine, is_shared=True))
    friends = friends_at(stack, site.url, coach="open")
    mover, other = friends.until(lambda view: view["graph"])
    streams = [events(open_stream(stack, each.client, friends)) for each in (mover, other)]
    for heard in streams:
        next_of("attendance", heard)
    hint = mover.client.post(f"{mover.path}/turns/{mover.view['seq']}/advice").json()
    best = [[step["origin"], step["die"]] for step in hint["pictures"]["best"]["steps"]]
    mover.send({"kind": "move", "seq": mover.view["seq"], "moves": best})
    moved = mover.view["seq"]
    assert mover.hear()
    assert 'class="sign best"' in other.fetch()["moves"]
    friends.step()

    def changes(heard):
        seqs = (event["seq"] for event in heard if event["kind"] == "change")
        return list(takewhile(lambda seq: seq != moved + 1, seqs))

    assert list(map(changes, streams)) == [[None, moved], [None, moved, None]]


def test_streams_have_limits_of_their_own_and_leave_the_places_for_requests(
    tmp_path, engine, stack, monkeypatch
):
    monkeypatch.setitem(guard.MOST_AT_ONCE, "requests", 2)
    monkeypatch.setitem(guard.MOST_AT_ONCE, "streams", 10)
    friends = friends_at(stack, stack.enter_context(serve(tmp_path, engine, is_shared=True)).url)
    with ExitStack() as streams:
        anns = [open_stream(streams, friends.ann.client, friends).status_code for _ in range(9)]
        bos = [open_stream(streams, friends.bo.client, friends).status_code for _ in range(3)]
        assert (anns, bos) == ([200] * 8 + [429], [200, 200, 503])
        friends.step()
    wait_until(lambda: open_stream(stack, friends.ann.client, friends).status_code == 200)


def test_a_stranger_gets_no_stream(tmp_path, engine, stack):
    url = stack.enter_context(serve(tmp_path, engine, is_shared=True)).url
    friends = friends_at(stack, url)
    friends.bo.client.post(f"/app/matches/{friends.match_id}/watchers", json={"is_allowed": False})
    assert open_stream(stack, stack.enter_context(new_client(url)), friends).status_code == 404


@pytest.mark.full
def test_events_cross_servers_even_after_the_database_drops_their_line(engine, stack):
    place = stack.enter_context(fresh_database())
    one, other = (stack.enter_context(serve(place, engine, is_shared=True)) for _ in range(2))
    friends = friends_at(stack, one.url)
    heard = events(open_stream(stack, friends.bo.client, friends, other.url))
    open_stream(stack, friends.ann.client, friends)
    assert ["white", "black"] in (event.get("sides") for event in heard)

    ending = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
    execute(place, f"{ending} AND datname = current_database()")
    assert next_of("change", heard)["seq"] is None
    friends.step()
    assert friends.ann.fetch()["seq"] in (event.get("seq") for event in heard)
