"""The coach's reasons for the cube: textbook cases, and every claim recounted in seeded games."""

import pickle
import random
from dataclasses import replace
from inspect import signature
from itertools import count, islice

import pytest

from goldpoint.coach.cube_reasons import cube_principle, explain_cube
from goldpoint.coach.cube_reasons.claims import claims
from goldpoint.coach.cube_reasons.commentary import cube_comment
from goldpoint.coach.cube_reasons.decision import CubeFacts
from goldpoint.coach.cube_reasons.features import chore_count, chores
from goldpoint.coach.cube_reasons.market import market_losers
from goldpoint.coach.cube_reasons.principles import CUBE_PRINCIPLES
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.wording.voice import Voice
from goldpoint.engine.protocol import CUBE_DEPTH, GLANCE
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.side_names import BLACK, WHITE, person
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.words.catalogue import say
from goldpoint.words.phrases import YOU
from harness import recount
from harness.boards import board
from harness.sparring import engine, turns
from tests.coach.true_cube_claims import (
    CLAIMS,
    FEATURES,
    FIGURES,
    Scene,
    choice_of,
    home,
    left,
    near,
)

UNLIMITED = Stakes(Cube())
JACOBY = Stakes(Cube(), jacoby=True)
VOICES = Voice(YOU, BLACK), Voice(WHITE, YOU), Voice(person("Ann"), person("Bo"))

START = "24x2 13x5 8x3 6x5", "1x2 12x5 17x3 19x5"
LEVEL_RACE = "9x2 8x2 7x2 6x3 5x3 4x3", "16x2 17x2 18x2 19x3 20x3 21x3"
GOOD_RACE = "8x2 7x2 6x4 5x3 4x2 3x2", "16 17x2 18x2 19x4 20x3 21x3"
WON_RACE = "7x2 6x4 5x3 4x2 3x2 2x2", "16x2 17x2 18x2 19x3 20x3 21x3"
BLITZ = "24x2 13x3 8x2 6x2 3x2 1x2 5x2", "barx2 12x4 17x3 19x4 20x2"
EARLY_BLITZ = "24x2 13x4 8x2 6x3 4x2 2x2", "bar 1 12x4 17x4 19x5"
CLOSED_OUT = "9 8 7 6x2 5x2 4x2 3x2 2x2 1x2", "barx3 12x4 17x3 19x5"
PRIMED = "13x3 8x2 7x2 6x3 5x3 4x2", "1x2 12x3 17x3 19x4 20x3"
HOLDING = "13x4 8x3 7x2 6x4 4x2", "5x2 12x2 17x2 19x3 20x2 21x2 22x2"
FAR_HOLDING = "13x3 8x3 7x2 6x3 4x2 3x2", "5x2 12x2 17x2 19x3 20x2 21x2 22x2"
NO_THREATS = "24x2 13x4 8x2 6x4 5x3", "1x2 12x5 17x3 19x5"
BACK_GAME = "13x2 9x2 8x3 7x2 6x3 5x3", "1x2 3x2 12x4 17x2 19x3 20x2"
OUTPLAYED = "24x2 13x5 8x3 6x5", "5x2 12x3 17x2 19x3 20x3 21x2"
PRIME_WITH_TWO_BACK = "24x2 13x2 8x2 7x2 6x3 5x2 4x2", "1x2 12x3 17x3 19x3 20x2 21x2"
DEEP_BLITZ = "24x2 13x3 8x2 6x2 5x2 3x2 1x2", "bar 2 12x3 17x3 19x5 20x2"
BADLY_TIMED = "13x2 10x2 8x3 7x2 6x3 5x3", "1x2 3x2 18 19x2 20x2 21x2 22x2 23x2"
STRAGGLERS = "13 9 6x3 5x3 3x3 2x2 1x2", "4x2 12x2 17x2 19x3 20x2 21x2 22x2"
LATE_CLOSE_OUT = "8 7 6x3 5x2 4x2 3x2 2x2 1x2", "bar 22x2 23x2 24x2"
CONTAINED = "13 10 9 7x2 6x2 5x2 4x2 3x2 2x2", "1 23x5 24x9"
GAMMONISH = "24x2 13x3 8 6x3 5x2 4x2 3x2", "bar 1 12x4 17x3 19x5 21"
SLIGHT_LEAD = "11 9 6x3 5x3 4x3 3x2 2x2", "13 15 19x3 20x3 21x3 22x2 23x2"


