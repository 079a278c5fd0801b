import numpy as np
import pytest

from goldpoint.coach.ranker import GUESS, Forest, Ranker, RankerInput

# Two trees: one splits on the lead at 10, and the other is a single leaf.
FOREST = Forest(
    features=np.array(["blots", "lead"]),
    candidates=np.array(["race", "stay"]),
    roots=np.array([0, 3]),
    tested=np.array([1, 0, 0, 0]),
    limits=np.array([10, 0, 0, 0]),
    children=np.array([[1, 2], [1, 1], [2, 2], [3, 3]]),
    voted=np.array([[0, 1], [1, 0], [0, 1], [0, 1]]),
    votes=np.array([[0, 0], [1, 0], [1, 0], [0.5, 0.5]]),
)


@pytest.mark.parametrize(
    ("features", "race"), [({"lead": 11}, 0.75), ({"lead": 10}, 0.25), ({"blots": 20}, 0.25)]
)
def test_a_forest_averages_the_votes_of_the_leaves_that_it_reaches(features, race):
    assert FOREST.shares(features) == {"race": race, "stay": 1 - race}


def test_only_the_candidates_are_ranked_and_one_unknown_to_the_forest_comes_last():
    question = RankerInput({"lead": 20}, {"new": {}, "stay": {}})
    assert Ranker(FOREST, {GUESS: 1}).ranked(question) == ["stay", "new"]


def test_a_candidates_own_features_can_outweigh_the_guess():
    question = RankerInput({"lead": 20}, {"race": {"share": 0.1}, "stay": {"share": 0.9}})
    assert Ranker(FOREST, {GUESS: 1}).ranked(question) == ["race", "stay"]
    assert Ranker(FOREST, {GUESS: 1, "share": 2}).ranked(question) == ["stay", "race"]
