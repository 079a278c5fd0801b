import pytest

from goldpoint.coach.positions.kinds import Kind, kind_of
from goldpoint.rules.position import START
from harness.boards import board

HOLDING = board("20x2 13x4 8x3 6x4 5x2", "12x2 17x4 19x5 21x2 22x2")


@pytest.mark.parametrize(
    ("position", "kind"),
    [
        (START, Kind.OPENING),
        (board("24x2 13x3 8x2 6x4 5x2 4x2", "1x2 12x3 17x2 19x4 20x2 21x2"), Kind.MIDDLE_GAME),
        (board("24x2 13x3 8x2 6x4 3x2 1x2", "bar 4 12x5 17x3 19x5"), Kind.BLITZ),
        (
            board("23x2 13x3 8x2 7x2 6x4 5x2", "2x2 12x3 17x2 18x2 19x4 20x2"),
            Kind.PRIME_AGAINST_PRIME,
        ),
        (HOLDING, Kind.HOLDING_GAME),
        (board("24x2 22x2 13x4 8x3 6x4", "12x2 16x2 17x3 18x2 19x4 20x2"), Kind.BACK_GAME),
        (board("24 13x6 8x3 6x5", "1x2 12x5 17x3 19x5"), Kind.ONE_CHECKER_BACK),
        (board("16 13x2 8x2 7x2 6x3 5x3 4x2", "bar 22x3 23x3 24x3"), Kind.CONTAINING),
        (board("6x3 5x3 4x3 3x2 2x2 1x2", "bar 22x3 23x3 24x3"), Kind.BEARING_IN),
        (board("7x2 6x4 5x4 4x3 3x2", "1x2 19x3 20x3 21x3 22x4"), Kind.BEARING_IN),
        (board("13x2 8x3 6x10", "23x3 24x3"), Kind.SAVING_THE_GAMMON),
        (board("13x5 6x10", "14x5 19x10"), Kind.RACE),
        (board("6x5 5x5 4x5", "19x15"), Kind.BEAR_OFF),
    ],
)
def test_the_kind_of_game(position, kind):
    assert kind_of(position) is kind
