"""Someone who plays at random over HTTP, with the requests that the game page sends."""

import random


def next_command(view, chance):
    """For a game that is not over."""
    command = {"kind": "roll", "seq": view["seq"]}
    if view["phase"] != "opening" and view["turn"] == view["computer"]:
        return command | {"kind": "computer"}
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
        self.view = None

    @property
    def path(self):
        return f"/app/games/{self.view['id']}"

    def start(self):
        reply = self.client.post("/games", data=self.options, follow_redirects=False)
        assert reply.status_code == 303, reply.text
        self.view = self.client.get(f"/app{reply.headers['location']}").raise_for_status().json()
        return self

    def fetch(self):
        return self.client.get(self.path).raise_for_status().json()

    def send(self, command):
        """The verdict, if the command gets one."""
        reply = self.client.post(f"{self.path}/commands", json=command)
        view = reply.raise_for_status().json()
        turns = self.view["turns"][: view["turns_omitted"]] + view["turns"]
        self.view = view | {"turns": turns, "turns_omitted": 0, "verdict": None, "moves": None}
        return view["verdict"]

    def step(self):
        return self.send(next_command(self.view, self.chance))

    def reach_own_dice(self):
        while not self.view["graph"]:
            self.step()
        return self
