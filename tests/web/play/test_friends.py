"""Playing a friend by link, as the server enforces it."""

import json
import re
from datetime import timedelta
from html import unescape

import pytest
from sqlalchemy import select

from goldpoint.services.people.idle import IdleSweeper
from goldpoint.services.play.invitations import MOST_OPEN
from goldpoint.store.tables import games
from goldpoint.web.app import ROUTES, SHARED_ROUTES
from harness.friends import Friends, accept, invite, seated
from harness.postgres import both_backends
from harness.site import finish_jobs
from tests.web.people.test_shared import club, rows

__all__ = ["both_backends", "club"]

HTML = {"accept": "text/html"}
MARKUP = "<b>Zoë & \"co'</b>"
ADVICE = ("grade", "Best", "Blunder", "Mistake", "Inaccuracy", 'class="sign"')


FROM_THE_START = {"seq": 0, "judged": -1, "brief": True}
"""What a game's stream must be asked with."""


def friends_in(club, **choices):
    ann, bo = club.browser(), club.browser()
    link = invite(ann, **choices)
    accept(bo, link)
    return Friends(link, ann, bo)


def has_dice(view):
    return view["graph"] is not None


def commands(view):
    """One of each kind, as it would be sent at this point."""
    plain = ("roll", "routine", "retry", "play_on", "double", "take", "pass")
    found = [{"kind": kind} for kind in plain] + [{"kind": "move", "moves": [[13, 1]]}]
    for kind in ("resign", "accept", "decline"):
        found += [{"kind": kind, "level": level} for level in (1, 2, 3)]
    return [each | {"seq": view["seq"]} for each in found]


def addresses(friends, method):
    """Of every route that names a game or a match, at each place in the log."""
    seq = friends.ann.view["seq"]
    for route in (each for module in ROUTES + SHARED_ROUTES for each in module.router.routes):
        if method in route.methods and re.search("{(game|match)_id}", route.path):
            path = route.path.replace("{game_id}", friends.ann.view["id"])
            path = path.replace("{match_id}", friends.match_id)
            yield from {re.sub("{[^}]*}", str(each), path) for each in range(seq + 1)}


def game_rows(club):
    passing = ("learners", "browsers", "keys", "jobs")
    return {name: found for name, found in rows(club).items() if name not in passing}


def test_a_preview_and_a_second_tap_leave_the_seat_to_the_first_who_accepts(club):
    ann, bo, late = club.browser(), club.browser(), club.browser()
    link = invite(ann)
    for visitor in (club.browser(), bo, bo):
        assert "invites you to backgammon" in visitor.get(link).text
    accept(ann, link)
    assert "data:image/svg+xml" in ann.get(link).text
    for name in ("Bo", "Bob"):
        accept(bo, link, name)
    assert "The seat is taken" in late.post(link, data={"name": "Cy"}).text
    views = [seated(each, link).view for each in (ann, bo, late)]
    assert [view["viewer"] for view in views] == ["white", "black", None]
    assert [seat["name"] for seat in views[2]["seats"].values()] == ["Ann", "Bo"]


def test_a_withdrawn_link_says_so_and_only_its_maker_can_withdraw_it(club):
    ann, stranger = club.browser(), club.browser()
    link = invite(ann)
    stranger.post(f"{link}/withdraw")
    assert stranger.get(link).status_code == 200
    ann.post(f"{link}/withdraw")
    assert "withdrawn" in stranger.post(link, data={"name": "Bo"}).json()["error"]["message"]


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 21, "You", "black", "ANN"])
def test_a_bad_name_is_refused_and_keeps_the_seat_open(club, name):
    link, bo = invite(club.browser()), club.browser()
    assert bo.post(link, data={"name": name}).status_code == 400
    assert "invites you" in bo.get(link).text


def test_open_invitations_are_limited(club):
    ann = club.browser()
    for _ in range(MOST_OPEN):
        invite(ann)
    assert ann.post("/games", data={"mode": "friend", "name": "Ann"}).status_code == 422


def test_a_personal_site_says_how_to_start_one_that_a_friend_can_reach(client):
    command = "goldpoint serve --shared --host 0.0.0.0"
    assert command in client.get("/play").text
    assert command in client.post("/games", data={"mode": "friend", "name": "Ann"}).text


