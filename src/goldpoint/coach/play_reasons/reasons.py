"""This module says, as data, why one play is better: by a principle, or by what happens next."""

from dataclasses import dataclass
from typing import NamedTuple

from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.concepts.facts import Theme
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.outlook import close_call, forecast
from goldpoint.coach.play_reasons.account import Account, Outcome, RollGroup
from goldpoint.coach.play_reasons.choosing import Claim, ranked_claims
from goldpoint.coach.play_reasons.score import CUBE, Blame, blame
from goldpoint.coach.play_reasons.score_reasons import OPEN_ENDED, stakes_reason
from goldpoint.coach.principles import LEAST_WEIGHT, Case, Principle, plain_facts, principles
from goldpoint.coach.principles.pairs import Pair
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Position

_MOST_REASONS = 2
_LEAST_LIKELIHOOD = 0.08
"""A second reason that a teacher would so seldom give is usually true but beside the point."""
_TELLING_ROLLS = 3
_LEAST_MERIT = 0.01
_OF_MAKING_POINTS = {Theme.POINTS, Theme.BLOCKING, Theme.BUILDING}
_CONCEPTS_OF = {
    Outcome.HITS: ("shots", "outside_shots", "direct_numbers", "pips_at_risk", "pointed_on"),
    Outcome.ANCHORS: ("their_anchor_dice", "tempo", "hits"),
    Outcome.ESCAPES: ("blocked", "prime", "tempo", "outfield"),
    Outcome.BUILDS: ("their_point_rolls", "tempo", "split"),
    Outcome.ENTERS: ("shut_out", "tempo"),
}


class Reason(NamedTuple):
    """A `Reason` is one thing that the first play of a pair does better than the second."""

    concept: str
    message: Message
    pair: Pair
    points: tuple[int, ...] = ()
    """The reason is about these points."""
    board: Position | None = None
    """The points are to be seen on this board or, if it is None, after the first play."""
    principle: str | None = None
    lead_in: Message | None = None
    """This sentence about the stakes goes before the message."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """An `Explanation` says why the best play beats a worse one."""

    worse: Verdict
    pair: Pair
    principle: Principle | None
    reasons: tuple[Reason, ...]
    merit: Reason | None = None
    """The merit is what tempted the player of the worse play."""
    telling: tuple[Roll, ...] = ()
    """If there is no reason, these are the opposing rolls after which the plays differ most."""
    blame: Blame | None = None
    """If the stakes are the main reason, this holds those at which the worse play would do."""


def explain(worse: Verdict, evaluator: Evaluator, topic: tuple[str, ...] = ()) -> Explanation:
    """Give the two principles that a teacher would, or else say what happens next."""
    pair = Pair.of(worse)
    given = _distinct(ranked_claims(pair, topic), pair)
    if blamed := blame(worse, evaluator):
        reasons = _led_by_the_stakes(stakes_reason(worse, blamed, evaluator), blamed, pair, given)
        principle = principles()[blamed.principle]
        return Explanation(worse, pair, principle, reasons[:_MOST_REASONS], blame=blamed)
    if given and given[0].principle:
        principle = principles()[given[0].principle]
        return Explanation(worse, pair, principle, tuple(given), _merit(given[0], principle))
    if message := forecast(worse, evaluator):
        return Explanation(worse, pair, None, (Reason("unknown", message, pair),))
    account = Account(worse, evaluator)
    if reason := _next_roll(pair, account.main_group) or _plain_fact(pair):
        return Explanation(worse, pair, None, (reason,), _merit(reason, None))
    if message := close_call(worse):
        return Explanation(worse, pair, None, (Reason("unknown", message, pair),))
    telling = account.telling[:_TELLING_ROLLS] if worse.position.has_contact else []
    return Explanation(worse, pair, None, (), telling=tuple(telling))


def principle_of(worse: Verdict, evaluator: Evaluator) -> Principle | None:
    """Find the first principle that `explain` would give, without the rest of its work."""
    if blamed := blame(worse, evaluator):
        return principles()[blamed.principle]
    return next((claim.principle for claim in ranked_claims(Pair.of(worse))), None)


def _led_by_the_stakes(
    why: Message, blamed: Blame, pair: Pair, given: list[Reason]
) -> tuple[Reason, ...]:
    """Put the reason about the stakes ahead of the reasons about the board.

    If its sentence is open-ended, it becomes the lead-in to the first of them.
    """
    concept = "cube" if blamed.principle == CUBE else "score"
    if why.key in OPEN_ENDED and given:
        first, *others = given
        return first._replace(concept=concept, principle=blamed.principle, lead_in=why), *others
    return Reason(concept, why, pair, principle=blamed.principle), *given


def _distinct(ranked: list[Claim], pair: Pair) -> list[Reason]:
    """Give the first claim's reason, and the next likely one that does not repeat it."""
    if not ranked:
        return []
    first = _reason_of(ranked[0], pair)
    others = (_reason_of(each, pair) for each in ranked[1:] if each.likelihood >= _LEAST_LIKELIHOOD)
    second = next((reason for reason in others if not _repeats(reason, first)), None)
    return [first, second] if second else [first]


