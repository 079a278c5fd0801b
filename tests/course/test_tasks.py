"""An exercise accepts just the plays that do what its task says, and the coach backs the lesson."""

from functools import cache

import pytest

from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.play_reasons.commentary import comment, diagnose
from goldpoint.course.exercises import RuleExercise, StrategyExercise
from goldpoint.course.lesson_files import lessons
from goldpoint.course.topics import topic_of
from goldpoint.rules.plays import Play, legal_plays
from harness.sparring import engine
from tests.course.claims.scene import ExerciseScene
from tests.course.tasks import BEST_PLAY, TASKS
from tests.course.test_lessons import EXERCISES, of_kind

OTHER_IDEAS = {
    "shots/a-risk-worth-taking": "race",
    "shots/too-safe": "back-checkers",
    "hits/on-its-head": "points",
}
"""Exercises whose own words rest on the idea of another lesson, as a counter-example's do."""


@cache
def verdicts(path):
    exercise = EXERCISES[path]
    analysis = analyse(exercise.position, exercise.roll, engine(), exercise.stakes)
    plays = legal_plays(exercise.position, exercise.roll)
    return {play.result: analysis.judge(play, engine()) for play in plays}


def doing_the_task(exercise):
    scene = ExerciseScene(exercise)
    return {after.state for after in scene.boards if TASKS[exercise.task](scene, after)}


@pytest.mark.parametrize("path", of_kind(RuleExercise))
def test_a_rule_exercise_accepts_just_what_its_task_says(path):
    exercise = EXERCISES[path]
    plays = legal_plays(exercise.position, exercise.roll) or [Play((), exercise.position)]
    assert {play.result for play in plays if exercise.accepts(play)} == doing_the_task(exercise)


@pytest.mark.parametrize("path", of_kind(StrategyExercise))
def test_the_coach_accepts_just_what_a_task_says(path):
    exercise = EXERCISES[path]
    accepted = {result for result, verdict in verdicts(path).items() if not verdict.grade.is_error}
    if any(words in exercise.task for words in BEST_PLAY):
        assert accepted == {exercise.answer.result}
    else:
        assert accepted == doing_the_task(exercise)


@pytest.mark.parametrize("path", of_kind(StrategyExercise))
@pytest.mark.full
def test_the_feedback_backs_the_lesson(path):
    exercise = EXERCISES[path]
    assert {verdict.best.result for verdict in verdicts(path).values()} == {exercise.answer.result}
    lesson = lessons()[path.split("/")[0]]
    topic = topic_of(OTHER_IDEAS.get(path, lesson.name))
    said = comment(diagnose(verdicts(path)[exercise.tempting.result], engine(), topic=topic))
    if lesson.principles:
        assert said.principle.id in lesson.principles, said.sentences
    else:
        assert said.principle.lesson == OTHER_IDEAS.get(path, lesson.name), said.sentences


def test_every_task_that_is_read_here_is_set():
    assert TASKS.keys() <= {exercise.task for exercise in EXERCISES.values()}
