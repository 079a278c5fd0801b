"""The game page while the engine is down, and once it is back."""

import pytest
from playwright.sync_api import expect

from goldpoint.engine.tasks import Priority
from goldpoint.rules.position import START
from harness.engines import FailingEngine
from harness.site import serve

pytestmark = pytest.mark.full


@pytest.fixture
def failing(engine):
    return FailingEngine(engine, *Priority)


@pytest.fixture
def site(tmp_path, failing):
    with serve(tmp_path, failing) as running:
        yield running


def test_the_move_stands_and_the_verdict_and_the_reply_follow(sit, failing):
    screen = sit(START, "31", then=["64"])
    screen.tap(8, 5, 6, 5)
    screen.primary.click()
    screen.says("The computer is late. The game is saved")
    assert screen.checkers("white")[5] == 2
    failing.failing.clear()
    screen.says("Black played 6-4")
    expect(screen.card).to_contain_text("Best")
    expect(screen.status).not_to_contain_text("late")


def test_two_players_go_on_and_both_get_their_verdicts(sit, failing):
    screen = sit(START, "31", then=["42"], mode="two_players")
    screen.tap(24, 20)
    screen.go_on()
    screen.says("The coach is late. White played 3-1. Black to roll.")
    assert screen.go_on() == "move"
    screen.tap(8, 4, 6, 4)
    assert screen.go_on() == "roll"
    failing.failing.clear()
    expect(screen.page.locator("#moves .sign")).to_have_text(["??", "✓"])
    expect(screen.status).to_have_text("Black played 4-2. White to roll.")
