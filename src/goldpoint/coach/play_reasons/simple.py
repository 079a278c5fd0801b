"""Why one play is better, for a beginner: one sentence, in the words of the rules alone."""

from collections.abc import Iterator

from goldpoint.coach.play_reasons.commentary import WordedReason, naming_both, worded_reason
from goldpoint.coach.play_reasons.reasons import Explanation, Reason, reason_from
from goldpoint.coach.principles import LEAST_WEIGHT, plain_facts, principles
from goldpoint.coach.wording.cost import cost_clause
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.messages import Message

UNKNOWN = "unknown"
"""The concept of a reason that can give only the cost."""


def simple_reason(found: Explanation, voice: Voice) -> WordedReason:
    """The weightiest simple fact among those that the full explanation draws on, or else of all."""
    return worded_reason(_simplest(found), found.worse, naming_both(voice, found.worse))


def _simplest(found: Explanation) -> Reason:
    pair, worse = found.pair, found.worse
    if found.blame:
        return Reason("score", Message.of("simply.stakes"), pair)
    facts = {fact.concept: fact.case for fact in plain_facts("simple")}
    weighty = [name for name in facts if pair.weights.get(name, 0) >= LEAST_WEIGHT]
    true = [name for name in weighty if facts[name].holds(pair)]
    for concepts in (*_concepts_drawn_on(found), tuple(facts)):
        if fitting := [name for name in true if name in concepts]:
            best = max(fitting, key=pair.weights.__getitem__)
            return reason_from(best, facts[best], pair)
    cost = cost_clause(worse.chances, worse.best_chances)
    return Reason(UNKNOWN, Message.of("simply.cost", cost=cost), pair)


def _concepts_drawn_on(found: Explanation) -> Iterator[tuple[str, ...]]:
    for reason in found.reasons:
        yield principles()[reason.principle].concepts if reason.principle else (reason.concept,)
