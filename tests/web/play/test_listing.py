"""A page that is sent only what has changed still has the whole list, with every mark."""

from random import Random

import pytest

from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.choices import choices
from goldpoint.services.wiring import open_services
from goldpoint.web.board.moves import move_list
from goldpoint.web.play.game import GameViews
from harness.player import Player, next_command


@pytest.fixture
def services(place, engine):
    with open_services(place, engine, new_seed=lambda: "0" * 64) as opened:
        yield opened


class ListingPage:
    """Two players at one screen, whose rows are drawn as by one stream that never ends."""

    def __init__(self, client, services):
        self.player = Player(client, mode="two_players", stakes="unlimited").start()
        self.services, self.chance = services, Random(1)
        self.views, self.rows, self.rows_sent = GameViews(), [], 0

    def coach(self, is_on):
        self.player.client.post("/app/settings", json={"coach_white": is_on, "coach_black": is_on})

    def play_to(self, seq):
        while self.player.view["seq"] < seq:
            command = next_command(self.player.view, self.chance)
            if self.player.view["paused_for"] and self.chance.random() < 0.5:
                command["kind"] = "retry"
            self.player.send(command)
            self.draw()
            self.player.hear()
            self.draw()

    def draw(self):
        viewed = self.services.games.log.view(PERSONAL, self.player.view["id"])
        view = self.views.next_view(viewed)
        self.rows = self.rows[: view.rows_omitted] + view.rows
        self.rows_sent += len(view.rows)
        assert "".join(self.rows) == move_list(viewed.game.record, choices(viewed))
        return "".join(self.rows)


@pytest.mark.full
def test_the_rows_that_are_sent_make_the_whole_list_and_few_are_sent_again(client, services):
    page = ListingPage(client, services)
    page.coach(True)
    page.play_to(70)
    assert "1st try" in page.draw()
    assert page.player.view["other_choices"]
    assert page.rows_sent <= 6 * len(page.rows)
    services.jobs.close()
    page.player.send({"kind": "resign", "seq": page.player.view["seq"]})
    assert page.draw()


def test_earlier_rows_come_again_when_their_marks_change(client, services):
    page = ListingPage(client, services)
    page.coach(False)
    page.play_to(30)
    page.coach(True)
    assert page.draw().count('class="sign') == 0
    first = page.player.view["turns"][0]["seq"]
    client.post(f"{page.player.path}/turns/{first}/advice").raise_for_status()
    assert page.draw().count('class="sign') == 1
    page.coach(False)
    assert page.draw().count('class="sign') == 0
