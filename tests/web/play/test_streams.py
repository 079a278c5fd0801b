"""A game's stream, on a real server."""

from contextlib import ExitStack

import pytest

from goldpoint.web.http import limits
from harness.friends import Friends, accept, invite
from harness.player import events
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
    path = f"{url}{friends.path}/news?seq=0&judged=-1"
    return stack.enter_context(client.stream("GET", path))


def seqs(heard):
    return (event["game"]["seq"] for event in heard if event["kind"] == "news")


def next_of(kind, heard):
    return next(event for event in heard if event["kind"] == kind)


def test_a_move_reaches_each_page_as_its_own_viewer_sees_it(place, engine, stack):
    friends = friends_at(stack, stack.enter_context(serve(place, engine, is_shared=True)).url)
    reply = open_stream(stack, friends.bo.client, friends)
    heard = events(reply)
    assert reply.headers["x-accel-buffering"] == "no"
    assert next_of("attendance", heard)["sides"] == ["black"]
    friends.step()
    assert next_of("news", heard)["game"] == friends.bo.fetch() != friends.ann.fetch()


def test_a_mark_reaches_both_friends_and_its_verdict_only_the_player(place, engine, stack):
    site = stack.enter_context(serve(place, engine, is_shared=True))
    friends = friends_at(stack, site.url, coach="open")
    mover, other = friends.until(lambda view: view["graph"])
    streams = [events(open_stream(stack, each.client, friends)) for each in (mover, other)]
    for heard in streams:
        next_of("attendance", heard)
    hint = mover.client.post(f"{mover.path}/turns/{mover.view['seq']}/advice").json()
    best = [[step["origin"], step["die"]] for step in hint["pictures"]["best"]["steps"]]
    mover.send({"kind": "move", "seq": mover.view["seq"], "moves": best})
    movers, others = ((each for each in heard if each["kind"] == "news") for heard in streams)
    assert next(news for news in movers if news["verdict"])["verdict"]["kind"] == "verdict"
    marked = next(news for news in others if 'class="sign best"' in "".join(news["game"]["rows"]))
    assert marked["verdict"] is None


def test_a_watcher_who_is_shut_out_is_told_no_more(place, engine, stack):
    url = stack.enter_context(serve(place, engine, is_shared=True)).url
    friends = friends_at(stack, url)
    heard = events(open_stream(stack, stack.enter_context(new_client(url)), friends))
    next_of("attendance", heard)
    friends.bo.client.post(f"/app/matches/{friends.match_id}/watchers", json={"is_allowed": False})
    friends.step()
    assert [list(event) for event in heard if event.get("kind") != "attendance"] == [["error"]]


def test_a_page_that_only_glances_counts_as_here(place, engine, stack):
    friends = friends_at(stack, stack.enter_context(serve(place, engine, is_shared=True)).url)
    heard = events(open_stream(stack, friends.bo.client, friends))
    assert next_of("attendance", heard)["sides"] == ["black"]
    friends.ann.hear()
    assert next_of("attendance", heard)["sides"] == ["white", "black"]


def test_streams_have_limits_of_their_own_and_leave_the_places_for_requests(
    tmp_path, engine, stack, monkeypatch
):
    monkeypatch.setattr(limits.REQUESTS, "on_the_server", 2)
    monkeypatch.setattr(limits.STREAMS, "on_the_server", 10)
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
    friends.step()
    assert friends.ann.fetch()["seq"] in seqs(heard)
