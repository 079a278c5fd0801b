"""A page that is sent only the recent choices still has the whole list, with every mark."""

from random import Random

import pytest

from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.choices import choices
from goldpoint.services.wiring import open_services
from goldpoint.web.board.moves import move_list
from goldpoint.web.play.past import other_choices
from harness.player import next_command


@pytest.fixture
def services(place, engine):
    with open_services(place, engine, new_seed=lambda: "0" * 64) as opened:
        yield opened


class ListingPage:
    """Two players at one screen, so that nothing changes between a reply and its check."""

    def __init__(self, client, services):
        self.client, self.services, self.chance = client, services, Random(1)
        form = {"mode": "two_players", "stakes": "unlimited"}
        reply = client.post("/games", data=form, follow_redirects=False)
        self.path, self.sendings = f"/app{reply.headers['location']}", 0
        self._take(client.get(self.path).json())

    def coach(self, is_on):
        self.client.post("/app/settings", json={"coach_white": is_on, "coach_black": is_on})

    def send(self, command):
        tag = {"older": self.older["tag"]}
        reply = self.client.post(f"{self.path}/commands", params=tag, json=command)
        self._take(reply.raise_for_status().json())

    def hear(self, judged=10**6):
        known = {"seq": self.view["seq"], "judged": judged, "older": self.older["tag"]}
        self._take(self.client.get(f"{self.path}/news", params=known).json()["game"])

    def play_to(self, seq):
        while self.view["seq"] < seq:
            command = next_command(self.view, self.chance)
            if self.view["paused_for"] and self.chance.random() < 0.5:
                command["kind"] = "retry"
            self.send(command)
            self.hear(judged=command["seq"] - 1)

    def _take(self, view):
        self.view = view
        if view["older"]:
            self.older, self.sendings = view["older"], self.sendings + 1
        viewed = self.services.games.log.view(PERSONAL, view["id"])
        record, listed = viewed.game.record, choices(viewed)
        assert self.older["moves"] + view["moves"] == move_list(record, listed)
        others = other_choices(viewed.viewer, listed, {turn.seq for turn in record.turns})
        held = self.older["other_choices"] + view["other_choices"]
        assert held == [each.model_dump(mode="json") for each in others]


def test_the_parts_make_the_whole_list_and_the_older_is_seldom_sent(client, services):
    page = ListingPage(client, services)
    page.coach(True)
    page.play_to(70)
    assert "1st try" in page.older["moves"]
    assert page.older["other_choices"]
    assert page.sendings <= 5
    assert page.view["moves"].count('class="row"') < page.older["moves"].count('class="row"')
    services.jobs.close()
    page.send({"kind": "resign", "seq": page.view["seq"]})
    assert page.older["moves"] == ""


def test_the_older_part_comes_again_when_its_marks_change(client, services):
    page = ListingPage(client, services)
    page.coach(False)
    page.play_to(30)
    page.coach(True)
    page.hear()
    assert page.older["moves"].count('class="sign') == 0
    first = client.get(page.path).json()["turns"][0]["seq"]
    client.post(f"{page.path}/turns/{first}/advice").raise_for_status()
    page.hear()
    assert page.older["moves"].count('class="sign') == 1
    page.coach(False)
    page.hear()
    assert page.older["moves"].count('class="sign') == 0
