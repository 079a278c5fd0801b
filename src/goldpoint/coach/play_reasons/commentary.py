"""This module gathers all that the coach says about why the best play beats a worse one."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.plans import Plan, argues_against, gives_up, plan_of
from goldpoint.coach.play_reasons.reasons import Explanation, Reason, explain
from goldpoint.coach.play_reasons.what_if import Twin, WhatIf, what_if
from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.wording.cost import cost_clause, evidence
from goldpoint.coach.wording.ideas import Teaching, teaching
from goldpoint.coach.wording.plans import WordedPlan, worded_plan
from goldpoint.coach.wording.sentences import sentence
from goldpoint.coach.wording.voice import TO_THE_MOVER, Voice
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.words.catalogue import say
from goldpoint.words.phrases import notation


class Diagnosis(NamedTuple):
    """A `Diagnosis` is the engine's part of a comment, which is the same for every listener."""

    explanation: Explanation
    plan: Plan | None
    what_if: WhatIf | None = None


class WordedReason(NamedTuple):
    concept: str
    text: str
    points: tuple[int, ...]
    is_on_best: bool
    """This is true if `points` are to be seen after the best play, and not after the worse."""
    principle: Teaching | None = None


class WordedWhatIf(NamedTuple):
    text: str
    twin: Twin


@dataclass(frozen=True, slots=True)
class Comment:
    worse: Verdict
    kind: Kind
    cost: Message
    """The cost reads on from the worse play's name."""
    principle: Teaching | None
    reasons: tuple[WordedReason, ...]
    merit: WordedReason | None
    evidence: str | None
    """The engine's own figures are given when there is no reason."""
    what_if: WordedWhatIf | None
    nudge: str
    """The nudge says where to look, without giving the answer."""
    plan: WordedPlan | None = None
    """The position's plan is given unless it would argue against a reason."""

    @property
    def sentences(self) -> list[str]:
        """List the plan, and then each reason with its maxim, or else the evidence."""
        texts = [say(Message.of("plan.labelled", plan=self.plan.text))] if self.plan else []
        for reason in self.reasons:
            texts += [reason.text, reason.principle.maxim] if reason.principle else [reason.text]
        return [*texts, self.evidence] if self.evidence else texts


def diagnose(
    worse: Verdict, evaluator: Evaluator, has_what_if: bool = True, topic: tuple[str, ...] = ()
) -> Diagnosis:
    found = explain(worse, evaluator, topic)
    brief = Diagnosis(found, _agreeing_plan(found))
    return with_what_if(brief, evaluator) if has_what_if else brief


def with_what_if(brief: Diagnosis, evaluator: Evaluator) -> Diagnosis:
    """Add the what-if to a diagnosis that was made without one."""
    return brief._replace(what_if=what_if(brief.explanation, evaluator))


def comment(diagnosis: Diagnosis, voice: Voice = TO_THE_MOVER) -> Comment:
    found, plan, supposed = diagnosis
    worse = found.worse
    voice = naming_both(voice, worse)
    return Comment(
        worse,
        found.pair.kind,
        cost_clause(worse.chances, worse.best_chances, worse.stakes),
        teaching(found.principle.id) if found.principle else None,
        tuple(worded_reason(reason, worse, voice) for reason in found.reasons),
        worded_reason(found.merit, worse, voice.with_plays_swapped()) if found.merit else None,
        None if found.reasons else evidence(worse, found.telling, voice),
        _supposition(supposed, voice) if supposed else None,
        _nudge(found, voice),
        worded_plan(plan, voice) if plan else None,
    )


def naming_both(voice: Voice, worse: Verdict) -> Voice:
    """Return a voice that names both plays, by notation where a play has no other name."""
    return replace(
        voice,
        better=voice.better or notation(format_play(worse.best.steps)),
        worse=voice.worse or notation(format_play(worse.play.steps)),
    )


def _agreeing_plan(found: Explanation) -> Plan | None:
    worse = found.worse
    plan = plan_of(worse.position, worse.stakes, worse.best.result)
    if plan is None or gives_up(plan.aim, worse.position, worse.best.result):
        return None
    results = worse.best.result, worse.play.result
    principles = [reason.principle for reason in found.reasons] or [None]
    return None if any(argues_against(plan.aim, each, *results) for each in principles) else plan


def worded_reason(reason: Reason, worse: Verdict, voice: Voice) -> WordedReason:
    is_on_best = (reason.board or reason.pair.better) == worse.best.result
    messages = filter(None, (reason.lead_in, reason.message))
    text = " ".join(sentence(message, reason.pair, voice) for message in messages)
    principle = teaching(reason.principle) if reason.principle else None
    return WordedReason(reason.concept, text, reason.points, is_on_best, principle)


def _supposition(supposed: WhatIf, voice: Voice) -> WordedWhatIf:
    pair = supposed.twin.pair
    parts = (sentence(message, pair, voice) for message in (supposed.change, supposed.outcome))
    return WordedWhatIf(" ".join(parts), supposed.twin)


def _nudge(found: Explanation, voice: Voice) -> str:
    name = found.reasons[0].concept if found.reasons else "unknown"
    topic = CONCEPTS[name].theme if name in CONCEPTS else name
    return say(Message(f"nudge.{topic}"), voice.names)
