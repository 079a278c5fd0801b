import html
import re
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest
from markupsafe import Markup

from goldpoint.coach.ideas import taught
from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.wording.ideas import teaching
from goldpoint.course.illustrations import Illustration, illustrations
from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.position import START
from goldpoint.web.training.twin_boards import twin_boards
from harness.loop import awaited
from tools.coach.illustrate import Fit, fit_of


def test_the_index_links_to_every_principle_and_names_every_kind_of_game(client):
    page = client.get("/learn/principles").text
    assert [name for name in taught() if f'href="/learn/{name}"' not in page] == []
    assert [kind for kind in Kind if f'id="kind-{kind}"' not in page] == []


@pytest.mark.parametrize("name", taught())
@pytest.mark.full
def test_a_principles_position_shows_it(name):
    assert fit_of(name, illustrations()[name]) > Fit.NONE


def words_of(client, name):
    page = client.get(f"/learn/{name}").text
    assert page.count("data-diagram=") == 2
    return Markup(page).striptags()


def test_a_page_with_a_what_if_shows_the_change(client):
    words = words_of(client, "play-to-the-score")
    assert "What one change does" in words
    assert "Suppose there were no score" in words


def test_a_play_with_no_what_if_is_shown_beside_the_worse_one(client, monkeypatch):
    shown = Illustration(position=format_position_id(START), roll="3-1", played="24/20")
    monkeypatch.setitem(illustrations(), "five-point", shown)
    words = words_of(client, "five-point")
    assert "Better: 8/5 6/5" in words
    assert "Worse: 24/20" in words
    assert "24/20 wins about" in words


def test_a_cube_choice_with_no_what_if_is_shown_beside_the_worse_one(services):
    example = awaited(services.illustrations.example("one-win-in-four"))
    better, worse = twin_boards(replace(example, comment=replace(example.comment, what_if=None)))
    assert {better.choice, worse.choice} == {"Take", "Pass"}
    assert better.diagram.picture == worse.diagram.picture
    assert better.diagram.cube != worse.diagram.cube
    assert (better.text, worse.text.startswith("This would be a")) == (example.reason, True)


def test_a_position_that_does_not_show_the_principle_is_left_off_its_page(client, monkeypatch):
    monkeypatch.setitem(illustrations(), "five-point", illustrations()["take-checkers-off"])
    page = client.get("/learn/five-point").text
    assert teaching("five-point").maxim in Markup(page).striptags()
    assert "data-diagram=" not in page


@pytest.mark.parametrize("name", ["five-point", "play-to-the-score", "one-win-in-four"])
def test_a_page_has_the_maxim_both_sides_of_it_and_two_boards(client, name):
    page, said = client.get(f"/learn/{name}").text, teaching(name)
    words = Markup(page).striptags()
    assert all(text in words for text in (said.maxim, said.holds, said.fails))
    assert page.count("data-diagram=") == 2
    assert f'href="/learn/principles#{said.lesson}"' in page


def link_of(client, name, label):
    return html.unescape(re.search(f'href="([^"]+)">{label}', client.get(f"/learn/{name}").text)[1])


def test_the_analysis_board_opens_on_the_worse_play(client):
    query = urlsplit(link_of(client, "let-them-crash", "Analyse it")).query
    assert parse_qs(query)["play"] == [illustrations()["let-them-crash"].played]


def test_the_lesson_opens_at_the_exercise_on_the_principle_if_there_is_one(client):
    address = link_of(client, "pay-now", "Lesson")
    assert address == "/course/pay-now-or-later/blots-at-home"
    assert "To pay now is" in client.get(address).text
    assert link_of(client, "let-them-crash", "Lesson") == "/course/timing"


def test_an_unknown_principle_is_not_found(client):
    assert client.get("/learn/no-such-thing").status_code == 404
