import re

import pytest

from goldpoint.coach.wording.ideas import teaching
from harness.puzzles import a_puzzle, answer_to, solve


@pytest.mark.parametrize("path", ["/play", "/learn", "/train", "/review"])
def test_each_place_marks_itself_among_the_four(client, path):
    links = re.findall(
        r'<a class="quiet" href="(/\w+)"( aria-current=page)?>', client.get(path).text
    )
    assert [address for address, _ in links] == ["/play", "/learn", "/train", "/review"]
    assert [address for address, is_here in links if is_here] == [path]


def test_the_front_page_welcomes_and_then_shows_today(client, services):
    assert "teach me" in client.get("/").text
    solve(services)
    assert client.get("/").url.path == "/train"


def test_a_puzzles_theme_is_hidden_until_it_is_answered(client):
    puzzle = a_puzzle(lambda each: each.principle == "pay-now")
    said, page = teaching("pay-now"), client.get(f"/puzzles/{puzzle.id}").text
    assert not any(words in page for words in (said.id, said.title, said.maxim, puzzle.answer))
    answer = {"kind": "moves", "moves": answer_to(puzzle)[0]}
    reply = client.post(f"/app/puzzles/{puzzle.id}", json=answer).json()
    assert reply["is_right"]
    assert "Theme: Pay now" in reply["card"]["spoken"]
    assert said.maxim in reply["card"]["spoken"]
    assert re.fullmatch(r"Rating \d+ \(\+\d+\)", reply["tally"])


def test_todays_round_shows_no_rating(client, services):
    solve(services)
    reply = client.get("/train/next")
    assert reply.url.path.startswith("/train/puzzles/")
    assert "1 of 5 done" in reply.text
    assert "rating" not in (reply.text + client.get("/train").text).lower()


@pytest.mark.parametrize(
    "path", ["/puzzles/nothing", "/puzzles/next?theme=%3Cb%3E", "/train/cards/x"]
)
def test_what_is_not_there_is_not_found(client, path):
    assert client.get(path).status_code == 404
