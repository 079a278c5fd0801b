"""A mistake in one of the course's files is refused by file, table and key."""

import re

import pytest

from goldpoint.course.exercises import StrategyExercise
from goldpoint.course.glossary import read_glossary
from goldpoint.course.lesson_files import read_lesson
from goldpoint.course.practice import read_practices
from goldpoint.course.toml_files import CourseFileError, course_text
from harness.manual import blocks, text

LESSON = """
part = "ideas"
section = "points"

[exercises.gold]
kind = "strategy"
task = "good-point"
white = "24x2 13x5 8x3 6x5"
black = "1x2 12x5 17x3 19x5"
roll = "31"
answer = "8/5 6/5"
tempting = "24/20"
"""


def test_a_lesson_is_named_by_its_file_and_an_exercise_by_its_table():
    lesson = read_lesson("13-back-checkers.toml", LESSON)
    assert lesson.name == "back-checkers"
    assert isinstance(lesson.exercises["gold"], StrategyExercise)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("tempting", "temting", r"gold\.strategy\.tempting .* exercises\.gold\.strategy\.temting"),
        ('kind = "strategy"', "", r"exercises\.gold .*'kind'"),
        ('"strategy"', '"puzzle"', r"exercises\.gold .*'puzzle'"),
        ('"strategy"', '"rule"', r"exercises\.gold\.rule\.tempting"),
        ("part", "chapter", r"part .* chapter"),
        ('"31"', '"71"', r"gold\.strategy\.roll .*two numbers from 1 to 6"),
        ('"24/20"', '"24/19"', r"gold\.strategy\.tempting .*is a move of 5"),
        ("24x2", "24*2", r"gold\.strategy\.white"),
        ("24x2", "24x3", r"gold\.strategy.*one side has 16 checkers"),
        ("roll =", "cube = 3\nroll =", r"gold\.strategy\.cube"),
        ("roll =", "match = { length = 5 }\nroll =", r"gold\.strategy .*need `cube`"),
        ("roll =", "cube = 1\nmatch = { length = 5, whit = 1 }\nroll =", r"gold.*match\.whit "),
        ("roll =", "cube = 1\nmatch = { length = 5, white = 5 }\nroll =", r"gold.*past the end"),
        ('"ideas"', "ideas", r"is not TOML: .*line 2"),
    ],
)
def test_a_mistake_in_a_lesson(old, new, fault):
    with pytest.raises(CourseFileError, match=rf"^13-points\.toml .*{fault}"):
        read_lesson("13-points.toml", LESSON.replace(old, new))


@pytest.mark.parametrize(
    ("read", "file_name", "old", "new", "fault"),
    [
        (read_practices, "practice.toml", "turns =", "turn =", r"bar\.turn "),
        (read_practices, "practice.toml", "turns = 3", "", r"bar .*do without `turns`"),
        (read_practices, "practice.toml", "goal =", "gaol =", r"bar\.goal .* bar\.gaol "),
        (read_practices, "practice.toml", '"anchor"', '"any"', r"bar\.goal"),
        (read_practices, "practice.toml", "bar 23 ", "bar 12 ", r"bar .*both sides have checkers"),
        (read_glossary, "glossary.toml", "lesson =", "leson =", r"point\.lesson .* point\.leson "),
    ],
)
def test_a_mistake_in_the_other_files(read, file_name, old, new, fault):
    with pytest.raises(CourseFileError, match=f"^{re.escape(file_name)} .*{fault}"):
        read(course_text(file_name).replace(old, new, 1))


def test_the_manual_shows_the_real_error():
    page = text("maintainers/course.md")
    (example, _), (shown,) = blocks(page, "toml"), blocks(page, "text")
    with pytest.raises(CourseFileError) as caught:
        read_lesson("13-points.toml", example.replace("tempting", "temting"))
    assert str(caught.value).split() == shown.split()
