"""The server plays for the computer, as part of a page's stream."""

from concurrent.futures import ThreadPoolExecutor

from goldpoint.engine.tasks import Priority
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Phase
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from goldpoint.store.play.seats import Seat
from goldpoint.words.phrases import YOUR_PLAY
from harness.engines import FailingEngine, StalledEngine
from harness.games import Sitting
from harness.refusals import refused
from harness.site import sit_down

WHITE, BLACK = Side
BEST = [(8, 3), (6, 1)]


def test_it_replies_to_a_move_once_however_many_pages_follow_the_game(services):
    sitting = sit_down(services, START, "31")
    assert len(sitting.move(BEST).turns) == 1
    with ThreadPoolExecutor(3) as threads:
        records = [viewed.game.record for viewed in threads.map(Sitting.settled, [sitting] * 3)]
    assert records == [sitting.record] * 3
    assert len(sitting.record.turns) == 2


def test_a_move_is_acknowledged_while_the_engine_is_down_and_the_rest_follows(place, engine):
    failing = FailingEngine(engine, *Priority)
    with open_services(place, failing) as services:
        sitting = sit_down(services, START, "31")
        assert len(sitting.move(BEST).turns) == 1
        assert sitting.news()[-1].is_late
    with open_services(place, engine) as sitting.services:
        (verdict,) = (each.verdict for each in sitting.news() if each.verdict)
        assert verdict.examined.verdict.grade == "best"
        assert len(sitting.settled().game.record.turns) == 2


def test_nobody_acts_for_it(place, engine):
    stalled = StalledEngine(engine)
    with open_services(place, stalled) as services:
        sitting = sit_down(services, START, "31")
        sitting.move(BEST)
        doubled = sit_down(services, START, stakes="unlimited")
        doubled.cube(CubeAction.DOUBLE)
        undecided = sit_down(services, START, turn=BLACK, at=Stakes(Cube()), own_dice=True)
        for act in (
            sitting.roll,
            sitting.routine,
            lambda: doubled.cube(CubeAction.PASS),
            lambda: undecided.roll((3, 1)),
        ):
            with refused(IllegalError, "computer's turn"):
                act()
        stalled.released.set()


def test_its_dice_are_entered_once_it_has_chosen_not_to_double(services):
    sitting = sit_down(services, START, turn=BLACK, at=Stakes(Cube()), own_dice=True)
    assert sitting.viewed.awaits_computer
    viewed = sitting.settled()
    assert (viewed.awaits_computer, viewed.game.record.game.phase) == (False, Phase.ROLL)
    sitting.roll((3, 1))
    assert sitting.let_computer_play().turns[0].play.result.own[5] == 2


def test_nothing_depends_on_which_seat_is_the_learners(services):
    seats = {WHITE: Seat(level=5), BLACK: Seat(PERSONAL)}
    sitting = sit_down(services, START, "31", then=["42"], seats=seats)
    viewed = sitting.settled()
    assert (viewed.viewer.side, viewed.viewer.numbering(WHITE)) == (BLACK, BLACK)
    assert [viewed.is_coached(side) for side in Side] == [False, True]
    sitting.roll()
    sitting.move([(8, 4), (6, 2)])
    assert sitting.verdict(2).examined.name == YOUR_PLAY
    assert sitting.let_computer_play().turns[-1].side is WHITE
    assert sitting.resign().game.result.winner is WHITE


def test_the_verdict_on_a_double_waits_for_its_answer_at_the_same_screen(services):
    sitting = sit_down(services, START, mode="two_players", stakes="unlimited")
    sitting.cube(CubeAction.DOUBLE)
    assert sitting.viewed.verdicts_due == []
    sitting.cube(CubeAction.TAKE)
    assert sitting.viewed.verdicts_due == [0, 1]
