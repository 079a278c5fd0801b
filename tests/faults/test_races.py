import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from harness.player import Player, next_command
from harness.postgres import fresh_database
from harness.processes import new_client, serving, wait_until


@pytest.fixture
def tabs():
    """One browser's tabs on two shared servers, which start together on an empty database."""
    with ExitStack() as stack, ThreadPoolExecutor(2) as threads:
        place = stack.enter_context(fresh_database())
        servers = threads.map(stack.enter_context, [serving(place, "--shared") for _ in range(2)])
        first, second = (stack.enter_context(new_client(server.url)) for server in servers)
        first.get("/")
        second.cookies = first.cookies
        yield first, second


def together(*actions):
    start = threading.Barrier(len(actions))

    def released(action):
        start.wait()
        return action()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(released, actions))


@pytest.mark.full
def test_two_servers_racing_on_one_game_keep_one_history(tabs):
    players = [Player(tab, seed) for seed, tab in enumerate(tabs)]
    together(*(player.start for player in players))
    # Even the very first writes of the browser made one learner, who has both games.
    players[1].client = tabs[0]
    assert players[1].fetch()
    players[1].client, players[1].view = tabs[1], players[0].view
    contested = 0
    for _ in range(24):
        commands = [next_command(player.view, player.chance) for player in players]
        together(*(lambda p=p, c=c: p.send(c) for p, c in zip(players, commands, strict=True)))
        if commands[0]["kind"] == "move":
            cards = together(*(player.hear for player in players))
            (turn,) = (t for t in players[0].view["turns"] if t["seq"] == commands[0]["seq"])
            made = [[step["origin"], step["die"]] for step in turn["steps"]]
            assert made in [command["moves"] for command in commands]
            contested += commands[0] != commands[1]
            assert cards[0]["pictures"] == cards[1]["pictures"]
        # Both servers play for the computer too.
        together(*(player.hear for player in players))
        assert players[0].view == players[1].view == players[0].fetch()
    assert contested

    game = f"/games/{players[0].view['id']}"
    resignation = {"kind": "resign", "seq": players[0].view["seq"]}
    together(*(lambda p=p: p.send(resignation) for p in players))
    following = together(*(lambda tab=tab: tab.post(f"{game}/again").url.path for tab in tabs))
    assert following[0] == following[1] != game
    wait_until(lambda: tabs[1].get(f"/app{game}/review").json()["is_done"])
    assert tabs[0].get(f"{game}/review").text == tabs[1].get(f"{game}/review").text
