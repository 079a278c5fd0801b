import pytest

from goldpoint.formats.ids.gnubg import format_gnubg_id
from goldpoint.rules.game import Game
from goldpoint.rules.position import NACKGAMMON
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.store.play.starts import decode_start, encode_start


@pytest.mark.parametrize("scores", [(0, 0), (32767, 5), (32771, 0), (3, 2**70)])
@pytest.mark.parametrize("jacoby", [False, True])
def test_a_start_keeps_any_score(scores, jacoby):
    start = Game(NACKGAMMON, stakes=Stakes(Cube(), 0, *scores, jacoby=jacoby))
    assert decode_start(encode_start(start)) == start


@pytest.mark.parametrize("tail", [":1", ":1:2:3", ":-1:40000", ":a:b"])
def test_damaged_scores_are_refused(tail):
    with pytest.raises(ValueError, match=r"unpack|Impossible|invalid literal"):
        decode_start(format_gnubg_id(Game()) + tail)
