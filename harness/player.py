"""Someone who plays at random over HTTP, with the requests that the game page sends."""

import random


def next_command(view, chance):
    """For a game that is not over, and does not await the server."""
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


class Player:
    """`view` is the last state of the game that the server acknowledged."""

    def __init__(self, client, seed=0, **options):
        self.client, self.chance, self.options = client, random.Random(seed), options
        self.view, self.judged = None, -1

    @property
    def path(self):
        return f"/app/games/{self.view['id']}"

    def start(self):
        reply = self.client.post("/games", data=self.options, follow_redirects=False)
        assert reply.status_code == 303, reply.text
        self.view = self.client.get(f"/app{reply.headers['location']}").raise_for_status().json()
        self.judged = -1
        return self

    def fetch(self):
        return self.client.get(self.path).raise_for_status().json()

    @property
    def is_waiting(self):
        return self.view["awaits_server"] or bool(self.view["paused_for"])

    def send(self, command):
        reply = self.client.post(f"{self.path}/commands", json=command)
        self._take(reply.raise_for_status().json())

    def hear(self):
        """Wait for news, and return the verdict if it is one."""
        known = {"seq": self.view["seq"], "judged": self.judged}
        news = self.client.get(f"{self.path}/news", params=known).raise_for_status().json()
        self._take(news["game"])
        if news["verdict"]:
            self.judged = news["verdict"]["seq"]
        return news["verdict"]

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
        self.view = view | {"turns": turns, "turns_omitted": 0}
