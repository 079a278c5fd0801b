"""A finished game's result, in words."""

from dataclasses import replace

import pytest

from goldpoint.rules.actions import Forfeited
from goldpoint.rules.position import START, Side
from goldpoint.web.play.game import GameViews
from harness.site import sit_down


@pytest.mark.parametrize(("loser", "name"), [(Side.WHITE, "You"), (Side.BLACK, "Black")])
def test_a_forfeit_is_not_told_as_a_game_worth_the_whole_match(services, loser, name):
    viewed = sit_down(services, START, "31", stakes="match", length=7).viewed
    game = replace(viewed.game, record=viewed.game.record.after(Forfeited(loser)))
    view = GameViews().next_view(replace(viewed, game=game))
    assert view.outcome.detail == f"{name} forfeited the match."
