import json
import re
import socket

import pytest

from harness.processes import new_client, run, serving
from tests.services.review.test_reviews import MATCH


def test_serve_resumes_the_game_after_a_restart(tmp_path):
    with serving(tmp_path) as server, new_client(server.url) as client:
        assert client.get("/healthz").status_code == 200
        path = client.post("/games", data={"mode": "two_players"}).url.path
        client.post(f"/app{path}/commands", json={"kind": "roll", "seq": 0}).raise_for_status()
        rolled = client.get(f"/app{path}").json()
    assert rolled["dice"]
    with serving(tmp_path) as server, new_client(server.url) as client:
        assert client.get("/").url.path == path
        assert client.get(f"/app{path}").json() == rolled


def test_hint_prints_the_board_and_the_best_plays():
    finished = run("hint", "4HPwATDgc/ABMA", "31")
    assert finished.returncode == 0
    assert "167 pips" in finished.stdout
    assert "8/5 6/5 makes your 5 point" in finished.stdout
    assert re.search(r"Play.*\n *8/5 6/5", finished.stdout)


def test_hint_sets_the_plan_and_each_reason_with_its_maxim_apart():
    printed = run("hint", "hufgAhIc38ABIg", "63").stdout
    assert re.search(r"\n\nPlan: .+\n(\n.+\n.+\n){2}", printed)


def test_review_rates_both_players_and_explains_their_mistakes(tmp_path):
    path = tmp_path / "club.mat"
    path.write_bytes(MATCH)
    ann, bo = json.loads(run("review", str(path), "--json").stdout)["players"]
    assert (ann["name"], ann["decisions"], bo["decisions"]) == ("Ann", 2, 3)
    assert {error["best"] for error in ann["worst"]} == {"8/5 6/5", "No double"}
    printed = run("review", str(path)).stdout
    assert "makes your 5 point" in printed
    assert "Keep the cube until you are a clear favourite." in printed
    assert printed.count("(too few decisions to rank)") == 2


def test_hint_answers_a_pending_double():
    finished = run("hint", "XGID=-b----E-C---eE---c-e----B-:0:0:1:D:2:1:0:7:10")
    assert "Match to 7, X 2, O 1. The cube is on 1" in finished.stdout
    assert "For O: Take." in finished.stdout
    assert "This is an easy take. O would win" in finished.stdout
    assert "Take with one win in four" in finished.stdout


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["hint", "nonsense", "31"], "Position ID"),
        (["hint", "4HPwATDgc/ABMA"], "give a roll"),
        (["serve", "--host", "0.0.0.0"], "add --shared"),
    ],
)
def test_a_failure_is_one_line_on_standard_error(arguments, words):
    finished = run(*arguments)
    assert (finished.returncode, finished.stdout) == (1, "")
    assert words in finished.stderr
    assert finished.stderr.count("\n") == 1


def test_a_port_that_was_asked_for_and_is_busy_is_an_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        finished = run("serve", "--port", port, "--data-dir", str(tmp_path), "--no-browser")
    assert finished.returncode == 1
    assert f"port {port}" in finished.stderr
