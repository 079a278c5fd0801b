"""The cube stops at its limit, and the score stays true however high it goes."""

from pathlib import Path

import pytest

from goldpoint.formats.matches.match_file import read_match
from harness.backups import load, saved
from harness.history import damaged_games, listed_games
from harness.player import Player
from harness.site import finish_jobs

WHITE_OWNS = "XGID=-b----E-C---eE---c-e----B-:{cube}:1:1:00:0:0:0:0:{limit}"
EARLIER = Path(__file__).parent / "high_cube_backup_6.json"
"""From a release with no limit: a game that was resigned with the cube on 65,536."""


def command(player, kind):
    return {"kind": kind, "seq": player.view["seq"]}


def test_two_players_stop_at_the_limit(client, services):
    services.jobs.close()
    position = WHITE_OWNS.format(cube=9, limit=10)
    player = Player(client, mode="two_players", position=position).start()
    for kind in "double", "take", "roll":
        player.send(command(player, kind))
    while player.view["graph"] or player.is_waiting:
        player.step()
    assert player.view["cube"]["refusal"].startswith("The cube has reached its limit of 1,024")
    reply = client.post(f"{player.path}/commands", json=command(player, "double"))
    assert (reply.status_code, player.fetch()["cube"]["value"]) == (422, 1024)


def test_a_score_past_any_id_is_carried_into_the_next_game(client, services):
    services.jobs.close()
    position = WHITE_OWNS.format(cube=15, limit=15)
    player = Player(client, mode="two_players", position=position).start()
    player.send(command(player, "resign"))
    score = player.view["score"]
    following = client.post(f"/games/{player.view['id']}/again", follow_redirects=False)
    assert client.get(f"/app{following.headers['location']}").json()["score"] == score
    assert sum(score.values()) == 32768
    exported = client.get(f"/games/{player.view['id']}/match.mat").content
    assert read_match(exported).games[0].scored == 32768


def test_a_game_from_before_the_limit_opens_whole(client, services):
    assert load(services, EARLIER.read_bytes()) == 2
    finish_jobs(services)
    _, first = listed_games(services)
    assert (first.points, first.is_reviewed, damaged_games(services)) == (65536, True, [])
    for address in f"/games/{first.id}", f"/games/{first.id}/study", "/mistakes":
        assert client.get(address).status_code == 200
    assert read_match(client.get(f"/games/{first.id}/game.mat").content).games[0].scored == 65536
    assert len(saved(services)["games"]) == 2


@pytest.mark.parametrize(("cube", "limit"), [(10, 10), (3, 3), (15, 15)])
def test_no_double_is_advised_at_an_ids_limit(client, cube, limit):
    position = WHITE_OWNS.format(cube=cube, limit=limit)
    error = client.post("/api/v1/cube", json={"position": position}).json()["error"]
    assert error["code"] == "illegal_double"
    assert f"limit of {2**limit:,}" in error["message"]
