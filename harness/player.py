"""This module plays at random over HTTP, with the requests that the game page sends."""

import json
import random


def next_command(view, chance):
    """Choose a random command, in a game that is not over and does not await the server."""
    command = {"kind": "roll", "seq": view["seq"]}
    if view["paused_for"]:
        return command | {"kind": "play_on"}
    if not view["graph"]:
        return command
    nodes, moves = view["graph"]["nodes"], []
    node = nodes[0]
    while node["edges"]:
        edge = chance.choice(node["edges"])
        moves.append([edge["origin"], edge["die"]])
        node = nodes[edge["to"]]
    return command | {"kind": "move", "moves": moves}


def events(reply):
    """Yield each event of a stream."""
    for line in reply.iter_lines():
        if line.startswith("data:"):
            yield json.loads(line.removeprefix("data:"))


def brief_news(client, path, seq=0, judged=-1):
    """List the news that a page is given until nothing more is due in its game."""
    known = {"seq": seq, "judged": judged, "brief": True}
    heard = list(events(client.get(f"{path}/news", params=known).raise_for_status()))
    assert not [event for event in heard if "error" in event], heard
    return [event for event in heard if event["kind"] == "news"]


class Player:
    """A `Player` plays over HTTP. `view` is the game as the server last acknowledged it."""

    def __init__(self, client, seed=0, **options):
        self.client, self.chance, self.options = client, random.Random(seed), options
        self.view, self.judged, self.acknowledged = None, -1, 0

    @property
    def path(self):
        return f"/app/games/{self.view['id']}"

    def start(self):
        reply = self.client.post("/games", data=self.options, follow_redirects=False)
        assert reply.status_code == 303, reply.text
        self.view = self.client.get(f"/app{reply.headers['location']}").raise_for_status().json()
        self.judged, self.acknowledged = -1, 0
        return self

    def fetch(self):
        return self.client.get(self.path).raise_for_status().json()

    @property
    def is_waiting(self):
        return self.view["awaits_server"] or bool(self.view["paused_for"])

    def send(self, command):
        reply = self.client.post(f"{self.path}/commands", json=command)
        self.acknowledged = reply.raise_for_status().json()["revision"]
        self.view = self.fetch()

    def hear(self):
        """Take in all the news that is due, and return the last verdict in it, if any."""
        verdict = None
        for news in brief_news(self.client, self.path, self.view["seq"], self.judged):
            self._take(news["game"])
            verdict = news["verdict"] or verdict
        self.judged = verdict["seq"] if verdict else self.judged
        return verdict

    def step(self):
        if self.view["awaits_server"]:
            self.hear()
        else:
            self.send(next_command(self.view, self.chance))

    def reach_own_dice(self):
        while not self.view["graph"]:
            self.step()
        return self

    def _take(self, view):
        turns = self.view["turns"][: view["turns_omitted"]] + view["turns"]
        rows = self.view["rows"][: view["rows_omitted"]] + view["rows"]
        self.view = view | {"turns": turns, "turns_omitted": 0, "rows": rows, "rows_omitted": 0}
