"""Games from a set-up board, forfeits and lone positions, from the upload to the export."""

import pytest

from goldpoint.formats.matches.mat_writer import format_mat
from goldpoint.formats.matches.match_file import read_match
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import NACKGAMMON, Side
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.transfer.colours import turned
from goldpoint.services.wiring import open_services
from harness.backups import load
from harness.boards import board
from harness.history import damaged_games, listed_games
from harness.matches import SAMPLES, random_record
from harness.site import finish_jobs

LATE = board("6x3 5x2 2", "19x2 20x2 23")
RECORDS = {
    "owned cube": random_record(
        1, Game(LATE, Side.BLACK, Phase.ROLL, stakes=Stakes(Cube(2, Side.BLACK), 7, 1, 3))
    ),
    "given dice": random_record(2, Game(LATE, Side.WHITE, Phase.MOVE, Roll(2, 1))),
    "Nackgammon": Record.of(Game(NACKGAMMON), random_record(3, Game(NACKGAMMON)).actions[:8]),
    "forfeit": read_match((SAMPLES / "galaxyforfeit.txt").read_bytes()).games[-1].record,
    "high score": random_record(
        4, Game(LATE, phase=Phase.ROLL, stakes=Stakes(Cube(), 0, 40000, 3))
    ),
}


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("name", RECORDS)
@pytest.mark.full
def test_a_game_is_reviewed_backed_up_and_exported(client, services, new_place, engine, name, side):
    record = RECORDS[name]
    data = format_mat(("Ann", "Bo"), [record]).encode()
    assert client.post(f"/app/import?side={side}", content=data).json()["queued"] == 1
    finish_jobs(services)
    (game,) = listed_games(services)
    assert game.is_reviewed
    for page in "review", "study":
        assert client.get(f"/games/{game.id}/{page}").status_code == 200
    with open_services(new_place(), engine) as other:
        assert load(other, client.get("/backup").content) == 1
        assert not damaged_games(other)
        exported = other.exports.as_mat(PERSONAL, game.id, False).encode()
    assert read_match(exported).games[0].record == (record if side == "white" else turned(record))
    assert "already" in client.post("/app/import", content=exported).json()["message"]


@pytest.mark.parametrize(
    "data",
    [(SAMPLES / "position.sgf").read_bytes(), b"4HPhATCwZ/ABMA:cAmrACAACAAE"],
    ids=["SGF", "ID"],
)
def test_a_position_opens_on_the_analysis_board(client, services, data):
    address = client.post("/app/import", content=data).json()["opens"]
    assert client.get(address).status_code == 200
    set_up = client.get(f"/app{address}").json()
    wanted = client.get("/app/analysis", params={"position": "4HPhATCwZ/ABMA:cAmrACAACAAE"}).json()
    assert set_up == wanted
    assert not listed_games(services)