def test_watching_needs_the_leave_of_both_for_as_long_as_it_lasts(club):
    friends, watcher = friends_in(club), club.browser()
    for player in (friends.ann, friends.bo):
        for is_allowed, status in ((False, 404), (True, 200)):
            leave = {"is_allowed": is_allowed}
            player.client.post(f"/app/matches/{friends.match_id}/watchers", json=leave)
            assert watcher.get(friends.path).status_code == status
            assert watcher.get(friends.link).status_code == (200 if is_allowed else 410)


@pytest.mark.parametrize("is_watchable", [True, False], ids=["watcher", "stranger"])
def test_a_watcher_and_a_stranger_are_shut_out_of_every_write(club, is_watchable):
    friends, outsider = friends_in(club), club.browser()
    friends.until(has_dice)
    leave = {"is_allowed": is_watchable}
    friends.bo.client.post(f"/app/matches/{friends.match_id}/watchers", json=leave)
    before, writes = game_rows(club), list(addresses(friends, "POST"))
    forms = {"practice": "hit", "white": "A", "black": "B", "own_side": "black", "mark": "0"}
    for path in writes:
        bodies = {"commands": commands(friends.ann.view), "watchers": [{"is_allowed": False}]}
        sent = [{"json": each} for each in bodies.get(path.rpartition("/")[2], [])]
        for body in sent or [{"data": forms}, {"json": {"moves": []}}]:
            reply = outsider.post(path, params={"play": "13/12"}, **body)
            assert reply.status_code in (400, 404), (path, reply.text)
    assert len(writes) > 10
    assert game_rows(club) == before


@pytest.mark.parametrize("phase", ["move", "roll", "doubled"])
@pytest.mark.full
def test_the_player_not_on_turn_is_shut_out_of_every_command_and_hint(club, phase):
    friends = friends_in(club, stakes="unlimited", coach="off" if phase == "doubled" else "open")
    actor, other = friends.until(lambda view: view["phase"] == phase.replace("doubled", "roll"))
    if phase == "roll":
        # A blunder would make it the turn of whoever played it.
        other.hear()
        actor, other = friends.until(lambda view: not view["paused_for"])
    if phase == "doubled":
        actor.send({"kind": "double", "seq": actor.view["seq"]})
        actor, other = friends.by_turn()
    before, seq = game_rows(club), other.view["seq"]
    assert other.view["graph"] is None
    for command in commands(other.view):
        other.client.post(f"{friends.path}/commands", json=command)
    for topic in ("advice", "replies?play=13/12"):
        assert other.client.post(f"{friends.path}/turns/{seq}/{topic}").status_code == 422
    assert game_rows(club) == before


def test_with_the_coach_off_no_advice_reaches_anyone_until_the_game_ends(club):
    friends = friends_in(club, coach="off", stakes="unlimited")
    friends.until(lambda view: len(view["turns"]) == 2 and has_dice(view))
    watcher = seated(club.browser(), friends.link)
    asked = FROM_THE_START | {"play": "13/12"}
    for person in (friends.ann, friends.bo, watcher):
        person.client.post("/app/settings", json={"coach": True, "pause": "inaccuracy"})
        assert person.hear() is None
        view = person.view
        assert (view["plan"], view["verdicts_due"], view["may_consult"]) == (None, [], False)
        assert not any(word in "".join(view["rows"]) for word in ADVICE)
        for path in addresses(friends, "POST"):
            if re.search("advice|replies|takeaway|debrief|moment|closer-look", path):
                assert person.client.post(path, params=asked, json={}).is_error, path
        for path in addresses(friends, "GET"):
            reply = person.client.get(path, params=asked)
            assert not re.search(r"class=\\?.(grade|reason|sign)", reply.text), path
    assert rows(club)["verdicts"] == []

    friends.resign()
    finish_jobs(club.services)
    for player in (friends.ann, friends.bo):
        seq = player.view["turns"][0]["seq"]
        card = player.client.post(f"{friends.path}/turns/{seq}/advice")
        assert re.search(r"class=\\?.(grade|reason|sign)", card.text)


def test_a_hint_and_a_second_try_are_in_plain_sight(club):
    friends = friends_in(club)
    actor, other = friends.until(has_dice)
    actor.client.post(f"{friends.path}/turns/{actor.view['seq']}/advice").raise_for_status()
    assert other.fetch()["friends"]["is_hinted"]

    actor, other = friends.until(lambda view: view["paused_for"])
    assert other.view["paused_for"] == actor.view["viewer"]
    actor.send({"kind": "retry", "seq": actor.view["seq"]})
    assert other.fetch()["is_retry"]


