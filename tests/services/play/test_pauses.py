import pytest

from goldpoint.rules.errors import IllegalError
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.pauses import pauses
from tests.support.site import set_up

BLUNDER, BEST = [(24, 3), (21, 1)], [(8, 3), (6, 1)]


def waits(services, game, moves, **settings):
    """Play, have it judged, and say whether the game then waits."""
    seq = services.games.table(PERSONAL, game).record.seq
    subject = services.coaching.subject(services.games.move(PERSONAL, game, seq, moves), seq)
    return pauses(subject.table, subject.turn, Settings(**settings))


@pytest.mark.parametrize(
    ("roll", "moves", "settings", "expected"),
    [
        ("31", BLUNDER, {}, True),
        ("31", BLUNDER, {"pause": "never"}, False),
        ("31", BLUNDER, {"coach": False}, False),
        ("31", BEST, {"pause": "inaccuracy"}, False),
        ("62", [(13, 6), (7, 2)], {}, False),
        ("62", [(13, 6), (7, 2)], {"pause": "inaccuracy"}, True),
    ],
)
def test_the_threshold_is_a_setting(services, roll, moves, settings, expected):
    assert waits(services, set_up(services, START, roll), moves, **settings) == expected


def test_there_is_one_more_try_and_the_first_is_scored(services):
    game = set_up(services, START, "31")
    waits(services, game, BLUNDER)
    before = services.games.take_back(PERSONAL, game, 1).record.game
    assert (before.position, str(before.roll)) == (START, "3-1")
    assert not waits(services, game, [(13, 3), (10, 1)])
    table = services.games.table(PERSONAL, game)
    assert [turn.scored.play.moves for turn in table.record.turns] == [tuple(BLUNDER)]
    with pytest.raises(IllegalError):
        services.games.take_back(PERSONAL, game, 3)


def test_a_play_cannot_be_taken_back_once_the_next_dice_are_known(services):
    game = set_up(services, START, "31", mode="two_players")
    waits(services, game, BLUNDER)
    services.games.roll(PERSONAL, game, 1)
    with pytest.raises(IllegalError):
        services.games.take_back(PERSONAL, game, 2)


def test_the_coach_does_not_nag(services, engine):
    game, paused = set_up(services, START, mode="two_players"), []
    for _ in range(14):
        seq = services.games.table(PERSONAL, game).record.seq
        now = services.games.roll(PERSONAL, game, seq).record.game
        plays = legal_plays(now.position, now.roll)
        chances = engine.evaluate(now.position, [play.result for play in plays], 1)
        worst = min(zip((each.equity for each in chances), plays, strict=True), default=None)
        paused.append(waits(services, game, worst[1].moves if worst else []))
    whites = paused[::2]
    assert sum(whites) >= 2
    assert all(sum(whites[turn : turn + 3]) <= 1 for turn in range(len(whites)))
