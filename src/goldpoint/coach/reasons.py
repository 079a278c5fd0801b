"""Why one play is better than another: the concepts that weigh most, then their sentences."""

from collections import Counter
from dataclasses import dataclass

from goldpoint.coach.concepts.facts import Concept, Facts, Theme
from goldpoint.coach.weighing import Difference, weigh
from goldpoint.coach.wording import PHRASES
from goldpoint.coach.wording.asides import why_it_matters, why_it_matters_less
from goldpoint.coach.wording.contrast import Contrast
from goldpoint.coach.wording.hitting import with_hit_in_passing
from goldpoint.coach.wording.voice import TO_THE_MOVER, Voice
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position
from goldpoint.words.phrases import capitalised

_SECOND_REASON, _MERIT = 0.35, 0.2
"""The share of the first reason's weight that each needs to be worth saying."""
_LEAST_WEIGHT = 0.01
_ROLL_COUNTS = {
    "blocked",
    "trapped",
    "threats",
    "point_rolls",
    "their_point_rolls",
    "uncovered_rolls",
}


@dataclass(frozen=True, slots=True)
class Reason:
    """One thing that a play does better than another, in words."""

    concept: Concept
    text: str
    points: tuple[int, ...]
    """What it is about, on the board that `play` leaves."""
    play: Play


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why the better of two plays is better."""

    reasons: tuple[Reason, ...] = ()
    """Empty if the concepts on balance favour the worse play."""
    merit: Reason | None = None
    """What the worse play had going for it."""


def choose(differences: list[Difference]) -> tuple[list[Difference], Difference | None]:
    """The reasons for the first play, and the second play's merit."""
    if sum(difference.weight for difference in differences) <= 0:
        return [], None
    balance = Counter[Theme]()
    for difference in differences:
        balance[difference.concept.theme] += round(difference.weight * 1e6)
    # "Safer" would mislead if the play is on the whole less safe; but points really are traded.
    leaders: dict[tuple[Theme, bool], Difference] = {}
    for difference in differences:
        theme, is_for = difference.concept.theme, difference.weight > 0
        if theme is Theme.POINTS or (balance[theme] > 0) == is_for:
            leaders.setdefault((theme, is_for), difference)
    first, *rest = [difference for difference in leaders.values() if difference.weight > 0]
    against = [difference for difference in leaders.values() if difference.weight < 0]

    def weighty(candidates: list[Difference], share: float) -> list[Difference]:
        floor = max(share * first.weight, _LEAST_WEIGHT)
        return [each for each in candidates if abs(each.weight) >= floor and _is_notable(each)][:1]

    return [first, *weighty(rest, _SECOND_REASON)], next(iter(weighty(against, _MERIT)), None)


def _is_notable(difference: Difference) -> bool:
    """A roll or two either way is not worth a second sentence, unless the rolls are shots."""
    counts_rolls = difference.concept.name in _ROLL_COUNTS
    return not counts_rolls or abs(difference.first.value - difference.second.value) >= 4


def explain(
    position: Position, better: Play, worse: Play, voice: Voice = TO_THE_MOVER
) -> Explanation:
    """Up to two reasons for the better play, and the worse play's merit if it has one."""
    facts = {play: Facts(position, play.result) for play in (better, worse)}
    names = {
        better: voice.better or format_play(better.steps),
        worse: voice.worse or format_play(worse.steps),
    }
    chosen, against = choose(weigh(facts[better], facts[worse]))

    def reason(difference: Difference, aside: str = "") -> Reason:
        winner, loser, a, b = better, worse, difference.first, difference.second
        if difference.weight < 0:
            winner, loser, a, b = loser, winner, b, a
        told = {each.concept.theme for each in chosen if winner is better}
        contrast = Contrast(a, b, facts[winner], facts[loser], names[loser], voice, frozenset(told))
        predicate = PHRASES[difference.concept.name](contrast)
        if difference is chosen[0]:
            subject = capitalised(voice.better) or names[better]
            sentence = f"{subject} {with_hit_in_passing(contrast, predicate)}."
        elif difference is against:
            sentence = f"True, {names[worse]} {predicate.text}."
        else:
            sentence = f"It {predicate.text_with_also}."
        text = f"{sentence} {aside}" if aside else sentence
        shown = loser if predicate.is_about_other else winner
        return Reason(difference.concept, text, tuple(predicate.points), shown)

    if not chosen:
        return Explanation()
    aside = why_it_matters(chosen[0].concept.theme, worse.result, voice)
    reasons = (reason(chosen[0], aside), *map(reason, chosen[1:]))
    if len({(each.points, each.play) for each in reasons}) < len(reasons):
        # Both are about one spot, so the first is worded afresh to stand alone.
        chosen.pop()
        reasons = (reason(chosen[0], aside),)
    merit = None
    if against:
        aside = why_it_matters_less(against.concept.theme, position, voice)
        merit = reason(against, aside)
    return Explanation(reasons, None if merit and _undercuts(merit, reasons) else merit)


def _undercuts(merit: Reason, reasons: tuple[Reason, ...]) -> bool:
    """Checkers that a reason praises for making a point are not also to be called buried."""
    made = {
        point for each in reasons if each.concept.theme is Theme.POINTS for point in each.points
    }
    return merit.concept.theme is Theme.SHAPE and made.issuperset(merit.points)
