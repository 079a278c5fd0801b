"""This module tests what the score or the Jacoby rule does, by trying plain unlimited play."""

from math import inf

from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.grading.grades import Grade
from goldpoint.rules.messages import Message

_CLEAR = Grade.INACCURACY.floor
_SOME_WEIGHT, _MUCH_WEIGHT, _MOST_WEIGHT = 0.04, 0.08, 1.0


def weight_of_the_score(decision: CubeFacts) -> float:
    """Measure how much clearer the choice is at these stakes than in plain unlimited play."""
    return min(max(decision.margin - _plain_margin(decision), 0), _MOST_WEIGHT)


def is_reversed_without_the_score(decision: CubeFacts) -> bool:
    """Tell whether the opposite choice is clearly right in plain unlimited play."""
    return _plain_margin(decision) <= -_CLEAR


def is_decided_by_the_score(decision: CubeFacts) -> bool:
    """Tell whether the wrong choice would do in unlimited play, but does not at these stakes."""
    would_do = _plain_margin(decision) < _CLEAR
    return is_reversed_without_the_score(decision) or (
        would_do and weight_of_the_score(decision) >= _MUCH_WEIGHT
    )


def is_close_without_the_score(decision: CubeFacts) -> bool:
    """Tell whether the wrong choice is less than a mistake in unlimited play, but worse here."""
    is_close = _plain_margin(decision) < Grade.MISTAKE.floor
    return is_close and weight_of_the_score(decision) >= _SOME_WEIGHT


def is_score_weighty(decision: CubeFacts) -> bool:
    """Tell whether the score makes the choice notably clearer than it is in unlimited play."""
    return weight_of_the_score(decision) >= _MUCH_WEIGHT


def is_otherwise_too_good(decision: CubeFacts) -> bool:
    """Tell whether a double here would clearly be too good in plain unlimited play."""
    plain = decision.plain_ruling
    is_too_good = plain.choice is CubeOption.TOO_GOOD and plain.margin >= _CLEAR
    return decision.choice is CubeOption.DOUBLE and is_too_good


def contrast(decision: CubeFacts, is_blamed: bool) -> Message | None:
    """Give the answer for plain unlimited play, if it is clearly different.

    Otherwise, if the score is blamed, say that the choice would be close in unlimited play.
    """
    plain = decision.plain_ruling
    if plain.choice is decision.choice or plain.margin < _CLEAR:
        return Message.of("cube.money.close") if is_blamed else None
    if decision.stakes.length:
        return Message.of("cube.money.unlimited", outcome=outcome_name(plain.choice))
    return Message.of("cube.money.no_jacoby", outcome=outcome_name(plain.choice))


def outcome_name(choice: CubeOption) -> Message:
    """Name a position by the choice that is right in it, such as a double or a pass."""
    match choice:
        case CubeOption.NO_DOUBLE:
            return Message.of("cube.outcome.no_double")
        case CubeOption.DOUBLE:
            return Message.of("cube.outcome.double")
        case CubeOption.TOO_GOOD:
            return Message.of("cube.outcome.too_good")
        case CubeOption.TAKE:
            return Message.of("cube.outcome.take")
    return Message.of("cube.outcome.pass")


def _plain_margin(decision: CubeFacts) -> float:
    """Measure the margin that the same choice has in unlimited play.

    It is negative if the opposite choice is right there.
    """
    plain = decision.plain_ruling
    if plain.choice.shows_strength != decision.choice.shows_strength:
        return -plain.margin
    # To be too good is to be well past a double, however close the choice between those two.
    return inf if plain.choice is CubeOption.TOO_GOOD else plain.margin