def match(mover_away, opponent_away, cube=1):
    owner = Side.WHITE if cube > 1 else None
    return Stakes(Cube(cube, owner), 15, 15 - mover_away, 15 - opponent_away)


def verdict_of(game, depth=CUBE_DEPTH):
    return CubeVerdict.advised(game, engine().cube(game.position, game.movers_stakes, depth))


def textbook(checkers, stakes=UNLIMITED, phase=Phase.ROLL):
    return verdict_of(Game(board(*checkers), phase=phase, stakes=stakes))


def check_claims(scene, message):
    """Asserts that a sentence, its figures and everything inside it are true."""
    claim = CLAIMS[message.key.removeprefix("cube.")]
    named = signature(claim).parameters
    given = {k: v for k, v in message.arguments.items() if k in named or "given" in named}
    assert claim(scene, **given), message
    for name, value in message.arguments.items():
        if isinstance(value, tuple):
            side = scene.it if name in ("resources", "weaknesses") else scene.me
            assert value, message
            for phrase in value:
                is_true = FEATURES[phrase.key.removeprefix("cube.feature.")]
                assert is_true(scene, side, **phrase.arguments), phrase
        elif name in named or name == "rolls":
            continue
        elif isinstance(value, Message):
            check_claims(scene, value)
        else:
            assert near(value, FIGURES[name](scene)), (name, message)


def is_edit(name, given, old, new):
    """Whether a twin differs from the board as its sentence says."""
    if name.startswith(("opponent", "anchor")):
        old, new = old.turned, new.turned
    if old.theirs != new.theirs:
        return False
    match name.removeprefix("mover_").removeprefix("opponent_"):
        case "nearer":
            return old.pips - new.pips == given["pips"]
        case "roll_fewer":
            return left(old) - left(new) == 2
        case "cleared":
            return (
                new.last < old.last
                and new.checkers(1, 6) - old.checkers(1, 6) == old.mine[old.last] == given["count"]
            )
        case "wall_opened":
            return old.row(12)[0] not in new.made()
        case "anchor":
            return bool(new.made(18, 21)) and not old.made(18, 21)
        case "home_point":
            return home(new) == home(old) + 1
    return old.state == new.state


def check_what_if(verdict, what_if):
    """Asserts that the twin is as described, and that a full search makes the choice named."""
    twin, message = what_if.game, what_if.message
    old, new = recount.Board(*verdict.game.position), recount.Board(*twin.position)
    name = message.key.removeprefix("cube.what_if.")
    assert is_edit(name, message.arguments, old, new), message
    changed = (
        p
        for p in range(1, 25)
        if (old.mine[p], old.theirs[25 - p]) != (new.mine[p], new.theirs[25 - p])
    )
    assert what_if.points == tuple(changed)
    assert sum(new.mine) == sum(new.theirs) == 15
    assert not any(new.mine[p] and new.theirs[25 - p] for p in range(1, 25))
    is_plain = name in ("unlimited", "no_jacoby")
    assert twin.stakes == (Stakes(verdict.game.stakes.cube) if is_plain else verdict.game.stakes)
    choice = choice_of(verdict_of(twin).values, verdict.is_answer)
    assert choice != choice_of(verdict.values, verdict.is_answer)
    assert message.arguments["outcome"].key == f"cube.outcome.{choice}"


def checked(verdict):
    """The explanation, once all that it says has been proved."""
    explanation, scene = explain_cube(verdict, engine()), Scene(verdict)
    assert explanation.principle == cube_principle(verdict, engine())
    assert 1 <= len(explanation.reasons) <= 3
    messages = [reason.message for reason in explanation.reasons]
    for message in messages:
        check_claims(scene, message)
    assert explanation.reasons[0].principle == explanation.principle
    answer = CubeVerdict.advised(replace(verdict.game, phase=Phase.DOUBLED), verdict.values)
    for reason in explanation.answer_reasons:
        check_claims(Scene(answer), reason.message)
    # Any claim may come first once the ranker is fitted again.
    for reason in claims(CubeFacts(verdict, engine())).values():
        check_claims(scene, reason.message)
        messages.append(reason.message)
    if explanation.what_if:
        check_what_if(verdict, explanation.what_if)
        messages.append(explanation.what_if.message)
    for voice in VOICES:
        for message in messages:
            text = say(message, voice.names)
            assert text.endswith(".") and not text[0].islower(), text  # noqa: PT018
    recount.forget()
    return explanation


