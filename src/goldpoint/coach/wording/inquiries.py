"""What a deeper search or a rollout has found, in words."""

from typing import NamedTuple

from goldpoint.coach.grading.inquiries import Estimate, Findings, Inquiry
from goldpoint.engine.protocol import Chances
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.words.catalogue import say


class Line(NamedTuple):
    name: str
    equity: Estimate
    chances: Chances


def lines(inquiry: Inquiry, findings: Findings) -> list[Line]:
    """The plays, the best first; or rolling on, and then a double that is taken."""
    names = [format_play(play.steps) for play in inquiry.plays]
    order = findings.ranked() if names else range(len(findings.sums))
    names = names or [say(Message.of("inquiry.no_double")), say(Message.of("inquiry.double_take"))]
    return [
        Line(names[each], inquiry.equity(findings, each), inquiry.chances(findings, each))
        for each in order
    ]


def conclusion(inquiry: Inquiry, findings: Findings) -> str:
    """Which choice is right, or that it is too close to call."""
    margins = inquiry.margins(findings)
    if inquiry.plays:
        best, second = (line.name for line in lines(inquiry, findings)[:2])
        if margins[0].is_clear:
            return say(
                Message.of("inquiry.better", best=best, second=second, lead=margins[0].value)
            )
        return say(Message.of("inquiry.too_close", best=best, second=second))
    return " ".join(map(say, (_of_doubling(margins[0]), _of_passing(margins[1]))))


def _of_doubling(gain: Estimate) -> Message:
    if not gain.is_clear:
        return Message.of("inquiry.double_too_close")
    if gain.value > 0:
        return Message.of("inquiry.double", lead=gain.value)
    return Message.of("inquiry.roll", lead=-gain.value)


def _of_passing(gain: Estimate) -> Message:
    if not gain.is_clear:
        return Message.of("inquiry.take_too_close")
    if gain.value > 0:
        return Message.of("inquiry.pass", lead=gain.value)
    return Message.of("inquiry.take", lead=-gain.value)
