"""This module checks that a plan agrees with the reason why one play is better than another."""

from goldpoint.coach.plans.camps import Camp
from goldpoint.coach.plans.facts import Aim
from goldpoint.rules.position import BAR, OFF, Position

_WINNING_LEAD = 8
_LEAVING = ("leave-the-anchor-in-time", "get-out-of-the-prime", "escape-the-last-checker")
_STAYING = ("stay-when-behind", "stay-for-the-shot", "keep-the-anchor", "keep-the-pressure")
_RACING = ("race-when-ahead", "safe-when-ahead", "break-contact")
_ATTACKING = ("attack-dont-prime", "attack-the-last-checker", "bring-ammunition")
_ANCHORING = ("make-an-anchor", "advance-the-anchor")
_DECLINING_A_HIT = ("prime-dont-attack", "point-before-hit", "no-idle-hit", "let-them-crash")
_GOING_FORWARDS = ("back-game-last-resort", "hit-for-the-race", "attack-the-last-checker")
_CONTRARY_PRINCIPLES = {
    Aim.RACE: (*_STAYING, "bold-when-losing", "recirculate", "build-a-prime", "make-a-point"),
    Aim.PRIME: (*_RACING, *_ATTACKING, "split-early"),
    Aim.ATTACK: (*_RACING, *_DECLINING_A_HIT, "defence-before-offence", *_ANCHORING),
    Aim.HOLD: (*_RACING, *_LEAVING, "split-early", "save-the-gammon"),
    Aim.BACK_GAME: (*_RACING, *_LEAVING, *_GOING_FORWARDS, "save-the-gammon"),
    Aim.CONTAIN: (*_RACING, "save-the-gammon"),
    Aim.COME_HOME: (*_STAYING, "bold-when-losing", "recirculate", "hit-a-second-checker"),
    Aim.SAVE_GAMMON: (*_STAYING, "bold-when-losing"),
}


def argues_against(aim: Aim, principle: str | None, better: Position, worse: Position) -> bool:
    """Tell whether naming a plan would undercut the advice.

    It would if the principle or the better play is contrary to the plan, or if the worse play
    follows the plan further.
    """
    if principle in _CONTRARY_PRINCIPLES[aim]:
        return True
    if aim is Aim.ATTACK and not better.other[BAR] and principle not in _ATTACKING:
        return True
    if aim is Aim.HOLD and not Camp.of(better).back:
        return True
    both = zip(_progress(aim, better), _progress(aim, worse), strict=True)
    return any(by_worse > by_better for by_better, by_worse in both)


def gives_up(aim: Aim, position: Position, best: Position) -> bool:
    """Tell whether the best play gives up what the plan rests on, as some rolls force it to."""
    before, after = Camp.of(position), Camp.of(best)
    if aim is Aim.PRIME:
        return after.wall < before.wall
    if aim is Aim.HOLD:
        is_race_won = best.lead >= _WINNING_LEAD and not after.anchors
        return is_race_won or (before.anchors > 0 and not after.anchors) or best.other[OFF] > 0
    return False


def _progress(aim: Aim, result: Position) -> tuple[int, ...]:
    """Count how far a play follows a plan, as a learner would see it. More is further."""
    own, on_the_bar = Camp.of(result), result.other[BAR]
    match aim:
        case Aim.RACE if not result.has_contact:
            return 0, 0, 0
        case Aim.RACE:
            # Any play that is still in contact has run less far than one that is not.
            return -1, -own.back, -own.last
        case Aim.PRIME:
            return (own.wall + own.blockade,)
        case Aim.ATTACK:
            return on_the_bar, -sum(result.other[19:BAR])
        case Aim.HOLD | Aim.BACK_GAME:
            return own.anchors, result.has_contact, own.back
        case Aim.CONTAIN:
            return on_the_bar, own.wall
        case Aim.COME_HOME:
            return -own.back, -result.has_contact, -on_the_bar
        case Aim.SAVE_GAMMON:
            return own.off, -own.back, -on_the_bar