@pytest.mark.parametrize(
    ("checkers", "stakes", "action", "principle", "concept"),
    [
        (START, UNLIMITED, None, "an-edge-is-not-enough", "chances"),
        (OUTPLAYED, UNLIMITED, None, "an-edge-is-not-enough", "counterplay"),
        (NO_THREATS, UNLIMITED, None, "few-market-losers", "market_losers"),
        (LEVEL_RACE, UNLIMITED, None, "race-lead", "race"),
        (GOOD_RACE, UNLIMITED, "double", "race-lead", "race"),
        (GOOD_RACE, UNLIMITED, "take", "race-lead", "race"),
        (WON_RACE, UNLIMITED, "pass", "race-lead", "race"),
        (("3 2", "24"), UNLIMITED, "double", "count-rolls", "last_roll"),
        (("3 2", "24"), UNLIMITED, "take", "count-rolls", "last_roll"),
        (("5 3", "24"), UNLIMITED, None, "count-rolls", "last_roll"),
        (("4 1", "24"), UNLIMITED, "pass", "count-rolls", "last_roll"),
        (("1x6", "24x6"), UNLIMITED, "pass", "count-rolls", "rolls"),
        (("1x8", "24x8"), UNLIMITED, "take", "count-rolls", "rolls"),
        (BLITZ, UNLIMITED, "pass", "attacks-win-gammons", "attack"),
        (CLOSED_OUT, UNLIMITED, None, "too-good-to-double", "too_good"),
        (CLOSED_OUT, JACOBY, "double", "gammons-make-the-double", "jacoby"),
        (PRIMED, UNLIMITED, "pass", "trapped-checkers", "prime"),
        (CONTAINED, UNLIMITED, "pass", "trapped-checkers", "containment"),
        (HOLDING, UNLIMITED, None, "cube-against-an-anchor", "holding_game"),
        (FAR_HOLDING, UNLIMITED, "take", "cube-against-an-anchor", "holding_game"),
        (BACK_GAME, UNLIMITED, "take", "cube-against-an-anchor", "back_game"),
        (NO_THREATS, UNLIMITED, "take", "work-still-to-do", "work_to_do"),
        (START, UNLIMITED, "take", "one-win-in-four", "chances"),
        (GOOD_RACE, match(2, 5), None, "cube-at-the-score", "automatic_redouble"),
        (LEVEL_RACE, match(2, 2), "double", "cube-at-the-score", "dead_cube"),
        (("3 2", "24"), match(2, 2), "pass", "cube-at-the-score", "dead_cube"),
        (("5 3", "24"), match(2, 1), "double", "nothing-to-lose", "post_crawford"),
        (("5 3", "24"), match(5, 2, cube=2), "double", "nothing-to-lose", "automatic_redouble"),
        (NO_THREATS, match(4, 1), "pass", "nothing-to-lose", "free_drop"),
        (NO_THREATS, match(3, 1), "take", "nothing-to-lose", "post_crawford"),
    ],
)
@pytest.mark.full
def test_textbook_cases(checkers, stakes, action, principle, concept):
    verdict = textbook(
        checkers, stakes, Phase.DOUBLED if action in ("take", "pass") else Phase.ROLL
    )
    explanation = checked(verdict)
    assert (verdict.best, explanation.principle) == (action, principle)
    assert explanation.reasons[0].concept == concept