def test_a_friends_play_comes_at_once_and_the_right_to_roll_with_its_verdict(club):
    friends = friends_in(club)
    mover, other = friends.until(has_dice)
    mover.step()
    other.view = other.fetch()
    assert (len(other.view["turns"]), other.view["friends"]["is_judging"]) == (1, True)
    assert not mover.view["friends"]["is_judging"]
    # The mover's page has not asked for the verdict, and may have been closed.
    assert other.hear() is None
    assert not other.view["friends"]["is_judging"]
    assert other.view["paused_for"] == mover.fetch()["paused_for"]


def test_an_offer_to_resign_can_be_declined_raised_and_accepted(club):
    friends = friends_in(club, coach="off")
    loser, winner = friends.until(has_dice)
    seq = loser.view["seq"]
    loser.send({"kind": "resign", "seq": seq, "level": 1})
    assert winner.fetch()["friends"]["offer"]["points"] == 1
    winner.send({"kind": "decline", "seq": seq, "level": 1})
    assert loser.fetch()["friends"]["declined"] == loser.view["viewer"]
    assert "A single game" not in loser.client.get(f"{friends.path}/resignation").text
    loser.send({"kind": "resign", "seq": seq, "level": 2})
    winner.send({"kind": "accept", "seq": seq, "level": 2})
    assert winner.view["score"][winner.view["viewer"]] == 2


def test_both_are_led_to_one_rematch_and_so_is_the_link(club):
    friends = friends_in(club, stakes="match", length=1)
    friends.resign()
    again = f"/games/{friends.ann.view['id']}/again"
    first = friends.bo.client.post(again).url.path
    assert friends.ann.fetch()["friends"]["has_sequel"]
    assert friends.ann.client.post(again).url.path == first
    assert club.browser().get(friends.link).url.path == first != again.removesuffix("/again")


@pytest.mark.parametrize("stakes", [{}, {"stakes": "match", "length": 1}], ids=["games", "match"])
def test_the_second_to_a_rematch_is_asked_to_accept(club, stakes):
    friends = friends_in(club, **stakes)
    friends.resign()
    assert friends.ann.fetch()["outcome"]["next"] == "Rematch"
    friends.bo.client.post(f"/games/{friends.ann.view['id']}/again")
    assert friends.ann.fetch()["outcome"]["next"] == "Accept"


def test_shutting_watchers_out_holds_for_a_rematch_that_is_waiting(club):
    friends = friends_in(club, stakes="match", length=1)
    friends.resign()
    friends.bo.client.post(f"/games/{friends.ann.view['id']}/again")
    friends.ann.client.post(f"/app/matches/{friends.match_id}/watchers", json={"is_allowed": False})
    assert club.browser().get(friends.link).status_code == 410


@pytest.mark.parametrize("is_chosen", [True, False])
def test_the_forms_remember_the_coach_and_the_watchers(club, is_chosen):
    def remembered(page):
        return '"off" selected' in page.text, 'name="watchers" checked' not in page.text

    ann, bo = club.browser(), club.browser()
    link = invite(ann, **({"coach": "off", "watchers": "off"} if is_chosen else {}))
    assert remembered(ann.get("/play")) == (is_chosen, is_chosen)
    accept(bo, link)
    for path in ("/play", link):
        assert remembered(ann.get(path)) == (is_chosen, is_chosen)
        assert remembered(bo.get(path)) == (is_chosen, False)
    assert remembered(ann.get(invite(bo)))[1] == is_chosen


def test_play_lists_a_friends_game_beside_ones_own(club):
    friends = friends_in(club)
    actor, _ = friends.until(has_dice)
    own = actor.client.post("/games")
    assert 'href="/play"' in own.text
    page = actor.client.get("/play")
    assert page.url.path == actor.client.get("/").url.path == "/play"
    assert page.text.index("Waiting for you") < page.text.index("<h1>New game")
    for path in (own.url.path, f"/games/{actor.view['id']}"):
        assert f'href="{path}"' in page.text
    friends.resign()
    assert actor.client.get("/play").url == actor.client.get("/").url == own.url
    assert actor.client.get("/play?new=true").url.path == "/play"


