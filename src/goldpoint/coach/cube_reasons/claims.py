"""This module finds each principle of the cube with something true to say for the right choice."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from goldpoint.coach.cube_reasons import (
    anchors,
    contact,
    figures,
    gammons,
    hurdles,
    late_shots,
    money,
    principles,
    races,
    score,
    special_rules,
    timing,
)
from goldpoint.coach.cube_reasons.bear_offs import rolls_reason
from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.cube_reasons.explanation import CubeReason

_Claims = Mapping[str, Callable[[CubeFacts], CubeReason | None]]
"""Each principle's function gives its reason for a decision, or None if it does not apply."""

_DECISIVE: _Claims = {
    principles.TOO_GOOD: contact.too_good_reason,
    principles.GAMMONS_MAKE_THE_DOUBLE: special_rules.jacoby_reason,
    principles.NOTHING_TO_LOSE: special_rules.free_cube_reason,
    principles.MATCH_SCORE: score.deciding_score_reason,
}
"""The first of these that applies is the only claim: the board alone would give another answer."""

_IN_A_RACE: _Claims = {
    principles.COUNT_ROLLS: rolls_reason,
    principles.RACE_LEAD: races.lead_reason,
    principles.WASTAGE: races.wastage_reason,
    principles.OWNERSHIP: figures.deciding_ownership_reason,
}
_FOR_A_DOUBLE_OR_A_PASS: _Claims = {
    principles.RACE_POSITION_THREATS: contact.advantages_reason,
    principles.MARKET_LOSERS: contact.threats_reason,
    principles.LAST_CHANCE: contact.last_chance_reason,
    principles.ATTACK: contact.attack_reason,
    principles.AMMUNITION: contact.many_attackers_reason,
    principles.TRAPPED: contact.trap_reason,
    principles.GAMMONS_MAKE_THE_DOUBLE: gammons.gammonish_double_reason,
    principles.GAMMON_RISK: gammons.gammon_risk_reason,
    principles.NO_COUNTERPLAY: contact.no_counterplay_reason,
    principles.ONE_IN_FOUR: figures.too_few_wins_reason,
    principles.AGAINST_AN_ANCHOR: anchors.anchor_reason,
    principles.REFERENCE: anchors.reference_reason,
    principles.TIMING: timing.opponents_timing_reason,
    principles.CHECKERS_OFF: late_shots.checkers_off_reason,
}
_FOR_WAITING_OR_A_TAKE: _Claims = {
    principles.EDGE_IS_NOT_ENOUGH: hurdles.no_edge_reason,
    principles.ONE_IN_FOUR: hurdles.take_reason,
    principles.FEW_MARKET_LOSERS: hurdles.waiting_reason,
    principles.COUNTERPLAY: hurdles.counterplay_reason,
    principles.WORK_TO_DO: hurdles.work_reason,
    principles.OWN_FLAWS: hurdles.flaws_reason,
    principles.AMMUNITION: hurdles.few_attackers_reason,
    principles.AGAINST_AN_ANCHOR: anchors.anchor_reason,
    principles.REFERENCE: anchors.reference_reason,
    principles.TIMING: timing.movers_timing_reason,
    principles.CHECKERS_OFF: late_shots.checkers_off_reason,
    principles.COUNT_SHOTS: late_shots.counted_shots_reason,
    principles.OWNERSHIP: figures.deciding_ownership_reason,
}
_WITH_NO_EDGE: _Claims = {
    principles.EDGE_IS_NOT_ENOUGH: hurdles.no_edge_reason,
    principles.ONE_IN_FOUR: hurdles.take_reason,
    principles.AGAINST_AN_ANCHOR: anchors.anchor_reason,
    principles.CHECKERS_OFF: late_shots.checkers_off_reason,
}
"""These few serve far from a double, where the finer points of the board do not matter."""


def claims(decision: CubeFacts) -> dict[str, CubeReason]:
    """Find the reason of each principle that applies, by its id. There is always at least one."""
    for name, claim in _DECISIVE.items():
        if reason := claim(decision):
            return {name: replace(reason, principle=name)}
    found = {name: claim(decision) for name, claim in _of_the_board(decision).items()}
    if money.is_close_without_the_score(decision):
        found[principles.MATCH_SCORE] = score.score_reason(decision)
    return {name: replace(reason, principle=name) for name, reason in found.items() if reason}


def _of_the_board(decision: CubeFacts) -> _Claims:
    if races.is_race(decision):
        return _IN_A_RACE
    if decision.choice.shows_strength:
        return _FOR_A_DOUBLE_OR_A_PASS
    is_plain = decision.wins <= figures.SMALL_EDGE
    if is_plain or (decision.choice is CubeOption.TAKE and decision.is_far_from_a_pass):
        return _WITH_NO_EDGE
    return _FOR_WAITING_OR_A_TAKE
