"""Every route answers any legal position, however unlike a real game it is."""

from random import Random

import pytest

from goldpoint.formats.ids.gnubg import format_gnubg_id, format_position_id
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes
from harness.boards import scattered

REFUSALS = {"illegal_double"}


def any_id(chance):
    position, length = scattered(chance), chance.choice((0, 0, 1, 2, 7, 25))
    if chance.random() < 0.3:
        return format_position_id(position)
    scores = [chance.randrange(length) if length else 0 for _ in Side]
    cube = chance.choice((Cube(), Cube(), Cube(2, Side.WHITE), Cube(64, Side.BLACK)))
    crawford = cube == Cube() and scores.count(length - 1) == 1 and chance.random() < 0.5
    stakes = Stakes(cube, length, *scores, crawford, jacoby=not length and chance.random() < 0.5)
    return format_gnubg_id(Game(position, phase=Phase.ROLL, stakes=stakes))


def unanswered(client, position, roll, chance):
    """The routes that gave neither a result nor a refusal that the rules call for."""
    turn = {"position": position, "roll": str(roll)}
    plays = [play["notation"] for play in client.post("/api/v1/plays", json=turn).json()["plays"]]
    requests = {"danger": turn, "hint": turn, "cube": turn}
    if plays:
        requests["judge"] = turn | {"play": chance.choice(plays)}
        requests["compare"] = turn | {"plays": chance.choices(plays, k=2)}
    replies = {
        route: client.post(f"/api/v1/{route}", json=body) for route, body in requests.items()
    }
    return [
        (route, turn, reply.text)
        for route, reply in replies.items()
        if reply.status_code != 200 and reply.json()["error"]["code"] not in REFUSALS
    ]


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.full) for n in range(1, 9))]
)
def test_every_route_answers_random_positions(client, seed):
    chance = Random(seed)
    for _ in range(12):
        assert unanswered(client, any_id(chance), chance.choice(ROLLS), chance) == []
