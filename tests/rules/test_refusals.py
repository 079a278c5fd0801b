import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldpoint.formats.ids.gnubg import parse_position_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Stage, turn_graph
from goldpoint.rules.position import BAR, OFF, START
from goldpoint.rules.refusals import Cause, Refusal, obstacles, refuse_move, refuse_pick
from goldpoint.words.refusals import no_move_sentence, refusal_template
from harness.boards import board, examples, positions, rolls, stage, vectors
from harness.refusals import refusal_sentence

PLACES = range(OFF, BAR + 1)
BY = "by two or more opposing checkers"
PICK = None

# The turn, the move tried, the cause, the points marked, and the sentence.
CASES = [
    (
        stage(START, "31"),
        (12, PICK),
        (Cause.NOT_YOURS, (12,)),
        "The checker on the 12 point is your opponent's, not yours.",
    ),
    (
        stage(START, "31"),
        (BAR, 22),
        (Cause.NO_CHECKER, (BAR,)),
        "You have no checker on the bar.",
    ),
    (
        stage(board("3x2"), "31"),
        (OFF, PICK),
        (Cause.BORNE_OFF, (OFF,)),
        "A checker that has been borne off stays off for the rest of the game.",
    ),
    (
        Stage(START, ()),
        (8, PICK),
        (Cause.NO_DICE_LEFT, ()),
        "You have no dice left to play this turn.",
    ),
    (
        stage(board("bar 13"), "31"),
        (13, PICK),
        (Cause.ON_BAR, (BAR,)),
        "You are on the bar, and every checker there must enter before any other move.",
    ),
    (
        stage(board("barx2"), "31"),
        (BAR, 21),
        (Cause.ON_BAR, (BAR,)),
        "You are on the bar, and every checker there must enter before any other move.",
    ),
    (
        stage(board("bar", "19x2"), "61"),
        (BAR, 19),
        (Cause.ENTRY_BLOCKED, (19,)),
        f"You cannot enter with a 6, because the 19 point is blocked {BY}.",
    ),
    (
        stage(board("bar", "19x2 24x2"), "61"),
        (BAR, PICK),
        (Cause.ENTRY_BLOCKED, (19, 24)),
        f"You cannot enter with a 6 or a 1, because the 19 and 24 points are blocked {BY}.",
    ),
    (
        stage(START, "51"),
        (24, 19),
        (Cause.LANDING_BLOCKED, (19,)),
        f"You cannot move a 5 from the 24 point, because the 19 point is blocked {BY}.",
    ),
    (
        stage(START, "41"),
        (24, 19),
        (Cause.LANDING_BLOCKED, (19,)),
        f"You cannot move a 4 and a 1 from the 24 point, because the 19 point is blocked {BY}.",
    ),
    (
        stage(board("bar", "17x2"), "44"),
        (BAR, 17),
        (Cause.LANDING_BLOCKED, (17,)),
        f"You cannot move two 4s from the bar, because the 17 point is blocked {BY}.",
    ),
    (
        stage(board("13 8", "10x2 12x2"), "31"),
        (13, 9),
        (Cause.STOPS_BLOCKED, (10, 12)),
        "The checker must stop after each die on its way to the 9 point, "
        "and it cannot stop after a 3 or a 1: the way is blocked on the 10 and 12 points.",
    ),
    (
        stage(START, "66"),
        (24, 6),
        (Cause.STOPS_BLOCKED, (12,)),
        "The checker must stop after each die on its way to the 6 point, "
        "and it cannot stop after a 6: the way is blocked on the 12 point.",
    ),
    (
        stage(START, "31"),
        (8, 11),
        (Cause.WRONG_WAY, ()),
        "Checkers move from high numbers to low, so this one cannot go from the 8 point "
        "to the 11 point.",
    ),
    (
        stage(START, "31"),
        (13, 8),
        (Cause.NO_SUCH_DIE, ()),
        "From the 13 point to the 8 point is a move of 5, but you have a 3 and a 1 to play.",
    ),
    (
        stage(board("5", "20x2"), "11"),
        (5, OFF),
        (Cause.NO_SUCH_DIE, ()),
        "From the 5 point to the tray is a move of 5, but you have four 1s to play.",
    ),
    (
        stage(START, "66"),
        (24, OFF),
        (Cause.NOT_ALL_HOME, (24, 13, 8)),
        "You cannot bear off until all your checkers are home on points 1 to 6, "
        "and you are still on the 24, 13 and 8 points.",
    ),
    (
        stage(board("9 3", "20x2"), "43"),
        (3, PICK),
        (Cause.NOT_ALL_HOME, (9,)),
        "You cannot bear off with a 4 or a 3 until all your checkers are home on points 1 to 6, "
        "and you are still on the 9 point.",
    ),
    (
        stage(board("6x2 2", "20x2"), "43"),
        (2, PICK),
        (Cause.HIGHER_FIRST, (6,)),
        "A 4 or a 3 is too big to bear off from the 2 point while you are still further back, "
        "on the 6 point.",
    ),
    (
        stage(board("3x2", "20x2"), "22"),
        (3, OFF),
        (Cause.HIGHER_FIRST, (3,)),
        "The checker would stop on the 1 point, and a 2 is too big to bear off from there "
        "while you are still further back, on the 3 point.",
    ),
    (
        stage(board("6x2 3", "2x2"), "41"),
        (3, PICK),
        (Cause.HIGHER_FIRST, (6,)),
        "That checker cannot move: a 1 is blocked on the 2 point, "
        "and a 4 is too big while you are still on the 6 point.",
    ),
    (
        stage(board("13 9", "7x2 3x2 2x2"), "61"),
        (9, 8),
        (Cause.PLAY_BOTH, (13,)),
        "You must play both dice if you can, and the 1 from the 9 point would leave the 6 "
        "unplayable.",
    ),
    (
        stage(board("24", "13x2"), "65"),
        (24, 19),
        (Cause.PLAY_LARGER, (24,)),
        "Only one die can be played, so it must be the larger: the 6.",
    ),
]


