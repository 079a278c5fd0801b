"""This module finds a twin game in which another choice with the cube is right.

Each principle has its own edit, so there is no search for one.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from goldpoint.coach.cube_reasons import edits, money, principles, races
from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption, Ruling
from goldpoint.coach.cube_reasons.explanation import CubeWhatIf
from goldpoint.coach.cube_reasons.special_rules import jacoby_reason
from goldpoint.engine.protocol import GLANCE
from goldpoint.rules.game import Game
from goldpoint.rules.messages import Message
from goldpoint.rules.position import POINTS, Position, opposite, rearmost

_CLEAR_DOUBLE, _CLEAR_ANSWER = 0.04, 0.06
"""A twin's margin must be this clear for the full search to agree."""
_PIP_STEPS = range(2, 21, 2)
_MOST_CHECKS = 2
_WITHOUT_AN_EDIT = (
    principles.OWNERSHIP,
    principles.TIMING,
    principles.COUNT_SHOTS,
    principles.CHECKERS_OFF,
    principles.AMMUNITION,
)
"""These principles have no twin, since no edit changes only what they are about."""

_Edit = Callable[[Position], Position | None]


def what_if(decision: CubeFacts, principle: str) -> CubeWhatIf | None:
    """Make the principle's twin, if the engine finds another choice clearly right there."""
    match principle:
        case principles.MATCH_SCORE | principles.NOTHING_TO_LOSE:
            return _plain_stakes(decision)
        case principles.GAMMONS_MAKE_THE_DOUBLE if jacoby_reason(decision):
            return _plain_stakes(decision)
        case principles.COUNT_ROLLS:
            return _one_roll_fewer(decision)
        case principles.AGAINST_AN_ANCHOR | principles.WORK_TO_DO if (
            not decision.choice.shows_strength
        ):
            return _last_point_cleared(decision)
        case principles.RACE_LEAD | principles.WASTAGE if decision.are_usual_leads_wrong:
            return _pips_nearer(decision, lambda _: True)
        case principles.RACE_LEAD | principles.WASTAGE:
            return _pips_nearer(decision, partial(races.does_the_rule_turn, decision))
        case principles.AGAINST_AN_ANCHOR | principles.REFERENCE:
            return _pips_nearer(decision, lambda _: True)
        case principles.TRAPPED:
            return _wall_opened(decision)
    if principle in _WITHOUT_AN_EDIT:
        return None
    return _with_anchor(decision) if decision.choice.shows_strength else _with_point(decision)


def _plain_stakes(decision: CubeFacts) -> CubeWhatIf | None:
    outcome = _outcome(decision, decision.plain_ruling, is_edited=False)
    if outcome is None:
        return None
    message = Message.of("cube.what_if.unlimited", outcome=outcome)
    if not decision.stakes.length:
        message = Message.of("cube.what_if.no_jacoby", outcome=outcome)
    return CubeWhatIf(message, decision.plain_game, ())


def _pips_nearer(decision: CubeFacts, fits_maxim: Callable[[Position], bool]) -> CubeWhatIf | None:
    """Find the fewest pips that change the right choice in the way that the maxim says.

    A glance finds where to start checking.
    """
    checks = 0
    for pips in _PIP_STEPS:
        twin = _twin(decision, partial(edits.advanced, pips=pips))
        if twin is None or checks == _MOST_CHECKS:
            break
        if not fits_maxim(twin.position):
            continue
        if _outcome(decision, decision.ruling_in(twin, GLANCE)) is None:
            continue
        checks += 1
        if outcome := _outcome(decision, decision.ruling_in(twin)):
            message = Message.of("cube.what_if.mover_nearer", pips=pips, outcome=outcome)
            if decision.choice.shows_strength:
                message = Message.of("cube.what_if.opponent_nearer", pips=pips, outcome=outcome)
            return _offered(decision, twin, message)
    return None


def _one_roll_fewer(decision: CubeFacts) -> CubeWhatIf | None:
    def worded(outcome: Message) -> Message:
        if decision.choice.shows_strength:
            return Message.of("cube.what_if.opponent_roll_fewer", outcome=outcome)
        return Message.of("cube.what_if.mover_roll_fewer", outcome=outcome)

    return _tried(decision, edits.one_roll_fewer, worded)


def _last_point_cleared(decision: CubeFacts) -> CubeWhatIf | None:
    own = decision.position.own
    return _tried(
        decision,
        edits.last_point_cleared,
        lambda outcome: Message.of(
            "cube.what_if.cleared", count=own[rearmost(own)], outcome=outcome
        ),
    )


def _wall_opened(decision: CubeFacts) -> CubeWhatIf | None:
    return _tried(
        decision,
        edits.wall_opened,
        lambda outcome: Message.of("cube.what_if.wall_opened", outcome=outcome),
    )


def _with_anchor(decision: CubeFacts) -> CubeWhatIf | None:
    return _tried(
        decision,
        edits.with_anchor,
        lambda outcome: Message.of("cube.what_if.anchor", outcome=outcome),
    )


def _with_point(decision: CubeFacts) -> CubeWhatIf | None:
    return _tried(
        decision,
        edits.with_home_point,
        lambda outcome: Message.of("cube.what_if.home_point", outcome=outcome),
    )


def _tried(
    decision: CubeFacts, edit: _Edit, worded: Callable[[Message], Message]
) -> CubeWhatIf | None:
    twin = _twin(decision, edit)
    if twin is None:
        return None
    outcome = _outcome(decision, decision.ruling_in(twin))
    return _offered(decision, twin, worded(outcome)) if outcome else None


def _twin(decision: CubeFacts, edit: _Edit) -> Game | None:
    """Edit the game in favour of the side that the right choice goes against."""
    if decision.choice.shows_strength:
        theirs = edit(decision.position.flipped())
        edited = theirs.flipped() if theirs else None
    else:
        edited = edit(decision.position)
    return replace(decision.game, position=edited, last_play=None) if edited else None


def _outcome(decision: CubeFacts, twin: Ruling, is_edited: bool = True) -> Message | None:
    """Name the right choice in a twin game, if it clearly differs from that in the real game."""
    clear = _CLEAR_ANSWER if decision.is_answer else _CLEAR_DOUBLE
    if twin.choice is decision.choice or twin.margin < clear:
        return None
    # Helping the opponent should not make the mover too good, though lost timing can do it.
    if is_edited and decision.choice is CubeOption.DOUBLE and twin.choice is CubeOption.TOO_GOOD:
        return None
    return money.outcome_name(twin.choice)


def _offered(decision: CubeFacts, twin: Game, message: Message) -> CubeWhatIf:
    def standing(position: Position, point: int) -> tuple[int, int]:
        return position.own[point], position.other[opposite(point)]

    changed = (p for p in POINTS if standing(decision.position, p) != standing(twin.position, p))
    return CubeWhatIf(message, twin, tuple(changed))
