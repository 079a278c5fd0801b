"""This module explains the cube in a race by the percentage lead, if the engine agrees."""

from goldpoint.coach.cube_reasons import board
from goldpoint.coach.cube_reasons.bear_offs import rolls_reason
from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Position, pips, rearmost

_TO_DOUBLE, _TO_REDOUBLE, _TO_TAKE = 8, 9, 12
"""These are the usual limits for the lead, in percent of the leader's count."""
_LAST_CONTACT = 16
_FEW_GAMMONS = 3
_MANY_MORE_LOW = 3


def is_race(decision: CubeFacts) -> bool:
    """Tell whether the sides have passed each other, or nearly, so that only the count matters."""
    position = decision.position
    if not position.has_contact:
        return True
    is_nearly_past = max(map(rearmost, position)) <= _LAST_CONTACT
    is_quiet = max(decision.gammons, decision.gammons_lost) <= _FEW_GAMMONS
    return is_nearly_past and is_quiet and not board.hitting_rolls(position)


def lead_reason(decision: CubeFacts) -> CubeReason | None:
    """Explain a race by the lead in pips, unless rolls or wasted pips are what count."""
    reason = _race_reason(decision)
    return reason if reason.concept == "race" and not rolls_reason(decision) else None


def wastage_reason(decision: CubeFacts) -> CubeReason | None:
    """Explain a race by the pips that low checkers waste, where the plain count misleads."""
    reason = _race_reason(decision)
    return reason if reason.concept == "wastage" and not rolls_reason(decision) else None


def _race_reason(decision: CubeFacts) -> CubeReason:
    """Explain a race by the plain count if that is right, else with waste, else by the engine."""
    position = decision.position
    count, other_count = _pip_counts(position)
    if rule := _by_the_rule(decision, count, other_count):
        message = Message.of("cube.race.counted", mine=count, theirs=other_count, rule=rule)
        return CubeReason("race", message)
    count, other_count = _counts_with_waste(position)
    if rule := _by_the_rule(decision, count, other_count):
        message = Message.of("cube.race.with_waste", mine=count, theirs=other_count, rule=rule)
        return CubeReason("wastage", message)
    if wasted := _by_the_low_checkers(decision):
        return CubeReason("wastage", wasted)
    return CubeReason("race", _by_the_engine(decision, position))


def _by_the_low_checkers(decision: CubeFacts) -> Message | None:
    """Say that the side which the pip count flatters has many more low checkers, if it has."""
    position = decision.position
    mine, theirs = _pip_counts(position)
    low, its_low = map(board.on_lowest_points, (position, position.flipped()))
    if decision.choice.shows_strength and its_low - low >= _MANY_MORE_LOW:
        return Message.of(
            "cube.race.they_waste", mine=mine, theirs=theirs, low=its_low, wins=decision.wins
        )
    if not decision.choice.shows_strength and low - its_low >= _MANY_MORE_LOW:
        return Message.of(
            "cube.race.mover_wastes", mine=mine, theirs=theirs, low=low, losses=decision.losses
        )
    return None


def does_the_rule_turn(decision: CubeFacts, twin: Position) -> bool:
    """Tell whether the rule of thumb gives the other choice on a twin board.

    The twin is counted in the way that `_race_reason` counts the real board, or else by its pips.
    """
    ways = _pip_counts, _counts_with_waste
    settling = (way for way in ways if _by_the_rule(decision, *way(decision.position)))
    counts = next(settling, _pip_counts)
    return _is_enough(decision, *counts(twin)) != decision.choice.shows_strength


def _pip_counts(position: Position) -> tuple[int, int]:
    return pips(position.own), pips(position.other)


def _counts_with_waste(position: Position) -> tuple[int, int]:
    return board.pips_with_waste(position), board.pips_with_waste(position.flipped())


def _share(count: int, other_count: int) -> int:
    """Give the lead as a whole percentage of `count`, the mover's own."""
    return round(100 * (other_count - count) / count)


def _needed_to_double(decision: CubeFacts) -> int:
    return _TO_REDOUBLE if decision.is_redouble else _TO_DOUBLE


def _is_enough(decision: CubeFacts, count: int, other_count: int) -> bool:
    """Tell whether these counts make a double or, for an answer, a pass, by the rule of thumb."""
    limit = _TO_TAKE + 1 if decision.is_answer else _needed_to_double(decision)
    return _share(count, other_count) >= limit


def _by_the_rule(decision: CubeFacts, count: int, other_count: int) -> Message | None:
    """Apply the rule of thumb to these counts, or return None if the engine disagrees with it."""
    lead = other_count - count
    share, needed = _share(count, other_count), _needed_to_double(decision)
    if _is_enough(decision, count, other_count) != decision.choice.shows_strength:
        return None
    if lead < 0 and decision.wins > decision.losses:
        return None
    if lead <= 0:
        return _without_a_lead(decision)
    if share > board.HOPELESS_LEAD and decision.is_far_from_a_take:
        return Message.of("cube.race.hopeless", count=lead)
    gap = Message.of("cube.race.gap", count=lead, share=share)
    cube = Message.of("cube.race.a_double")
    if decision.is_redouble:
        cube = Message.of("cube.race.a_redouble")
    if decision.are_usual_leads_wrong:
        return _at_the_score(decision, gap, cube)
    match decision.choice:
        case CubeOption.NO_DOUBLE:
            return Message.of("cube.race.no_double", gap=gap, cube=cube, limit=needed)
        case CubeOption.TAKE:
            return Message.of("cube.race.take", gap=gap, limit=_TO_TAKE)
        case CubeOption.PASS:
            return Message.of("cube.race.pass", gap=gap, limit=_TO_TAKE)
    if decision.is_pass and share > _TO_TAKE:
        return Message.of("cube.race.cash", gap=gap, cube=cube, limit=needed, most=_TO_TAKE)
    return Message.of("cube.race.double", gap=gap, cube=cube, limit=needed)


def _at_the_score(decision: CubeFacts, gap: Message, cube: Message) -> Message:
    """Say what the lead is worth at a score where the rule of thumb is not to be trusted."""
    score = Message.of(
        "cube.race.score", count=decision.mover_away, its_away=decision.opponent_away
    )
    match decision.choice:
        case CubeOption.NO_DOUBLE:
            return Message.of("cube.race.no_double_here", gap=gap, cube=cube, score=score)
        case CubeOption.TAKE:
            return Message.of("cube.race.take_here", gap=gap, score=score)
        case CubeOption.PASS:
            return Message.of("cube.race.pass_here", gap=gap, score=score)
    return Message.of("cube.race.double_here", gap=gap, cube=cube, score=score)


def _without_a_lead(decision: CubeFacts) -> Message:
    if decision.is_answer and decision.are_usual_leads_wrong:
        return Message.of("cube.race.take_level_here")
    if decision.is_answer:
        return Message.of("cube.race.take_level", limit=_TO_TAKE)
    return Message.of("cube.race.no_lead")


def _by_the_engine(decision: CubeFacts, position: Position) -> Message:
    mine, theirs = map(pips, position)
    if decision.choice.shows_strength:
        return Message.of("cube.race.better", mine=mine, theirs=theirs, wins=decision.wins)
    return Message.of("cube.race.closer", mine=mine, theirs=theirs, losses=decision.losses)