@pytest.mark.parametrize(("turn", "move", "expected", "sentence"), CASES)
def test_each_cause_has_its_marks_and_sentence(turn, move, expected, sentence):
    origin, target = move
    refusal = refuse_pick(turn, origin) if target is PICK else refuse_move(turn, origin, target)
    assert (refusal.cause, refusal.points) == expected
    assert refusal_sentence(refusal, origin, target or OFF) == sentence


def test_the_cases_cover_every_cause_that_the_board_can_find():
    covered = {cause for _, _, (cause, _), _ in CASES}
    assert set(Cause) - covered == {Cause.ROLL_FIRST, Cause.UNFINISHED}


def test_causes_that_are_about_the_turn_have_sentences_too():
    assert refusal_template(Refusal(Cause.ROLL_FIRST)) == "Roll the dice first, then move."
    assert refusal_template(Refusal(Cause.UNFINISHED, (4, 4))) == "You still have two 4s to play."


def test_a_template_leaves_the_move_to_be_filled_in():
    assert refusal_template(refuse_move(stage(START, "31"), 13, 8)) == (
        "From {origin} to {target} is a move of {pips}, but you have a 3 and a 1 to play."
    )


def reachable(graph, node, origin):
    """Where the checker on `origin` can get to by the graph's edges."""
    targets = set()
    for step, following in graph[node]:
        if step.origin == origin:
            targets |= {step.target} | reachable(graph, following, step.target)
    return targets


def assert_explains(refusal, node, origin, target):
    sentence = refusal_sentence(refusal, origin, target)
    assert re.fullmatch(r"[A-Z][^{}.]+\.", sentence)
    assert not re.search(r"\b(0|25) point|  ", sentence)
    assert set(refusal.dice) <= set(node.dice)
    if refusal.cause in (Cause.ENTRY_BLOCKED, Cause.LANDING_BLOCKED, Cause.STOPS_BLOCKED):
        assert refusal.points
        assert all(map(node.position.is_blocked, refusal.points))


def assert_refusals_mirror_the_graph(graph, node):
    for origin in PLACES:
        allowed = reachable(graph, node, origin)
        refusal = refuse_pick(node, origin)
        assert (refusal is None) == bool(allowed)
        if refusal:
            assert_explains(refusal, node, origin, OFF)
        for target in PLACES if node.position.own[origin] else [OFF]:
            refusal = refuse_move(node, origin, target)
            assert (refusal is None) == (target in allowed)
            if refusal:
                assert_explains(refusal, node, origin, target)


@examples(200)
@given(positions, rolls, st.data())
def test_a_move_is_refused_exactly_when_the_turn_graph_lacks_it(position, roll, data):
    graph = turn_graph(position, roll)
    nodes = list(graph)
    assert_refusals_mirror_the_graph(graph, nodes[0])
    assert_refusals_mirror_the_graph(graph, data.draw(st.sampled_from(nodes)))


@pytest.mark.parametrize("kind", ["both-dice", "larger-die", "bear-off-contact"])
def test_refusals_mirror_the_graph_where_the_rare_rules_bite(kind):
    for line in vectors("plays"):
        if line["kind"] == kind:
            node = stage(parse_position_id(line["position"]), line["roll"])
            graph = turn_graph(node.position, Roll.parse(line["roll"]))
            assert_refusals_mirror_the_graph(graph, node)


@pytest.mark.parametrize(
    ("turn", "name", "sentence"),
    [
        (
            stage(board("bar 13", "19x2 24x2"), "61"),
            None,
            "You cannot enter with a 6 or a 1: the 19 and 24 points are blocked.",
        ),
        (
            stage(board("bar 3", "19x2"), "66"),
            "Black",
            "Black cannot enter with a 6: Black's 19 point is blocked.",
        ),
        (
            stage(board("13 8", "7x2 2x2"), "66"),
            None,
            "You cannot play a 6: the 7 and 2 points are blocked.",
        ),
        (
            stage(board("6 3", "1x2"), "55"),
            None,
            "You cannot play a 5: the 1 point is blocked, "
            "and bearing off must wait for the checkers further back.",
        ),
        (
            stage(board("13", "7x2 8x2"), "65"),
            None,
            "You cannot play a 6 or a 5: the 7 and 8 points are blocked.",
        ),
        (Stage(START, ()), None, "You have nothing left to play."),
        (stage(board(""), "21"), "Black", "Black has nothing left to play."),
    ],
)
def test_a_turn_with_no_move_says_why(turn, name, sentence):
    assert not turn.steps()
    assert no_move_sentence(turn, name) == sentence


def test_the_opponent_hears_of_a_blocked_point_in_their_own_numbers():
    sentence = no_move_sentence(stage(board("bar", "19x2 20x2"), "65"), "Black", to_opponent=True)
    assert sentence == "Black cannot enter with a 6 or a 5: your 6 and 5 points are blocked."


def test_every_turn_with_no_move_names_the_points_in_the_way():
    for line in vectors("plays"):
        if not line["plays"]:
            turn = stage(parse_position_id(line["position"]), line["roll"])
            assert obstacles(turn)
            assert all(str(point) in no_move_sentence(turn) for point in obstacles(turn))
