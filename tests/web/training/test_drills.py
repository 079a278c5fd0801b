"""Drills and a learner's own cards give true counts, come to an end, and lead on."""

import re

import pytest

from goldpoint.course.drills import DRILLS
from goldpoint.rules.position import START
from goldpoint.services.people.learners import PERSONAL
from harness.boards import board
from harness.site import sit_down
from tests.services.review.test_reviews import BROKEN, reviewed
from tests.web.training.test_course import answer

TWO_POINT = [[8, 6], [6, 4]]


def tally(page):
    return re.search(r'id="tally"[^>]*>(.*?)<', page.text)[1]


def following(client, page):
    return client.get(re.search('data-following="(.*?)"', page.text)[1])


@pytest.mark.parametrize(
    ("drill", "after"), [("count-shots", "Count the pips"), ("count-pips", "The opening book")]
)
def test_a_drill_counts_each_answer_at_once_and_ends_after_every_round(client, drill, after):
    for _ in range(2):
        page, counts = client.get(f"/course/{drill}"), []
        assert tally(page) == "0 of 5"
        for error in (0, 1, 0, 0, 0, 0):
            name = page.url.path.split("/")[-1]
            choice = DRILLS[drill].exercise(name).answer + error
            counts.append(answer(client, f"{drill}/{name}", choice=choice)["tally"])
            page = following(client, page)
        assert counts == ["1 of 5", "1 of 5", "2 of 5", "3 of 5", "4 of 5", "✓ 5 of 5"]
        assert all(
            words in page.text for words in (": done", f"Next:</small> {after}", "Another round")
        )
        assert client.get("/learn").text.count("✓ Done") == 1


@pytest.mark.full
def test_the_book_drill_ends_too(client):
    page = client.get("/course/book")
    for _ in range(21):
        name = page.url.path.split("/")[-1]
        answer(client, f"book/{name}", moves=DRILLS["book"].exercise(name).answer.moves)
        page = following(client, page)
    assert "The opening book: done" in page.text


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (TWO_POINT, "This is also a book play. It makes the 2 point. 24/18 18/14 is book too."),
        ([[24, 6], [18, 4]], "8/2 6/2 is book too. It makes the 2 point."),
        ([[13, 6], [6, 4]], "8/2 6/2 is book too."),
    ],
)
def test_the_book_drill_takes_both_plays_of_6_4_as_book(client, moves, words):
    assert words in answer(client, "book/64", moves=moves)["card"]["spoken"]


def test_the_hint_and_the_coach_take_both_plays_of_6_4_as_book(services, client):
    table = sit_down(services, START, "64")
    advice = f"/app/games/{table.id}/turns/0/advice"
    assert "8/2 6/2 is book too" in client.post(advice).json()["spoken"]
    table.move(TWO_POINT)
    assert "This is also a book play" in client.post(advice).json()["spoken"]


def test_finishing_one_principles_cards_leads_on_to_the_rest(services, client):
    missed_hit = board("24x2 13x5 8x3 6x5", "1x2 12x5 17 19x3 20x2 22x2")
    for position, roll, moves in (
        (START, "31", [(24, 3), (21, 1)]),
        (missed_hit, "61", [(13, 6), (8, 1)]),
    ):
        table = sit_down(services, position, roll, mode="two_players")
        table.move(moves)
        table.resign()
        reviewed(services, table.id)
    assert list(services.mistakes.counts(PERSONAL).values()) == [(1, 1), (1, 1)]
    page = client.get(f"/mistakes?idea={BROKEN}")
    assert tally(page) == "1 due"
    given = {"kind": "moves", "moves": [[8, 3], [6, 1]]}
    assert client.post(f"/app{page.url.path}?idea={BROKEN}", json=given).json()["tally"] == "0 due"
    page = following(client, page)
    assert "You still have 1 mistake due under other principles" in page.text
    assert "Nothing is due" not in page.text
    assert 'href="/mistakes">Go on with the rest' in page.text