FINER_POINTS = [
    ("adjust-for-wastage", ("8 6x4 5x4 4x3 3x3", "13 14 16 17 21x2 23x4 24x5"), Phase.ROLL),
    ("count-rolls", ("1x6", "19 20 22 23"), Phase.ROLL),
    ("cube-ownership", (GOOD_RACE[0], LEVEL_RACE[1]), Phase.DOUBLED),
    ("work-still-to-do", PRIME_WITH_TWO_BACK, Phase.DOUBLED),
    ("reference-position", FAR_HOLDING, Phase.DOUBLED),
    ("last-chance-to-double", EARLY_BLITZ, Phase.ROLL),
    ("double-on-threats", EARLY_BLITZ, Phase.ROLL),
    ("race-position-threats", EARLY_BLITZ, Phase.ROLL),
    ("ammunition-in-the-zone", EARLY_BLITZ, Phase.DOUBLED),
    ("gammons-make-the-double", DEEP_BLITZ, Phase.ROLL),
    ("gammon-risk-decides", BLITZ, Phase.DOUBLED),
    ("taker-lacks-counterplay", (PRIMED[0], "1x2 12x3 17x2 19x4 24x4"), Phase.DOUBLED),
    ("doublers-own-flaws", ("13x2 8x2 7x2 6x3 4x3 1x3", HOLDING[1]), Phase.DOUBLED),
    ("timing-decides", BADLY_TIMED, Phase.DOUBLED),
    ("count-the-shots-and-multiply", STRAGGLERS, Phase.DOUBLED),
    ("checkers-off-after-a-hit", LATE_CLOSE_OUT, Phase.ROLL),
]


@pytest.mark.parametrize(("principle", "checkers", "phase"), FINER_POINTS)
@pytest.mark.full
def test_a_principle_applies_to_a_board_made_for_it(principle, checkers, phase):
    verdict = textbook(checkers, phase=phase)
    checked(verdict)
    assert principle in claims(CubeFacts(verdict, engine()))


@pytest.mark.parametrize(
    ("checkers", "stakes", "ending"),
    [
        (GOOD_RACE, match(2, 5), "In unlimited play it would be a close decision."),
        (LEVEL_RACE, match(2, 2), "In unlimited play this would be too weak to double."),
        (CLOSED_OUT, JACOBY, "Without the Jacoby rule this would be too good to double."),
    ],
)
def test_the_answer_for_unlimited_play_is_given_where_the_stakes_decide(checkers, stakes, ending):
    main = explain_cube(textbook(checkers, stakes), engine()).reasons[0]
    assert say(main.message, VOICES[0].names).endswith(ending)


def test_the_score_is_not_blamed_where_unlimited_play_clearly_agrees():
    explanation = explain_cube(textbook(LEVEL_RACE, match(2, 5)), engine())
    assert explanation.principle == "race-lead"
    assert "unlimited" not in say(explanation.reasons[0].message, VOICES[0].names)


def comment_on(checkers, stakes, phase=Phase.ROLL):
    return cube_comment(checked(textbook(checkers, stakes, phase)), Voice(WHITE, BLACK))


def test_gammons_are_named_where_the_wins_alone_make_a_clear_pass_sound_close():
    said = comment_on(GAMMONISH, match(4, 2))
    assert said.answer_reasons[1].text.endswith(
        "Black would win about 19. But Black would also lose a gammon in about 58 games in 100,"
        " and that is what makes the pass clear."
    )


def test_loose_hits_at_home_are_not_counted_with_a_shot_outside():
    main = comment_on(GAMMONISH, match(4, 2)).reasons[0]
    assert "14 rolls of 36 that hit outside White's home" in main.text


@pytest.mark.parametrize("phase", [Phase.ROLL, Phase.DOUBLED])
def test_the_usual_leads_are_quoted_only_at_a_score_where_they_hold(phase):
    short, long = (comment_on(SLIGHT_LEAD, match(*away), phase) for away in ((4, 2), (15, 15)))
    assert short.principle.id == long.principle.id == "race-lead"
    assert "4 points to go against Black's 2" in short.sentences[0]
    assert not any("8%" in each or "12%" in each for each in short.sentences)
    assert all("8%" in each or "12%" in each for each in long.sentences[:2])


@pytest.mark.parametrize("mine", ["5 2", "2 1"])
def test_a_last_roll_is_not_judged_by_one_win_in_four_where_the_score_moves_that_mark(mine):
    main = comment_on((mine, "24"), match(2, 2), Phase.DOUBLED).reasons[0]
    assert (main.concept, "At this score" in main.text) == ("last_roll", True)


def test_a_free_drop_is_explained_by_the_wins_that_the_trailer_needs():
    main = comment_on(NO_THREATS, match(4, 1), Phase.DOUBLED).reasons[0]
    assert "White would need two wins for the match, with or without this point." in main.text


