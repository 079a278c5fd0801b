"""What the coach's cards say of shots, of numbers and of the book."""

import pytest

from goldpoint.coach.positions.shots import danger
from goldpoint.rules.position import START
from goldpoint.rules.stakes import Cube, Stakes
from harness.site import sit_down


def ask(client, sitting, topic, play=None):
    path = f"/app/games/{sitting.id}/turns/0/{topic}"
    return client.post(path, params={"play": play} if play else {}).raise_for_status().json()


def show_me(client, services, **options):
    sitting = sit_down(services, START, "41", **options)
    played = sitting.move([(6, 4), (24, 1)]).turns[0].play
    return played, ask(client, sitting, "replies", "6/2 24/23")


def test_show_me_tells_the_rolls_that_can_hit_from_those_that_would(client, services):
    played, card = show_me(client, services, own_dice=True)
    grid = card["html"].split("</figure>")[0]
    can, would = danger(played.result).total, grid.count(' hits"')
    assert (can, grid.count("could hit but")) == (36, can - would)
    assert 0 < would < can
    assert f"36 can hit, {would} would" in grid
    assert f"After your play, 36 of 36 rolls can hit, and {would} would." in card["spoken"]
    assert {picture["viewer"] for picture in card["pictures"].values()} == {"white"}


def test_with_two_players_show_me_has_the_numbers_of_whoever_replies(client, services):
    pictures = show_me(client, services, mode="two_players")[1]["pictures"]
    assert {(each["mover"], each["viewer"]) for each in pictures.values()} == {("black", "black")}
    assert pictures["best 6-6"]["caption"].startswith("After White's 24/23 13/9, Black could")
    assert all(each["caption"].endswith("shows Black's numbers.") for each in pictures.values())


@pytest.mark.parametrize("roll", ["31", "52", "64", "43"])
@pytest.mark.parametrize("stakes", [Stakes(Cube(), 7), Stakes(Cube(), 7, 5, 6, True)])
def test_a_matchs_first_hint_is_the_book_play_or_says_why_not(client, services, roll, stakes):
    spoken = ask(client, sit_down(services, START, roll, at=stakes), "advice")["spoken"]
    is_book = "This is the book play" in spoken or "This is also a book play" in spoken
    assert is_book != ("no account of a match score" in spoken)


def test_the_hint_names_the_book_play_that_it_passes_over(client, services):
    spoken = ask(client, sit_down(services, START, "52", stakes="match"), "advice")["spoken"]
    assert "The book play, 13/11 13/8, is sound too." in spoken
