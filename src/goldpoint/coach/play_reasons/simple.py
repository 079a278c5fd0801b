"""This module tells a beginner why a play is better, in one sentence and the rules' own words."""

from collections.abc import Iterator

from goldpoint.coach.play_reasons.commentary import WordedReason, naming_both, worded_reason
from goldpoint.coach.play_reasons.reasons import Explanation, Reason, reason_from
from goldpoint.coach.principles import LEAST_WEIGHT, plain_facts, principles
from goldpoint.coach.wording.cost import cost_clause
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.messages import Message

UNKNOWN = "unknown"
"""This is the concept of a reason that can give only the cost."""
_PLAINEST = ("hits", "tempo", "checkers_off", "prime")
"""Anyone sees these first in a play, so to pass over one would seem to miss the point."""


def simple_reason(found: Explanation, voice: Voice, is_a_correction: bool) -> WordedReason:
    """Word the plainest fact about the better play, or the weightiest behind its full reasons.

    A hit is named even if the rival hits too, except when a learner's play is being corrected.
    """
    reason = _simplest(found, is_a_correction)
    return worded_reason(reason, found.worse, naming_both(voice, found.worse))


def _simplest(found: Explanation, is_a_correction: bool) -> Reason:
    pair, worse = found.pair, found.worse
    facts = {fact.concept: fact.case for fact in plain_facts("simple")}
    true = [name for name in facts if facts[name].holds(pair)]
    if pair.count("better", "hits").value and not is_a_correction:
        true.append("hits")
    if plainest := next((name for name in _PLAINEST if name in true), None):
        return reason_from(plainest, facts[plainest], pair)
    if found.blame:
        return Reason("score", Message.of("simply.stakes"), pair)
    weighty = [name for name in true if pair.weights.get(name, 0) >= LEAST_WEIGHT]
    for concepts in (*_concepts_drawn_on(found), tuple(facts)):
        if fitting := [name for name in weighty if name in concepts]:
            best = max(fitting, key=pair.weights.__getitem__)
            return reason_from(best, facts[best], pair)
    cost = cost_clause(worse.chances, worse.best_chances, worse.stakes)
    return Reason(UNKNOWN, Message.of("simply.cost", cost=cost), pair)


def _concepts_drawn_on(found: Explanation) -> Iterator[tuple[str, ...]]:
    for reason in found.reasons:
        yield principles()[reason.principle].concepts if reason.principle else (reason.concept,)
