from random import Random

import pytest

from goldpoint.coach.cube_reasons import cube_principles
from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.ideas import taught
from goldpoint.coach.play_reasons.reasons import explain
from goldpoint.course.drills import DRILLS
from goldpoint.course.exercises import (
    CountingExercise,
    CubeExercise,
    RuleExercise,
    StrategyExercise,
)
from goldpoint.course.glossary import find_terms, glossary
from goldpoint.course.lesson_files import Part, lessons
from goldpoint.course.practice import practices
from goldpoint.course.progress import Progress, units
from goldpoint.engine.protocol import CubeValues
from goldpoint.rules.actions import Moved, Rolled
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Cube, Stakes
from harness import gnubg
from harness.recount import Board, tally
from harness.sparring import engine

EXERCISES = {
    f"{lesson.name}/{name}": exercise
    for lesson in lessons().values()
    for name, exercise in lesson.exercises.items()
}
INTERMEDIATE = (Part.SKILLS, Part.PLANS, Part.DOUBLING)


def of_kind(kind):
    return [name for name, exercise in EXERCISES.items() if isinstance(exercise, kind)]


def results(exercise):
    return [play.result for play in legal_plays(exercise.position, exercise.roll)]


def test_the_course_is_whole():
    assert len(EXERCISES) >= 70
    ideas = [lesson for lesson in lessons().values() if lesson.part is Part.IDEAS]
    assert len(ideas) == 5
    assert all(len(lesson.exercises) >= 6 for lesson in ideas)
    assert {lesson.name for lesson in ideas} <= set(taught().values())
    later = [lesson for lesson in lessons().values() if lesson.part in INTERMEDIATE]
    assert sum(len(lesson.exercises) for lesson in later) >= 120
    assert {name for lesson in later for name in lesson.principles} <= taught().keys()


@pytest.mark.parametrize(
    ("principle", "name"),
    [
        (principle, f"{lesson.name}/{name}")
        for lesson in lessons().values()
        for principle, name in lesson.exercise_on.items()
    ],
)
def test_the_exercise_on_a_principle_shows_it(principle, name):
    exercise = EXERCISES[name]
    game = exercise.game
    if isinstance(exercise, CubeExercise):
        verdict = CubeVerdict.advised(game, engine().cube(game.position, game.movers_stakes))
        assert principle in cube_principles(verdict, engine())
    else:
        analysis = analyse(game.position, game.roll, engine(), game.stakes)
        said = explain(analysis.judge(exercise.tempting, engine()), engine(), (principle,))
        assert said.principle.id == principle


def test_the_drill_of_replies_asks_each_once_before_any_twice_and_brings_back_a_miss():
    drill, attempts, chance = DRILLS["replies"], [], Random(0)
    for number in range(15 * 21 + 1):
        attempts.append((drill.next_name(attempts, chance), number != 1))
    asked = [name for name, _ in attempts]
    assert (len(set(asked)), asked[5]) == (15 * 21, asked[1])
    after_six_five = drill.exercise("65-31").position
    assert (after_six_five.other[13], after_six_five.other[24], after_six_five.lead) == (6, 1, -11)
    assert drill.exercise("66-31") is None


@pytest.mark.parametrize("name", of_kind(RuleExercise))
def test_a_rule_exercise_can_be_solved_and_explains_any_way_of_failing(name):
    exercise = EXERCISES[name]
    assert all(map(exercise.accepts, exercise.answers))
    can_fail = not all(map(exercise.accepts, legal_plays(exercise.position, exercise.roll)))
    assert bool(exercise.wrong) == can_fail


@pytest.mark.parametrize("name", of_kind(CountingExercise))
def test_a_question_offers_its_answer(name):
    assert EXERCISES[name].answer in EXERCISES[name].choices


@pytest.mark.parametrize("name", of_kind(StrategyExercise))
@pytest.mark.full
def test_the_answer_is_best_at_three_ply_and_the_tempting_play_is_a_mistake(name):
    exercise = EXERCISES[name]
    position, answer, tempting = exercise.position, exercise.answer, exercise.tempting
    every = results(exercise)
    glance = dict(zip(every, engine().evaluate(every, 2, exercise.stakes), strict=True))
    close = [
        result for result in every if glance[result].equity > glance[answer.result].equity - 0.1
    ]
    searched = list({*close, tempting.result})
    deep = {
        r: c.equity
        for r, c in zip(searched, engine().evaluate(searched, 3, exercise.stakes), strict=True)
    }
    assert max(deep, key=deep.get) == answer.result
    assert deep[answer.result] - deep[tempting.result] >= 0.04
    assert analyse(position, exercise.roll, engine(), exercise.stakes).best.result == answer.result


