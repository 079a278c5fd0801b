"""Choosing the principle of a cube decision, and the reasons that go with it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.cube_reasons import contact, figures, hurdles, principles, score, special_rules
from goldpoint.coach.cube_reasons.anchors import anchor_reason, is_against_an_anchor
from goldpoint.coach.cube_reasons.bear_offs import rolls_reason
from goldpoint.coach.cube_reasons.decision import Choice, Decision
from goldpoint.coach.cube_reasons.explanation import CubeExplanation, CubeReason
from goldpoint.coach.cube_reasons.races import is_race, race_reason
from goldpoint.coach.cube_reasons.what_if import what_if
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.game import Phase

_MOST_REASONS = 3


def explain_cube(
    verdict: CubeVerdict, evaluator: Evaluator, has_what_if: bool = True
) -> CubeExplanation:
    """Why the right choice is right, whatever was chosen. Raises `EngineError`."""
    decision = Decision(verdict, evaluator)
    principle = _principle(decision)
    twin = what_if(decision, principle) if has_what_if else None
    answer = Decision(replace(verdict, game=replace(verdict.game, phase=Phase.DOUBLED)), evaluator)
    return CubeExplanation(principle, _chosen(decision), twin, _chosen(answer))


def _chosen(decision: Decision) -> tuple[CubeReason, ...]:
    principle = _principle(decision)
    main, *others = islice(_without_repeats(_reasons(decision, principle)), _MOST_REASONS)
    return replace(main, principle=principle), *others


def cube_principle(verdict: CubeVerdict, evaluator: Evaluator) -> str:
    """The principle that `explain_cube` gives, for one shallow search at most."""
    return _principle(Decision(verdict, evaluator))


def _principle(decision: Decision) -> str:
    """The stakes come first where they decide the choice, and otherwise the board."""
    if decision.choice is Choice.TOO_GOOD:
        return principles.TOO_GOOD
    if special_rules.free_cube_reason(decision):
        return principles.NOTHING_TO_LOSE
    if score.score_reason(decision) and score.is_decided_by_the_score(decision):
        return principles.MATCH_SCORE
    if special_rules.jacoby_reason(decision) and special_rules.is_otherwise_too_good(decision):
        return principles.TOO_GOOD
    return _board_principle(decision)


def _board_principle(decision: Decision) -> str:
    if rolls_reason(decision):
        return principles.COUNT_ROLLS
    if is_race(decision):
        return principles.RACE_LEAD
    if decision.choice.shows_strength:
        return _principle_of_strength(decision)
    if is_against_an_anchor(decision):
        return principles.AGAINST_AN_ANCHOR
    if decision.choice is Choice.TAKE:
        return principles.ONE_IN_FOUR
    if decision.wins <= figures.SMALL_EDGE:
        return principles.EDGE_IS_NOT_ENOUGH
    return principles.MARKET_LOSERS


def _principle_of_strength(decision: Decision) -> str:
    if contact.is_trap(decision):
        return principles.TRAPPED
    if contact.is_attack(decision):
        return principles.ATTACK
    if contact.is_shot(decision):
        return principles.MARKET_LOSERS
    if is_against_an_anchor(decision):
        return principles.AGAINST_AN_ANCHOR
    return principles.RACE_POSITION_THREATS


def _reasons(decision: Decision, principle: str) -> Iterator[CubeReason | None]:
    """In order of weight. The later ones are worked out only if there is room for them."""
    yield _MAIN_REASONS[principle](decision)
    if decision.choice is Choice.TOO_GOOD:
        yield figures.play_on_reason(decision)
        return
    if principle == principles.NOTHING_TO_LOSE:
        return
    # When the stakes decide, the board is named only for what it adds to the same side.
    if principle in _OF_THE_STAKES and not is_race(decision) and _is_board_telling(decision):
        yield _MAIN_REASONS[_board_principle(decision)](decision)
    if decision.is_answer:
        if principle != principles.COUNT_ROLLS:
            yield figures.take_sum_reason(decision)
    elif decision.choice is Choice.DOUBLE:
        if not is_race(decision):
            yield figures.market_reason(decision)
        yield figures.chances_reason(decision)
        yield special_rules.jacoby_reason(decision)
    else:
        yield figures.ownership_reason(decision)
        if principle in (principles.RACE_LEAD, principles.AGAINST_AN_ANCHOR):
            yield figures.chances_reason(decision)
    if score.is_score_weighty(decision):
        yield score.score_reason(decision)


def _is_board_telling(decision: Decision) -> bool:
    """Whether the board alone argues for the same choice, as it would in unlimited play."""
    if decision.plain_ruling.choice.shows_strength != decision.choice.shows_strength:
        return False
    return decision.wins > figures.SMALL_EDGE or not decision.choice.shows_strength


def _without_repeats(reasons: Iterator[CubeReason | None]) -> Iterator[CubeReason]:
    concepts = set()
    for reason in reasons:
        if reason and reason.concept not in concepts:
            concepts.add(reason.concept)
            yield reason


def _too_good_or_jacoby(decision: Decision) -> CubeReason:
    return special_rules.jacoby_reason(decision) or contact.too_good_reason(decision)


def _shot_or_waiting(decision: Decision) -> CubeReason:
    if decision.choice.shows_strength:
        return contact.shot_reason(decision)
    return hurdles.waiting_reason(decision)


_OF_THE_STAKES = (principles.MATCH_SCORE, principles.TOO_GOOD)
_MAIN_REASONS: dict[str, Callable[[Decision], CubeReason | None]] = {
    principles.RACE_LEAD: race_reason,
    principles.COUNT_ROLLS: rolls_reason,
    principles.EDGE_IS_NOT_ENOUGH: hurdles.no_edge_reason,
    principles.MARKET_LOSERS: _shot_or_waiting,
    principles.RACE_POSITION_THREATS: contact.advantages_reason,
    principles.ATTACK: contact.attack_reason,
    principles.TRAPPED: contact.trap_reason,
    principles.AGAINST_AN_ANCHOR: anchor_reason,
    principles.ONE_IN_FOUR: hurdles.take_reason,
    principles.TOO_GOOD: _too_good_or_jacoby,
    principles.MATCH_SCORE: score.score_reason,
    principles.NOTHING_TO_LOSE: special_rules.free_cube_reason,
}
