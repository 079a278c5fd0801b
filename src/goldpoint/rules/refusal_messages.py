"""This module chooses the message that explains each refusal."""

from goldpoint.rules.errors import IllegalError
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, OFF
from goldpoint.rules.refusals import Cause, Refusal

_PLAINEST_FIRST = (
    Cause.ENTRY_BLOCKED,
    Cause.LANDING_BLOCKED,
    Cause.NOT_ALL_HOME,
    Cause.HIGHER_FIRST,
    Cause.PLAY_BOTH,
    Cause.PLAY_LARGER,
)
_WHATEVER_THE_MOVE = {
    Cause.BORNE_OFF: Message.of("refusal.borne_off"),
    Cause.ROLL_FIRST: Message.of("refusal.roll_first"),
    Cause.NO_DICE_LEFT: Message.of("refusal.no_dice_left"),
    Cause.ON_BAR: Message.of("refusal.on_bar"),
}


def illegal_play(refusal: Refusal, origin: int = BAR, target: int = OFF) -> IllegalError:
    """Make the error for a refused move from `origin` to `target`."""
    cause = refusal_message(refusal, origin, target, origin - target)
    return IllegalError("illegal_play.refused", cause=cause)


def refusal_message(refusal: Refusal, origin: object, target: object, pips: object) -> Message:
    """Choose a refusal's message. The move's numbers are only passed on, so may be placeholders."""
    if refusal.other_die:
        pair = refusal, refusal.other_die
        return _two_causes(*sorted(pair, key=lambda each: _PLAINEST_FIRST.index(each.cause)))
    dice = refusal.dice
    match refusal.cause:
        case Cause.NOT_YOURS:
            return Message.of("refusal.not_yours", origin=origin)
        case Cause.NO_CHECKER:
            return Message.of("refusal.no_checker", origin=origin)
        case Cause.WRONG_WAY:
            return Message.of("refusal.wrong_way", origin=origin, target=target)
        case Cause.NO_SUCH_DIE:
            return Message.of(
                "refusal.no_such_die", origin=origin, target=target, pips=pips, dice=dice
            )
        case Cause.ENTRY_BLOCKED | Cause.LANDING_BLOCKED | Cause.STOPS_BLOCKED:
            return _blocked(refusal, origin, target)
        case Cause.NOT_ALL_HOME | Cause.HIGHER_FIRST:
            return _cannot_bear_off(refusal, origin)
        case Cause.PLAY_BOTH:
            return Message.of("refusal.play_both", origin=origin, die=dice[0], spare=dice[-1])
        case Cause.PLAY_LARGER:
            return Message.of("refusal.play_larger", larger=dice[-1])
        case Cause.UNFINISHED:
            return Message.of("refusal.unfinished", dice=dice)
    return _WHATEVER_THE_MOVE[refusal.cause]


def _blocked(refusal: Refusal, origin: object, target: object) -> Message:
    dice, points, count = refusal.dice, refusal.points, len(refusal.points)
    if refusal.cause is Cause.ENTRY_BLOCKED:
        return Message.of("refusal.entry_blocked", dice=dice, points=points, count=count)
    if refusal.cause is Cause.STOPS_BLOCKED:
        return Message.of("refusal.stops_blocked", target=target, dice=dice, points=points)
    return Message.of(
        "refusal.landing_blocked", origin=origin, dice=dice, points=points, count=count
    )


def _cannot_bear_off(refusal: Refusal, origin: object) -> Message:
    dice, points = refusal.dice, refusal.points
    if refusal.stop:
        return Message.of("refusal.higher_at_stop", stop=refusal.stop, dice=dice, points=points)
    if refusal.cause is Cause.HIGHER_FIRST:
        return Message.of("refusal.higher_first", origin=origin, dice=dice, points=points)
    if dice:
        return Message.of("refusal.not_all_home_for_die", dice=dice, points=points)
    return Message.of("refusal.not_all_home", points=points)


def _two_causes(first: Refusal, second: Refusal) -> Message:
    """Explain a checker whose two dice fail for different causes."""
    dice, points = first.dice, first.points
    die, spare = second.dice[0], second.dice[-1]
    match first.cause, second.cause:
        case _, Cause.NOT_ALL_HOME:
            return Message.of("stuck.blocked.not_home", dice=dice, points=points, die=die)
        case _, Cause.HIGHER_FIRST:
            return Message.of(
                "stuck.blocked.too_big", dice=dice, points=points, die=die, higher=second.points
            )
        case Cause.NOT_ALL_HOME, Cause.PLAY_BOTH:
            return Message.of("stuck.not_home.play_both", dice=dice, die=die, spare=spare)
        case Cause.NOT_ALL_HOME, _:
            return Message.of("stuck.not_home.play_larger", dice=dice, larger=spare)
        case Cause.HIGHER_FIRST, Cause.PLAY_BOTH:
            return Message.of(
                "stuck.too_big.play_both", dice=dice, points=points, die=die, spare=spare
            )
        case Cause.HIGHER_FIRST, _:
            return Message.of("stuck.too_big.play_larger", dice=dice, points=points, larger=spare)
        case _, Cause.PLAY_BOTH:
            return Message.of(
                "stuck.blocked.play_both", dice=dice, points=points, die=die, spare=spare
            )
    return Message.of("stuck.blocked.play_larger", dice=dice, points=points, larger=spare)
