import pytest

from goldpoint.formats.ids.gnubg import format_id
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.errors import IllegalError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import CUBE_LIMIT, Cube, Stakes
from harness.refusals import refused

XGID = "XGID=-b----E-C---eE---c-e----B-:{cube}:1:1:00:0:0:0:{length}:{limit}"


def owning(value, **more):
    return Game(phase=Phase.ROLL, stakes=Stakes(Cube(value, Side.WHITE), **more))


def test_nobody_doubles_a_cube_at_the_limit():
    assert Record.of(owning(512)).after(CubeAction.DOUBLE).game.phase is Phase.DOUBLED
    with refused(IllegalError, "reached its limit of 1,024"):
        Record.of(owning(1024)).after(CubeAction.DOUBLE)


def test_a_game_on_record_may_have_gone_past_the_limit_but_goes_no_further():
    record = Record.of(owning(32768), [CubeAction.DOUBLE, CubeAction.TAKE])
    assert record.game.stakes.cube == Cube(65536, Side.BLACK)
    assert record.cube_turns[0].game.may_double
    assert not record.game.stakes.may_double(Side.BLACK)
    assert record.game.stakes.following(0, 65536).cube_limit == CUBE_LIMIT


@pytest.mark.parametrize(
    ("cube", "length", "limit", "may_double"),
    [
        (3, 0, 3, False),
        (2, 0, 3, True),
        (10, 0, 10, False),
        (10, 0, 12, True),
        (15, 0, 64, False),
        (9, 0, 0, True),
        (10, 0, 0, False),
        (2, 25, 2, False),
    ],
)
def test_an_xgid_names_its_own_limit(cube, length, limit, may_double):
    game = parse_id(XGID.format(cube=cube, length=length, limit=limit))
    assert game.may_double is may_double
    assert parse_id(format_xgid(game)) == game


@pytest.mark.parametrize("write", [format_id, format_xgid])
def test_an_id_that_cannot_hold_the_cube_or_score_spoils_no_other_field(write):
    game = owning(2**20, white_score=2**15 + 3, black_score=2**16, jacoby=True)
    assert parse_id(write(game)) == owning(2**15, jacoby=True)
