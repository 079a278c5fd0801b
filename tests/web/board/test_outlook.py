import html
import re

import pytest

ASKED = {"position": "4HPwATDgc/ABMA", "roll": "31", "better": "8/5 6/5", "worse": "24/20"}


def words(client, **more):
    return html.unescape(client.get("/app/outlook", params=ASKED | more).json()["html"])


def test_the_sides_are_named_for_the_reader(client):
    assert "Your 5 point is made" in words(client, you="white")
    assert "White's 5 point is made" in words(client, you="black")
    assert "Black's 5 point is made" in words(client, mover="black")


def test_the_columns_say_which_play_is_better_and_which_was_made(client):
    def headings(**more):
        return re.findall("<figcaption><small>(.*?)<", words(client, **more))

    assert headings() == ["Better play", "Weaker play"]
    assert headings(you="white", played="worse") == ["Better play", "Your play"]
    assert headings(you="black", played="better") == ["White's play (better)", "Weaker play"]


def test_bars_share_a_scale_and_say_when_the_shorter_is_the_better(client):
    sheet = words(client, you="white")
    assert len(set(re.findall(r"about \d+ in (\d+)", sheet))) == 1
    for_the_better = sheet.split("In favour of")[0].split('class="what"')[1:]
    figures = [map(int, re.findall(r"about (\d+) in", row)[:2]) for row in for_the_better]
    is_shorter = [better < worse for better, worse in figures]
    assert ["less often is better for you" in row for row in for_the_better] == is_shorter
    assert set(is_shorter) == {True, False}


def test_its_link_opens_a_page_with_the_same_figures_for_anyone(client):
    sheet = words(client, you="white")
    page = html.unescape(client.get(re.search('data-address="(.*?)"', sheet)[1]).text)
    figures = re.compile(r"After .*?, about \d+ in \d+")
    assert figures.findall(page) == figures.findall(sheet) != []
    assert "White's 5 point is made" in page


def test_it_names_no_play_but_the_two_that_it_is_given(client):
    assert "8/5 6/5" not in words(client, better="13/9")


@pytest.mark.parametrize(
    "fault",
    [{"position": "x"}, {"roll": "77"}, {"worse": "24/1"}, {"better": "<b>"}, {"you": "me"}],
)
def test_bad_input_is_refused_with_a_reason(client, fault):
    reply = client.get("/app/outlook", params=ASKED | fault)
    assert 400 <= reply.status_code < 500
    assert reply.json()["error"]["message"]
