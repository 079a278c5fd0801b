"""This module kills a real server in the middle of play, again and again."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import httpx

from goldpoint.rules.actions import Opened
from goldpoint.rules.dice import Roll
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play import dice
from goldpoint.services.play.reading import find_game
from goldpoint.store.database import Database
from harness.player import Player
from harness.processes import has_ended, new_client, serving, wait_until

PLAYERS = 3
_SHOWN_BY_VERDICTS = {"revision", "rows", "paused_for", "awaits_server", "awaits_review"}
"""These fields of a view change with no action, as the coach or a review stores verdicts."""


def survive(place, kills, seed):
    """Kill a server `kills` times, assert that no acknowledged turn is lost, and count them."""
    chance, acknowledged = random.Random(seed), {}
    players = [Player(None, f"{seed} {number}") for number in range(PLAYERS)]
    for kills_left in range(kills, -1, -1):
        with serving(place) as server, ExitStack() as stack:
            for player in players:
                player.client = stack.enter_context(new_client(server.url))
                _resume(player)
            if not kills_left:
                for view in acknowledged.values():
                    found = players[0].client.get(f"/app/games/{view['id']}").json()
                    assert_nothing_lost(view, found)
                break
            with ThreadPoolExecutor(PLAYERS) as threads:
                playing = [threads.submit(_play, player, acknowledged) for player in players]
                time.sleep(chance.uniform(0.3, 1.5))
                children = server.children()
                server.process.kill()
            for each in playing:
                each.result()
            wait_until(lambda children=children: all(map(has_ended, children)))
    _check_dice(place, acknowledged)
    return sum(len(view["turns"]) for view in acknowledged.values())


def _resume(player):
    if player.view is None:
        player.start()
    found = player.fetch()
    assert found["revision"] >= player.acknowledged
    assert_nothing_lost(player.view, found)
    player.view = found


def _play(player, acknowledged):
    with suppress(httpx.TransportError):
        while True:
            try:
                player.start() if player.view["phase"] == "over" else player.step()
            finally:
                acknowledged[player.view["id"]] = player.view


def assert_nothing_lost(before, after):
    """Assert that a game's view after a crash holds all that it did before.

    The server may have saved a command that it did not live to acknowledge, or played on.
    """
    played = len(before["turns"])
    assert after["turns"][:played] == before["turns"]
    if after["seq"] == before["seq"]:
        changed = [part for part in before if after[part] != before[part]]
        assert set(changed) <= _SHOWN_BY_VERDICTS, changed
        assert before["awaits_review"] or not after["awaits_review"], "a review's marks were lost"
    else:
        assert after["seq"] > before["seq"]
        assert not before["dice"] or after["turns"][played]["dice"] == before["dice"]


def _check_dice(place, game_ids):
    """Assert that every throw is the sealed one, so that a crash never caused a new roll."""
    with closing(Database(place)) as database, database.reading() as connection:
        for game in (find_game(connection, PERSONAL, game_id) for game_id in game_ids):
            for number, throw in enumerate(game.record.throws, 1):
                sealed = dice.throw(game.seed, number)
                if isinstance(throw, Opened):
                    assert throw == Opened(*sealed)
                else:
                    assert throw.roll == Roll.of(*sealed)