def test_a_moment_that_is_tried_again_leads_back_to_its_own_match(club):
    friends = friends_in(club, stakes="match", length=7)
    friends.until(lambda view: len(view["turns"]) == 4 and has_dice(view))
    friends.resign()
    finish_jobs(club.services)
    client, game = friends.ann.client, f"/games/{friends.ann.view['id']}"
    unrelated = client.post("/games").url.path
    moment = f"{game}/moments/{friends.ann.fetch()['turns'][0]['seq']}?then=on"

    def following():
        page = unescape(client.get(moment).raise_for_status().text)
        return set(re.findall(r'"(/games/\w+)"', page))

    assert following() == {game} != {unrelated}
    second = friends.bo.client.post(f"{game}/again").url.path
    assert following() == {second}
    friends.bo.client.post(f"/matches/{friends.match_id}/delete")
    assert following() == set()


def test_a_watcher_of_a_deleted_match_is_told_that(club):
    friends, watcher = friends_in(club), club.browser()
    friends.bo.client.post(f"/matches/{friends.match_id}/delete")
    assert "has deleted this match" in watcher.get(friends.link, headers=HTML).text
    friends.ann.client.post(f"/matches/{friends.match_id}/delete")
    assert "its match deleted" in watcher.get(friends.link, headers=HTML).text


@pytest.mark.full
def test_nothing_of_a_players_own_reaches_a_friend_a_watcher_or_a_reader(club):
    friends = friends_in(club)
    ann, secret = friends.ann.client, "Only Ann may read this"
    friends.until(lambda view: len(view["turns"]) == 16 and has_dice(view))
    own_game = ann.post("/games").url.path.rpartition("/")[2]
    invitation = invite(ann).rpartition("/")[2]
    friends.resign()
    finish_jobs(club.services)
    learner = club.services.access.learner(ann.cookies[club.cookie])
    card = club.services.mistakes.soonest(learner)[0]
    ann.post(f"/app/mistakes/{card}/notes", json={"note": secret}).raise_for_status()
    assert secret in ann.get("/backup").text
    report = ann.post(f"/matches/{friends.match_id}/share").text
    shared = re.search(r"/shared/[\w-]+", report)[0]
    game = f"{shared}/{friends.ann.view['id']}"
    steps = [f"/app{game}/{turn['seq']}" for turn in friends.ann.fetch()["turns"]]

    for other in (friends.bo.client, club.browser()):
        for path in ("/backup", "/mistakes", shared, game, *steps, *addresses(friends, "GET")):
            text = other.get(path, params=FROM_THE_START).text
            assert not [each for each in (secret, learner, own_game, invitation) if each in text]


def names_served(club, player, match_id, game_id):
    """Make a match's link, and find the names on its report, its study page and its cards."""
    shared = re.search(r"/shared/[\w-]+", player.post(f"/matches/{match_id}/share").text)[0]
    guest, game = club.browser(), f"{shared}/{game_id}"
    pages = [guest.get(path).raise_for_status().text for path in (shared, game)]
    cards = "".join(guest.get(f"/app{game}/{seq}").text for seq in range(12))
    return [set(re.findall("Annabel|Bobby", text)) for text in (*pages, cards)]


def test_a_link_names_a_friend_only_while_they_allow_watchers(club):
    ann, bo = club.browser(), club.browser()
    link = invite(ann, "Annabel")
    accept(bo, link, "Bobby", watchers="off")
    friends = Friends(link, ann, bo)
    friends.until(lambda view: len(view["turns"]) >= 6 and has_dice(view))
    friends.resign()
    finish_jobs(club.services)
    ids, leave = (
        (friends.match_id, friends.ann.view["id"]),
        f"/app/matches/{friends.match_id}/watchers",
    )
    assert names_served(club, ann, *ids) == [{"Annabel"}] * 3
    assert "Bobby" in ann.get(f"/matches/{friends.match_id}").text

    elsewhere = club.browser()
    elsewhere.post("/app/import", content=ann.get("/backup").content).raise_for_status()
    finish_jobs(club.services)
    (copy,) = elsewhere.get("/backup").json()["games"]
    assert names_served(club, elsewhere, copy["match_id"], copy["id"]) == [{"Annabel"}] * 3

    bo.post(leave, json={"is_allowed": True})
    assert names_served(club, ann, *ids) == [{"Annabel", "Bobby"}] * 3
    ann.post(leave, json={"is_allowed": False})
    assert names_served(club, bo, *ids) == [{"Bobby"}] * 3


def test_today_lists_the_games_that_wait_for_you(club):
    friends = friends_in(club)
    actor, other = friends.until(has_dice)
    assert "Waiting for you" in actor.client.get("/train").text
    assert "Their turn" in other.client.get("/train").text
    friends.resign()
    assert 'id="friends"' not in actor.client.get("/train").text


