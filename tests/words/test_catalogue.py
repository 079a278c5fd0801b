"""The catalogue and the code that uses it agree, key by key and gap by gap."""

import ast
import pickle
import re
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import goldpoint
from goldpoint.coach.wording.voice import TO_THE_MOVER
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import OpenGap, flattened, say, templates

SOURCE = Path(goldpoint.__file__).parent
TREES = {path: ast.parse(path.read_text("utf-8")) for path in SOURCE.rglob("*.py")}
CLASSES = [n for tree in TREES.values() for n in ast.walk(tree) if isinstance(n, ast.ClassDef)]
# tests/coach/test_principles.py matches these with the coach's data.
NAMED_BY_DATA = {
    "standard",
    "principle",
    "plain",
    "tempted",
    "simple",
    "tendency",
    "next_roll",
    "edit",
    "nudge",
    "kind",
}
NAMED_BY_DATA |= {"aim"}
# tests/coach/outlook/test_events.py matches these with the events.
NAMED_BY_DATA |= {"four_turns"}
# tests/coach/test_score.py matches these with the prices of a gammon.
NAMED_BY_DATA |= {"score"}
# tests/course/test_words.py matches these with the course's files and the levels.
NAMED_BY_DATA |= {"lesson", "lesson_task", "practice", "practice_kind", "term", "level"}


def error_classes():
    """The names of `GoldpointError` and of all that descend from it."""
    names = {"GoldpointError"}
    while more := {c.name for c in CLASSES if names & set(map(ast.unparse, c.bases))} - names:
        names |= more
    return names


def keyed_calls():
    """Each call that is given a key, with its file."""
    errors = error_classes()
    with_own_arguments = {
        each.name
        for each in CLASSES
        if any(getattr(member, "name", "") == "__init__" for member in each.body)
    } - {"GoldpointError"}
    makers = {"Message.of"} | (errors - with_own_arguments)
    for path, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in makers:
                yield path, node
            elif isinstance(node, ast.ClassDef) and node.name in errors & with_own_arguments:
                calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
                yield from ((path, c) for c in calls if ast.unparse(c.func) == "super().__init__")


def uses():
    """Where each template is used, its key if that is a literal, and the arguments' names."""
    for path, call in keyed_calls():
        if not isinstance(call.args[0], ast.Starred):
            place = f"{path.relative_to(SOURCE)}:{call.lineno}"
            key = call.args[0].value if isinstance(call.args[0], ast.Constant) else None
            yield place, key, {keyword.arg for keyword in call.keywords}


def gaps(template):
    if not isinstance(template, str):
        return {"count"}.union(*map(gaps, template.values()))
    fields = (field for _, field, _, _ in Formatter().parse(template) if field is not None)
    return {re.split(r"[.\[]", field)[0] for field in fields} - TO_THE_MOVER.names.keys()


def test_every_key_is_a_literal_with_exactly_the_arguments_of_its_template():
    needed = {key: gaps(template) for key, template in templates().items()}
    found = list(uses())
    assert len(found) > 100
    assert [(place, key) for place, key, given in found if given != needed.get(key)] == []


def test_every_template_is_used():
    unused = templates().keys() - {key for _, key, _ in uses()}
    assert {key for key in unused if key.partition(".")[0] not in NAMED_BY_DATA} == set()


def test_no_key_is_in_two_files():
    tables = (tomllib.loads(path.read_text("utf-8")) for path in SOURCE.glob("words/en/*.toml"))
    counts = Counter(key for table in tables for key, _ in flattened(table))
    assert counts == dict.fromkeys(templates(), 1)


def test_a_plural_template_has_both_forms():
    forms = {frozenset(each) for each in templates().values() if not isinstance(each, str)}
    assert forms == {frozenset({"one", "other"})}


@pytest.mark.parametrize(
    ("message", "sentence"),
    [
        (Message.of("practice_aim.hit", count=1), "Hit a blot this turn"),
        (Message.of("practice_aim.hit", count=3), "Hit a blot within three turns"),
        (
            Message.of("ambiguous_play.which_hit", plays=["a", "b", "c"]),
            "That could mean a, b or c: name the hit.",
        ),
        (
            Message.of("refusal.higher_first", dice=(6, 5), origin=OpenGap("origin"), points=(4,)),
            "A 6 or a 5 is too big to bear off from {origin} while you are still further back, "
            "on the 4 point.",
        ),
        (
            Message.of("no_move.named.nothing_left", name="{name} {0}"),
            "{name} {0} has nothing left to play.",
        ),
    ],
)
def test_filling_gaps(message, sentence):
    assert say(message) == sentence


def test_an_error_keeps_its_code_and_words_through_pickling():
    cause = Message.of("invalid_roll.not_two_dice")
    place = Message.of("place_in_file.line", number=7)
    error = InvalidError("invalid_match.against_the_rules", place=place, cause=cause)
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.code) == (InvalidError, "invalid_match")
    assert say(copy) == "Line 7: A roll is two numbers from 1 to 6, such as 31."
