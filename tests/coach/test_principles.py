"""The principles' data, their words and their recounts agree."""

import re

from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.concepts.facts import Theme
from goldpoint.coach.ideas import LESSON_IDEAS, OTHER, taught
from goldpoint.coach.play_reasons.account import Outcome
from goldpoint.coach.play_reasons.what_if import NO_GAMMONS, circumstances
from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.principles import plain_facts, principles
from goldpoint.coach.principles.counts import COUNTS
from goldpoint.coach.principles.edits import EDITS
from goldpoint.coach.principles.figures import FIGURES
from goldpoint.coach.principles.pairs import SCOPES
from goldpoint.course.lesson_files import lessons
from goldpoint.words.sources import templates
from tests.coach.all_counts import RECOUNTS

FACTS = [fact for use in ("plain", "tempted", "simple") for fact in plain_facts(use)]
CASES = [case for each in principles().values() for case in each.cases] + [f.case for f in FACTS]


def keys(*prefixes):
    return {key for key in templates() if key.partition(".")[0] in prefixes}


def test_each_sentence_belongs_to_a_principle_or_a_case_and_none_lacks_one():
    parts = ("title", "maxim", "holds", "fails")
    pages = {f"principle.{name}.{part}" for name in taught() for part in parts}
    assert keys("principle", "plain", "tempted", "simple") == pages | {case.key for case in CASES}


def test_each_edit_is_used_and_has_a_sentence():
    used = set().union(*circumstances().values())
    assert used == {*EDITS, NO_GAMMONS}
    assert circumstances().keys() <= principles().keys()
    of_the_stakes = ("no_score", "no_jacoby", "own_cube", "their_cube")
    assert keys("edit") == {f"edit.{name}" for name in (*used, *of_the_stakes)}


def test_each_outcome_and_theme_has_a_sentence():
    assert keys("next_roll") == {f"next_roll.{outcome}" for outcome in Outcome}
    assert keys("nudge") == {f"nudge.{topic}" for topic in (*Theme, "score", "cube", "unknown")}


def test_each_kind_has_a_name_and_principles():
    assert {key.split(".")[1] for key in keys("kind")} == set(Kind)
    assert set().union(*(each.kinds for each in principles().values())) == set(Kind)


def test_every_term_is_one_that_is_recounted():
    terms = {(each.scope, each.name) for case in CASES for each in case.conditions}
    terms |= {case.marks for case in CASES}
    for key in keys("principle", "plain", "tempted", "simple", "edit"):
        terms |= set(re.findall(r"\{(\w+)\.(\w+)", templates()[key]))
    assert {scope for scope, _ in terms} == SCOPES.keys()
    assert {name for scope, name in terms if scope == "engine"} <= FIGURES.keys()
    assert {name for scope, name in terms if scope != "engine"} == RECOUNTS.keys()
    assert COUNTS.keys() - CONCEPTS.keys() <= RECOUNTS.keys() <= COUNTS.keys()


def test_principles_draw_on_concepts_that_compare_weighs():
    drawn = {name for p in principles().values() for name in (*p.concepts, *p.grants)}
    assert drawn | {fact.concept for fact in FACTS} <= CONCEPTS.keys()


def test_each_principle_has_a_lesson_and_an_id_of_its_own():
    assert set(taught().values()) <= lessons().keys()
    assert not taught().keys() & {OTHER, "principles", *LESSON_IDEAS}


def test_a_maxim_is_one_short_line_with_no_gaps():
    maxims = [templates()[f"principle.{name}.maxim"] for name in taught()]
    assert [maxim for maxim in maxims if len(maxim) > 64 or "{" in maxim] == []
