import pytest

from goldpoint.rules.errors import IllegalError
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from harness.boards import LEADING
from harness.site import sit_down

BLUNDER, BEST = [(24, 3), (21, 1)], [(8, 3), (6, 1)]


def waits(sitting, moves):
    """Play, have it judged, and say whether the game then waits."""
    seq = sitting.record.seq
    sitting.move(moves)
    is_nudged = sitting.verdict(seq).occasion == "nudge"
    assert is_nudged == bool(sitting.settled().paused_turn)
    return is_nudged


@pytest.mark.parametrize(
    ("roll", "moves", "settings", "expected"),
    [
        ("31", BLUNDER, {}, True),
        ("31", BLUNDER, {"pause": "never"}, False),
        ("31", BLUNDER, {"coach": False}, False),
        ("31", BEST, {"pause": "inaccuracy"}, False),
        ("32", [(8, 3), (13, 2)], {}, False),
        ("32", [(8, 3), (13, 2)], {"pause": "inaccuracy"}, True),
    ],
)
def test_the_threshold_is_a_setting(services, roll, moves, settings, expected):
    services.learners.change_settings(PERSONAL, settings)
    sitting = sit_down(services, START, roll)
    assert waits(sitting, moves) == expected
    assert len(sitting.record.turns) == (1 if expected else 2)


def test_the_twin_board_is_left_out_of_a_nudge_and_comes_with_the_verdict(services):
    sitting = sit_down(services, LEADING.position, "61", at=LEADING.stakes, mode="two_players")
    assert waits(sitting, [(22, 6), (16, 1)])
    assert sitting.verdict(0).comment.what_if is None
    sitting.play_on()
    assert sitting.verdict(0).comment.what_if


def test_there_is_one_more_try_and_the_first_is_scored(services):
    sitting = sit_down(services, START, "31", mode="two_players")
    waits(sitting, BLUNDER)
    before = sitting.retry().game
    assert (before.position, str(before.roll)) == (START, "3-1")
    assert not waits(sitting, [(13, 3), (10, 1)])
    assert [turn.scored.play.moves for turn in sitting.record.turns] == [tuple(BLUNDER)]
    with pytest.raises(IllegalError):
        sitting.retry()


def test_a_play_cannot_be_taken_back_once_the_next_dice_are_known(services):
    sitting = sit_down(services, START, "31", mode="two_players")
    waits(sitting, BLUNDER)
    sitting.roll()
    with pytest.raises(IllegalError):
        sitting.retry()


@pytest.mark.parametrize("mode", ["computer", "two_players"])
def test_a_pause_and_its_end_outlive_a_restart(place, engine, mode):
    with open_services(place, engine) as services:
        sitting = sit_down(services, START, "31", mode=mode)
        assert waits(sitting, BLUNDER)
    with open_services(place, engine) as sitting.services:
        assert sitting.settled().paused_turn
        sitting.play_on()
    with open_services(place, engine) as sitting.services:
        assert not sitting.settled().paused_turn
        assert sitting.verdict(0).occasion == "verdict"


def test_switching_the_coach_off_ends_a_pause(services):
    sitting = sit_down(services, START, "31")
    assert waits(sitting, BLUNDER)
    services.learners.change_settings(PERSONAL, {"coach": False})
    assert len(sitting.settled().game.record.turns) == 2


def test_the_coach_does_not_nag(services, evaluator):
    sitting, paused = sit_down(services, START, mode="two_players"), []
    for _ in range(14):
        now = sitting.roll().game
        plays = legal_plays(now.position, now.roll)
        chances = evaluator.evaluate([play.result for play in plays], 1)
        worst = min(zip((each.equity for each in chances), plays, strict=True), default=None)
        paused.append(waits(sitting, worst[1].moves if worst else []))
    whites = paused[::2]
    assert sum(whites) >= 2
    assert all(sum(whites[turn : turn + 3]) <= 1 for turn in range(len(whites)))
