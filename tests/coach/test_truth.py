"""Every number and point in the coach's sentences is recounted from the boards."""

import random
import re
from itertools import count, islice

import pytest
from goldpoint.coach.wording.contrast import Contrast

from goldpoint.coach.analysis import analyse
from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.concepts.facts import Facts
from goldpoint.coach.reasons import explain
from goldpoint.coach.weighing import weigh
from goldpoint.coach.wording import PHRASES
from goldpoint.coach.wording.voice import TO_THE_MOVER, Voice
from goldpoint.engine.protocol import GLANCE
from tests.coach.true_phrases import TRUE_PHRASES, WORDS, asides, in_passing
from tests.support import recount
from tools.sparring import engine, turns

NAMED = Voice("you", "your opponent", better="this play", worse="that play")
PRONOUNS = re.compile(r"one there|taking one off|do no work")
CLAIM = re.compile(
    rf"\d+|\b({'|'.join(WORDS)}|none|nothing to hit|every checker|for good|wins|the last of"
    r"|keeps|makes \w+ \d|gives up|covers|shields|misses|avoids (?!stranding)"
    r"|hits and|out of reach|gets out)\b"
)


class Glancing:
    """The engine at its quickest, which is enough to make a verdict."""

    def evaluate(self, results, depth, stakes):
        return engine().evaluate(results, GLANCE, stakes)


def errors(part):
    chance = random.Random(part)
    for game in count(part * 1000 + 500_000):
        for turn in turns(game):
            analysis = analyse(turn.position, turn.roll, Glancing())
            verdict = analysis.judge(chance.choice(turn.ranked[1:8]), Glancing())
            if verdict.grade.is_error:
                yield verdict


def unproven(text, concept, a, b, start):
    """The claims that are left in `text` once every true phrase is struck out."""
    phrases = {*TRUE_PHRASES[concept](a, b, start), *asides(start), *in_passing(a, b, start)} - {""}
    for phrase in sorted(phrases, key=len, reverse=True):
        if phrase in text:
            text = re.sub(rf"(?<!\w){re.escape(phrase)}(?!\w|\.\d)", "…", text)
    return [found[0] for found in CLAIM.finditer(PRONOUNS.sub("", text))]


def boards(verdict):
    return [
        recount.Board(*each)
        for each in (verdict.best.result, verdict.play.result, verdict.position)
    ]


@pytest.mark.parametrize("part", range(4))
@pytest.mark.full
def test_every_number_in_550_verdicts_is_true(part):
    explained = 0
    for verdict in islice(errors(part), 550):
        best, played, start = boards(verdict)
        said = explain(verdict.position, verdict.best, verdict.play, NAMED)
        for reason in said.reasons:
            assert not unproven(reason.text, reason.concept.name, best, played, start), (
                reason,
                verdict,
            )
        if merit := said.merit:
            assert not unproven(merit.text, merit.concept.name, played, best, start), (
                merit,
                verdict,
            )
        if said.reasons and best.hits_since(start) and not played.hits_since(start):
            assert any("hits" in reason.text for reason in said.reasons), verdict
        explained += bool(said.reasons)
        recount.forget()
    assert explained >= 500


def test_every_concept_has_a_true_sentence_even_if_it_seldom_weighs_most():
    wanted = dict.fromkeys(CONCEPTS, 12)
    for verdict in islice(errors(9), 6000):
        facts = [Facts(verdict.position, play.result) for play in (verdict.best, verdict.play)]
        *results, start = boards(verdict)
        for difference in weigh(*facts):
            name, order = difference.concept.name, 1 if difference.weight > 0 else -1
            if wanted[name]:
                wanted[name] -= 1
                counts = (difference.first, difference.second)[::order]
                contrast = Contrast(
                    *counts, *facts[::order], "that play", TO_THE_MOVER, frozenset()
                )
                text = PHRASES[name](contrast).text
                assert not unproven(text, name, *results[::order], start), (text, verdict)
        recount.forget()
        if max(wanted.values()) <= 9:
            return
    pytest.fail(f"Too few examples: {[name for name, left in wanted.items() if left > 9]}")


def test_the_recount_catches_a_number_that_is_off_by_one():
    caught = []
    for verdict in islice(errors(8), 60):
        for reason in explain(verdict.position, verdict.best, verdict.play, NAMED).reasons:
            for number in re.finditer(r"\d+", reason.text):
                before, after = reason.text[: number.start()], reason.text[number.end() :]
                wrong = f"{before}{int(number[0]) + 1}{after}"
                caught.append(unproven(wrong, reason.concept.name, *boards(verdict)))
    assert len(caught) > 50
    assert all(caught)