def _repeats(reason: Reason, earlier: Reason) -> bool:
    """Tell whether two reasons speak of the same point, and on the same theme."""
    themes = {CONCEPTS[each.concept].theme for each in (reason, earlier)}
    shares_a_point = not set(reason.points).isdisjoint(earlier.points)
    lessons = {principles()[each.principle].lesson for each in (reason, earlier) if each.principle}
    is_of_one_kind = len(themes) == 1 or themes <= _OF_MAKING_POINTS or lessons == {"points"}
    return shares_a_point and is_of_one_kind


def _reason_of(claim: Claim, pair: Pair) -> Reason:
    concept = max(claim.principle.concepts, key=lambda name: pair.weights.get(name, 0))
    return reason_from(concept, claim.case, pair)._replace(principle=claim.principle.id)


def _next_roll(pair: Pair, group: RollGroup | None) -> Reason | None:
    if group is None:
        return None
    concept = max(_CONCEPTS_OF[group.outcome], key=lambda name: pair.weights.get(name, 0))
    if pair.weights.get(concept, 0) <= 0:
        return None
    counts = {"many": group.after_worse, "few": group.after_better}
    return Reason(concept, Message(f"next_roll.{group.outcome}", counts), pair, board=pair.worse)


def _plain_fact(pair: Pair) -> Reason | None:
    """Make a reason of the heaviest plain fact that is true, if it weighs enough."""
    true = [fact for fact in plain_facts("plain") if fact.case.holds(pair)]
    fact = max(true, key=lambda each: pair.weights.get(each.concept, 0), default=None)
    if fact is None or pair.weights.get(fact.concept, 0) < LEAST_WEIGHT:
        return None
    return reason_from(fact.concept, fact.case, pair)


def _merit(reason: Reason, principle: Principle | None) -> Reason | None:
    """Find the worse play's obvious merit, unless the reason has granted it or denies it.

    A play is not praised on the theme on which it has just been faulted.
    """
    swapped = reason.pair.swapped()
    for fact in plain_facts("tempted"):
        if swapped.weights.get(fact.concept, 0) >= _LEAST_MERIT and fact.case.holds(swapped):
            is_granted = principle and fact.concept in principle.grants
            is_denied = CONCEPTS[fact.concept].theme is CONCEPTS[reason.concept].theme
            return (
                None if is_granted or is_denied else reason_from(fact.concept, fact.case, swapped)
            )
    return None


def reason_from(concept: str, case: Case, pair: Pair) -> Reason:
    scope, name = case.marks
    board = pair.worse if scope in ("worse", "only_worse", "instead") else None
    return Reason(concept, Message(case.key), pair, pair.count(scope, name).points, board)
