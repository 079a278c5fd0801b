"""The move list, the graph and the table tell of the same marks."""

import html
import re

import pytest
from sqlalchemy import update

from goldpoint.rules.position import START, Side
from goldpoint.services.people.learners import PERSONAL
from goldpoint.store import tables
from goldpoint.store.play.seats import Seat
from goldpoint.store.review import reviews
from harness.site import reviewed, sit_down

BLUNDER, BEST = [(24, 3), (21, 1)], [(8, 3), (6, 1)]


def words(markup):
    return " ".join(html.unescape(re.sub("<.*?>", " ", markup, flags=re.DOTALL)).split())


def review_of(client, sitting):
    """Resign, and return the list's entries and the graph's errors by `seq`, and the table."""
    sitting.resign()
    reviewed(sitting.services, sitting.id)
    moves = "".join(client.get(f"/app/games/{sitting.id}").json()["rows"])
    page = client.get(f"/games/{sitting.id}/review").text
    entries = re.findall(r'<button data-seq="(\d+)".*?>(.*?)</button>', moves, re.DOTALL)
    marks = re.findall(r'#turn-(\d+)" class="error.*?" aria-label="(.*?)"', page)
    rows = re.findall(r'<tr id="(\w+)">(.*?)</tr>', page, re.DOTALL)
    return ({key: words(text) for key, text in found} for found in (entries, marks, rows))


def card_at(client, sitting, seq):
    return client.post(f"/app/games/{sitting.id}/turns/{seq}/advice").json()["spoken"]


@pytest.mark.full
def test_with_the_coach_off_both_sides_are_marked_once_the_game_is_over(client, services):
    services.learners.change_settings(PERSONAL, {"coach": False})
    sitting = sit_down(
        services, START, "31", then=["42", "65", "11", "21"], level=1, game_id="0" * 16
    )
    sitting.move(BLUNDER)
    while len(sitting.let_computer_play().turns) < 8:
        sitting.roll()
        sitting.move(sitting.hint().examined.verdict.best.moves)
    assert 'class="sign' not in "".join(client.get(f"/app/games/{sitting.id}").json()["rows"])
    entries, marks, rows = review_of(client, sitting)
    listed = {seq: text for seq, text in entries.items() if text.endswith("?")}
    assert listed.keys() == marks.keys()
    for side in Side:
        count = sum(text.startswith(side.title()) for text in listed.values())
        assert count > 0
        assert f" {count} in " in rows[side]


def test_a_mistake_made_with_help_is_marked_everywhere_and_scored_nowhere(client, services):
    sitting = sit_down(services, START, "31", mode="two_players")
    sitting.hint()
    sitting.move(BLUNDER)
    entries, marks, rows = review_of(client, sitting)
    assert entries == {"0": "White 3-1 24/20 ?? helped"}
    assert marks == {"0": "White's blunder with 3-1, turn 1: made with help, so not scored"}
    assert "not rated none, and 1 with help" in rows["white"]
    assert "not scored" in card_at(client, sitting, 0)


@pytest.mark.parametrize("is_second_made", [True, False])
def test_the_mark_of_a_first_try_opens_that_try(client, services, is_second_made):
    sitting = sit_down(services, START, "31", mode="two_players")
    sitting.move(BLUNDER)
    sitting.verdict(0)
    sitting.retry()
    if is_second_made:
        sitting.move(BEST)
    entries, marks, rows = review_of(client, sitting)
    assert entries.pop("0") == "White 3-1 24/20 ?? 1st try"
    assert entries == ({"2": "White 3-1 8/5 6/5 2nd try"} if is_second_made else {})
    assert marks == {"0": "White's blunder with 3-1, turn 1: the first try, which is scored"}
    assert "too few decisions to rank 1 in 1 decision" in rows["white"]
    assert re.match("Blunder 24/20.*first try", card_at(client, sitting, 0))


def test_names_follow_the_seats(client, services):
    seats = {Side.WHITE: Seat(level=5), Side.BLACK: Seat(PERSONAL)}
    sitting = sit_down(services, START, "31", turn=Side.BLACK, seats=seats)
    assert "Why did White play that?" in client.get(f"/games/{sitting.id}").text
    sitting.move(BLUNDER)
    _, marks, _ = review_of(client, sitting)
    assert marks == {"0": "Your blunder with 3-1, turn 1"}
    page = client.get(f"/games/{sitting.id}/review").text
    assert '"comparison">You rolled' in page
    assert "△ your mistake" in words(page)


def test_sums_that_counted_other_decisions_open_and_are_made_again(client, services):
    sitting = sit_down(services, START, "31", mode="two_players")
    sitting.move(BLUNDER)
    sitting.resign()
    reviewed(services, sitting.id)
    with services.access.database.writing() as connection:
        summary = reviews.find(connection, PERSONAL, sitting.id).summary
        summary["white"]["decisions"] = 2
        connection.execute(update(tables.reviews).values(summary=summary, edition="an older coach"))
    assert services.reviews.status(PERSONAL, sitting.id).is_stale
    client.get(f"/games/{sitting.id}/review").raise_for_status()
    reviewed(services, sitting.id)
    assert "1 in 1 decision" in client.get(f"/games/{sitting.id}/review").text
    assert not services.reviews.status(PERSONAL, sitting.id).is_stale