def test_afterwards_each_has_a_review_and_cards_of_their_own(club):
    friends = friends_in(club, coach="off")
    friends.until(lambda view: len(view["turns"]) == 12)
    friends.resign()
    finish_jobs(club.services)
    cards = []
    for player, other in ((friends.ann, "Bo"), (friends.bo, "Ann")):
        assert other in player.client.get(f"/games/{player.view['id']}/review").text
        cards.append(json.dumps(player.client.get("/backup").json()["cards"]))
    assert "[]" not in cards
    assert cards[0] != cards[1]


def test_the_seed_is_on_no_route_and_in_no_backup_until_the_end(club):
    friends = friends_in(club)
    friends.until(has_dice)
    with club.services.access.database.reading() as connection:
        seed = connection.scalar(select(games.c.seed))
    dice = f"/games/{friends.ann.view['id']}/dice"
    for client in (friends.ann.client, friends.bo.client, club.browser()):
        for path in ("/backup", *addresses(friends, "GET")):
            assert seed not in client.get(path, params=FROM_THE_START).text, path
    friends.resign()
    for player in (friends.ann, friends.bo):
        assert seed in player.client.get(dice).text


def test_a_backup_cannot_change_or_end_a_shared_game(club):
    friends = friends_in(club)
    friends.until(has_dice)
    backup = friends.bo.client.get("/backup").content
    friends.step()
    before = friends.ann.fetch()
    friends.bo.client.post("/app/import", content=backup).raise_for_status()
    assert friends.ann.fetch()["seq"] == before["seq"]
    assert len(rows(club)["games"]) == 1


@pytest.mark.parametrize("leaver", ["ann", "bo"])
@pytest.mark.parametrize("how", ["erase", "delete", "idle"])
@pytest.mark.full
def test_whoever_leaves_takes_their_name_and_leaves_the_game_whole(club, leaver, how):
    ann, bo = club.browser(), club.browser()
    link = invite(ann, "Annabel")
    accept(bo, link, "Boadicea")
    friends = Friends(link, ann, bo)
    friends.until(lambda view: len(view["turns"]) == 3)
    gone, keeper = (friends.ann, friends.bo) if leaver == "ann" else (friends.bo, friends.ann)
    name = keeper.view["seats"][gone.view["viewer"]]["name"]
    if how == "idle":
        club.clock.days_ahead = 31
        keeper.client.get("/train")
        assert IdleSweeper(club.services.access, timedelta(30)).sweep() == 1
    else:
        gone.client.post("/erase" if how == "erase" else f"/matches/{friends.match_id}/delete")
    club.services.jobs.wake()
    finish_jobs(club.services)

    view = keeper.fetch()
    assert (view["has_friend_left"], len(view["turns"])) == (True, 3)
    assert name not in str(rows(club))
    assert gone.client.get(friends.path).status_code == 404
    for path in (
        "/review",
        "/train",
        "/backup",
        f"/games/{view['id']}",
        f"/matches/{friends.match_id}",
    ):
        assert keeper.client.get(path, headers=HTML).status_code == 200, path


def test_names_stay_text(club):
    ann, bo, watcher = club.browser(), club.browser(), club.browser()
    link = invite(ann, MARKUP)
    pages = [bo.get(link).text, ann.get("/play").text]
    accept(bo, link, f"{MARKUP}2")
    friends = Friends(link, ann, bo)
    friends.until(lambda view: len(view["turns"]) == 4)
    pages += [watcher.get(link).text, ann.get("/train").text]
    friends.resign()
    finish_jobs(club.services)
    for path in ("/review", *addresses(friends, "GET")):
        reply = bo.get(path)
        if "text/html" in reply.headers["content-type"]:
            pages.append(reply.text)
    assert sum("&lt;b&gt;Zo" in page for page in pages) > 6
    assert not any("<b>Zo" in page for page in pages)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Ann", "Ann"),
        ("<i>{own}", "&lt;i&gt;{own}"),
        ("You Know Who It Is", "White"),
        ("Black Knight Errant", "White"),
    ],
)
def test_the_coach_calls_a_friend_by_name_unless_that_would_mislead(club, name, shown):
    friends = friends_in(club, name=name, coach="open")
    while True:
        friends.step()
        for turn in friends.bo.fetch()["turns"][-1:]:
            path = f"{friends.path}/turns/{turn['seq']}/advice"
            card = friends.bo.client.post(path, json={}).json()
            if card["side"] == "white" and card["is_error"]:
                assert f"{shown}&#39;s play" in card["html"]
                return
