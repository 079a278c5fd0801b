import json

import pytest

from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.position import START
from harness.processes import run


@pytest.mark.full
def test_the_plays_of_a_roll_are_ranked_with_their_errors():
    reply = json.loads(run("rollout", format_position_id(START), "31", "--json").stdout)
    best, second = reply["options"][:2]
    assert (best["name"], reply["is_clear"]) == ("8/5 6/5", True)
    assert best["equity"] > second["equity"] + 0.1
    assert 0 < best["error"] <= 0.005


def test_a_bad_position_is_refused_in_a_sentence():
    refused = run("rollout", "nonsense", "31")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert refused.stderr.startswith("goldpoint: ")