@pytest.mark.full
def test_gnu_backgammon_agrees_with_every_intended_answer():
    exercises = [EXERCISES[name] for name in of_kind(StrategyExercise)]
    at_a_score = [each for each in exercises if each.stakes.cube]
    games = [
        Game(each.position, phase=Phase.MOVE, roll=each.roll, stakes=each.stakes)
        for each in at_a_score
    ]
    assert gnubg.best_results(games) == [each.answer.result for each in at_a_score]
    exercises = [each for each in exercises if each not in at_a_score]
    exercises += [
        DRILLS["book"].exercise(f"{high}{low}")
        for high in range(1, 7)
        for low in range(1, high + 1)
    ]
    losses = gnubg.losses([[each.answer.result, *results(each)] for each in exercises])
    assert {
        each.name: loss for each, loss in zip(exercises, losses, strict=True) if loss > 0.02
    } == {}


@pytest.mark.parametrize("name", of_kind(CubeExercise))
def test_the_other_cube_action_is_a_mistake(name):
    exercise = EXERCISES[name]
    game = exercise.game
    verdict = CubeVerdict.advised(game, engine().cube(game.position, game.movers_stakes))
    assert (verdict.best, verdict.margin >= 0.04) == (exercise.answer, True), verdict.values


@pytest.mark.parametrize("name", [n for n in of_kind(CubeExercise) if EXERCISES[n].stakes.length])
def test_in_a_match_exercise_it_is_the_score_that_decides(name):
    exercise = EXERCISES[name]
    unlimited = engine().cube(exercise.game.position, Stakes(Cube()))
    assert CubeVerdict.advised(exercise.game, unlimited).best != exercise.answer, unlimited


@pytest.mark.full
def test_gnu_backgammon_agrees_with_every_cube_action():
    exercises = [EXERCISES[name] for name in of_kind(CubeExercise)]
    games = [
        Game(e.game.position, phase=Phase.ROLL, stakes=e.game.movers_stakes) for e in exercises
    ]
    for exercise, equities in zip(exercises, gnubg.cube_equities(games), strict=True):
        theirs = CubeVerdict.advised(exercise.game, CubeValues(*equities, None, None))
        assert theirs.best == exercise.answer, exercise.name


def test_no_lesson_uses_a_term_before_it_is_taught():
    order = list(units())
    early = [
        (lesson.name, name, term.id)
        for lesson in lessons().values()
        for name, exercise in lesson.exercises.items()
        for text in (exercise.teach, exercise.task, exercise.right, getattr(exercise, "wrong", ""))
        for _, term in find_terms(text)
        if order.index(term.lesson) > order.index(lesson.name)
    ]
    assert early == []
    assert {term.lesson for term in glossary()} <= set(order)


def test_counting_questions_vary_and_are_right():
    shots, pips = (
        [DRILLS[name].exercise(str(n)) for n in range(60)] for name in ("count-shots", "count-pips")
    )
    assert all(each.answer == tally(Board(*each.position).can_be_hit) for each in shots)
    assert all(each.answer == Board(*each.position).pips for each in pips)
    for questions in (shots, pips):
        assert len({each.position for each in questions}) > 40
        assert len({each.choices.index(each.answer) for each in questions}) == 5


def test_the_book_drill_covers_every_roll_and_brings_back_a_miss():
    book, attempts = DRILLS["book"], []
    while not Progress({"book": attempts}).is_done(book):
        attempts.append((book.next_name(attempts, Random()), len(attempts) != 1))
    asked = [name for name, _ in attempts]
    assert (len(asked), len(set(asked))) == (22, 21)
    assert asked[5] == asked[1]


@pytest.mark.parametrize("name", practices())
@pytest.mark.full
def test_good_play_usually_reaches_a_practice_goal(name):
    practice, reached = practices()[name], 0
    for game in range(40):
        chance, record = Random(game), Record.of(Game(practice.position, phase=Phase.ROLL))
        while not (outcome := practice.outcome(record)):
            roll, position = (
                Roll.of(chance.randint(1, 6), chance.randint(1, 6)),
                record.game.position,
            )
            plays = legal_plays(position, roll)
            chances = engine().evaluate([play.result for play in plays], 1)
            best = max(zip((each.equity for each in chances), plays, strict=True), default=None)
            record = record.after(Rolled(roll)).after(Moved(best[1].moves if best else ()))
        reached += outcome.is_reached
    assert reached >= 22
