"""Every number and comparison in the course's words is checked against the board or the engine."""

import ast
import re
from pathlib import Path

import pytest
from markupsafe import Markup

from goldpoint.coach.grading.book import BOOK
from goldpoint.course.drills import DRILLS
from goldpoint.course.exercises import RuleExercise, StrategyExercise
from goldpoint.course.glossary import glossary
from goldpoint.course.lesson_files import lessons
from goldpoint.course.practice import practices
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START
from goldpoint.web.training.learn import examples
from tests.course.claims import cube, ideas, intermediate, practice, reference, rules
from tests.course.claims.facts import COMMON
from tests.course.claims.proof import FIGURES_OF_SPEECH, faults, is_true, pattern
from tests.course.claims.scene import ExerciseScene, Scene
from tests.course.test_lessons import EXERCISES, INTERMEDIATE

CLAIMS = rules.CLAIMS | ideas.CLAIMS | cube.CLAIMS | intermediate.CLAIMS


def words_of(path):
    exercise, lesson = EXERCISES[path], lessons()[path.split("/")[0]]
    texts = exercise.teach, exercise.task, exercise.right, getattr(exercise, "wrong", "")
    return " | ".join((lesson.title, *texts))


def practice_words(name):
    chosen = practices()[name]
    return " | ".join((chosen.title, chosen.note, chosen.debrief))


def glossary_words():
    return " | ".join(term.meaning for term in glossary())


def learn_words(client):
    """Without the book's table and the glossary, which have their own tests."""
    main = re.search(r"<main.*<h2 id=\"glossary\"", client.get("/learn/rules").text, re.DOTALL)[0]
    prose = re.sub(
        r'<table id="openings".*</table>|<p class="try">.*?</p>', "", main, flags=re.DOTALL
    )
    return Markup(prose.replace("<dd>", " ") + ">").striptags()


def plays_told_right(exercise):
    """The plays after which an exercise's `right` is said."""
    if isinstance(exercise, RuleExercise):
        legal = legal_plays(exercise.position, exercise.roll)
        return list(filter(exercise.accepts, legal)) or exercise.answers
    return [exercise.answer if isinstance(exercise, StrategyExercise) else None]


@pytest.mark.parametrize("path", EXERCISES)
@pytest.mark.full
def test_an_exercise_says_only_what_is_so(path):
    for play in plays_told_right(EXERCISES[path]):
        scene = ExerciseScene(EXERCISES[path], play)
        claims = CLAIMS[path](scene) if path in CLAIMS else {}
        if lessons()[path.split("/")[0]].part in INTERMEDIATE:
            claims |= intermediate.claims_in(words_of(path), scene)
        assert faults(words_of(path), claims, COMMON) == []


@pytest.mark.parametrize("name", practices())
def test_a_practice_position_says_only_what_is_so(name):
    claims = practice.CLAIMS[name](Scene(practices()[name].position))
    assert faults(practice_words(name), claims, COMMON) == []


def test_the_glossary_says_only_what_is_so():
    assert faults(glossary_words(), reference.glossary(), COMMON) == []


def test_the_learn_page_says_only_what_is_so(client):
    scenes = {}
    for name, (position, dice, notation, *_) in examples().items():
        roll = Roll.parse(dice) if dice else None
        scenes[name] = Scene(position, roll, roll and parse_play(position, roll, notation))
    assert faults(learn_words(client), reference.learn_page(scenes), COMMON) == []


@pytest.mark.parametrize("entry", BOOK, ids=lambda entry: entry.notation)
def test_a_book_play_does_what_the_book_says(entry):
    assert faults(entry.purpose, {}, reference.book(Scene(START, entry.roll, entry.play))) == []


@pytest.mark.parametrize(
    ("drill", "claims"),
    [("count-shots", reference.shots_drill), ("count-pips", reference.pips_drill)],
)
def test_a_counting_drill_says_only_what_is_so(drill, claims):
    for exercise in (DRILLS[drill].exercise(str(number)) for number in range(60)):
        words = " | ".join((exercise.teach, exercise.task, exercise.right))
        assert faults(words, claims(Scene(exercise.position)), {}) == []


def test_no_claim_or_excuse_is_left_over(client):
    texts = [*map(words_of, EXERCISES), *map(practice_words, practices())]
    everything = " | ".join((*texts, glossary_words(), learn_words(client)))
    assert CLAIMS.keys() <= EXERCISES.keys()
    assert [
        each for each in (*COMMON, *FIGURES_OF_SPEECH) if not pattern(each).search(everything)
    ] == []
    assert [each for each in COMMON if not is_true(each, COMMON[each])] == []


def test_no_claim_is_proved_by_writing_its_number_down():
    def literals(node):
        if isinstance(node, ast.Tuple | ast.List):
            return [found for each in node.elts for found in literals(each)]
        return [node.lineno] if isinstance(node, ast.Constant) else []

    for path in Path(__file__).with_name("claims").glob("*.py"):
        tables = (
            n for n in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(n, ast.Dict)
        )
        found = [line for table in tables for value in table.values for line in literals(value)]
        assert path.name == "proof.py" or found == [], path.name


@pytest.mark.parametrize(
    ("text", "claims", "fault"),
    [
        ("It faces 2 shots.", {}, "No claim for '2'"),
        ("It faces eleven shots.", {}, "No claim for 'eleven'"),
        ("You are the underdog.", {}, "No claim for 'underdog'"),
        (
            "This is the quickest, and slower than that.",
            {"quickest": True},
            "No claim for 'slower'",
        ),
        ("It faces 2 shots.", {"faces 2 shots": 3}, "False"),
        ("It faces one shot.", {"one shot": True}, "False"),
        ("You are the underdog.", {"the underdog": False}, "False"),
        ("Play 8/5 6/5.", {"8/5 6/5": ["8/5", "6/4"]}, "False"),
        ("It faces no shots.", {"faces 2 shots": 2}, "Not said"),
    ],
)
def test_a_false_or_unchecked_word_is_caught(text, claims, fault):
    (found,) = faults(text, claims, {})
    assert found.startswith(fault)