@pytest.mark.parametrize(
    ("mine", "tidying"),
    [
        ("24 23 13x4 11 10 8x2 6x5", ["two other blots to tidy up"]),
        ("24x2 13x3 11 10 9 8 6x6", ["four blots to tidy up"]),
        ("24 23 22 21 13x4 8x2 6x5", []),
    ],
)
def test_a_back_checker_is_not_counted_again_as_a_blot(mine, tidying):
    decision = CubeFacts(textbook((mine, START[1])), engine())
    assert [say(each) for each in chores(decision)[1:]] == tidying
    assert chore_count(decision) == 2


def test_a_double_comes_with_the_reasons_that_its_answer_would_get():
    double, answer = (
        explain_cube(textbook(FAR_HOLDING, phase=phase), engine())
        for phase in (Phase.ROLL, Phase.DOUBLED)
    )
    assert double.answer_reasons == answer.reasons != double.reasons


def test_a_race_is_told_to_the_taker_with_the_pips_that_would_turn_it():
    explanation = explain_cube(textbook(WON_RACE, phase=Phase.DOUBLED), engine())
    names = Voice(BLACK, YOU).names
    assert say(explanation.reasons[0].message, names) == (
        "The pip counts are Black's 71 against your 93. The gap is 22 pips, or 31%"
        " of the leader's count. Pass beyond about 12%, or one pip in eight."
    )
    assert say(explanation.what_if.message, names).endswith("your count, this would be a take.")


def test_an_explanation_is_the_same_whatever_was_chosen_and_after_pickling():
    verdict = textbook(LEVEL_RACE)
    explanation = explain_cube(verdict, engine())
    assert explanation.what_if
    assert explain_cube(replace(verdict, action=CubeAction.DOUBLE), engine()) == explanation
    assert pickle.loads(pickle.dumps(explanation)) == explanation


def random_stakes(chance, side):
    cube = chance.choice([Cube(), Cube(), Cube(2, side)])
    if chance.random() < 0.4:
        return Stakes(cube, jacoby=chance.random() < 0.4)
    length = chance.choice((3, 5, 7, 11))
    return Stakes(cube, length, chance.randrange(length), chance.randrange(length))


def decisions(seed):
    """Choices from seeded games at varied stakes, with few that are one-sided."""
    chance = random.Random(seed)
    for number in count(700_000 + 1000 * seed):
        for turn in turns(number):
            side = chance.choice(list(Side))
            stakes = random_stakes(chance, side)
            game = Game(
                turn.position, side, chance.choice((Phase.ROLL, Phase.DOUBLED)), None, stakes
            )
            if stakes.may_double(side):
                wins = verdict_of(game, GLANCE).values.chances.win
                if chance.random() < (0.8 if 0.58 < wins < 0.88 else 0.08):
                    yield verdict_of(game, 2)


@pytest.mark.full
def test_every_claim_is_true_in_a_few_decisions():
    explanations = [checked(verdict) for verdict in islice(decisions(0), 30)]
    assert any(each.what_if for each in explanations)


@pytest.mark.full
def test_every_claim_is_true_in_hundreds_of_decisions():
    explanations = [checked(verdict) for verdict in islice(decisions(1), 300)]
    said = {reason.principle for each in explanations for reason in each.reasons}
    assert said.union(name for name, *_ in FINER_POINTS) >= CUBE_PRINCIPLES.keys()
    assert sum(bool(each.what_if) for each in explanations) > 60


@pytest.mark.parametrize("stakes", [UNLIMITED, match(3, 3)])
@pytest.mark.parametrize("checkers", [NO_THREATS, BACK_GAME, FAR_HOLDING])
def test_market_losers_are_near_the_count_of_every_pair_of_rolls(checkers, stakes):
    position, passes = board(*checkers), 0
    for roll, play in engine().rolls(position, stakes, GLANCE).items():
        replies = engine().rolls(play.result.flipped(), stakes.seen_by(Side.BLACK), GLANCE)
        for reply, answer in replies.items():
            is_pass = engine().cube(answer.result.flipped(), stakes, GLANCE).double_take >= 1
            passes += roll.ways * reply.ways * is_pass
    take_point = engine().cube(position, stakes, GLANCE).take_point
    assert abs(market_losers(position, stakes, take_point, engine()) - 100 * passes / 1296) <= 12
