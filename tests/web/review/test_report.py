import re
from io import BytesIO

import pytest

from goldpoint.rules.position import Side
from goldpoint.services.people.learners import PERSONAL
from harness.site import finish_jobs
from tests.services.review.test_reviews import MATCH

WON = b"""1 point match

 Game 1
 Ann : 0                          Bo : 0
  1) 31: 24/20                    66: 24/18 24/18 13/7 13/7
      Wins 1 point
"""


def last_chance(client, services, data, side):
    """Where the line of the chance of winning the match ends, in percent."""
    services.imports.add(PERSONAL, BytesIO(data), side)
    finish_jobs(services)
    report = client.get(re.search('href="(/matches/\\w+)"', client.get("/review").text)[1]).text
    x, y = re.search('<polyline points="([^"]*)"', report)[1].split()[-1].split(",")
    assert float(x) == 100
    return 100 - float(y)


@pytest.mark.parametrize(("side", "chance"), [(Side.WHITE, 100), (Side.BLACK, 0)])
def test_a_finished_matchs_graph_ends_at_its_result(client, services, side, chance):
    assert last_chance(client, services, WON, side) == chance


def test_an_unfinished_matchs_graph_ends_in_doubt(client, services):
    assert 40 < last_chance(client, services, MATCH, Side.WHITE) < 80
