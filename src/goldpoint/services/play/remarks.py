"""This module picks the plays that the coach speaks of unasked, and words them for a beginner."""

from dataclasses import replace

from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.simple import UNKNOWN
from goldpoint.rules.messages import Message
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.play.advice import ExaminedPlay, Occasion, Remark


def matters(occasion: Occasion, examined: ExaminedPlay) -> bool:
    """Tell whether a play that has just been made gets a card.

    A beginner hears of an error while the game waits on it, so that the board is still the one
    spoken of. Where it cannot wait, as after a second try, they hear of blunders.
    """
    verdict, viewed = examined.verdict, examined.viewed
    if occasion is Occasion.NUDGE:
        return True
    if viewed.is_brief and verdict.grade.is_error:
        return verdict.grade is Grade.BLUNDER
    return verdict.is_decision


async def remark(
    occasion: Occasion, examined: ExaminedPlay, foil: Verdict | None, advisor: Advisor
) -> Remark:
    """Say why a play is an error or, if it is the best, why it beats `foil`."""
    verdict, voice = examined.verdict, examined.viewed.viewer.voice(examined.side)
    if verdict.grade.is_error:
        worse = examined.name or Message.of("simple_name.asked")
        named = replace(voice, better=Message.of("simple_name.better"), worse=worse)
        reason = await advisor.simple_reason(verdict, named, is_a_correction=True)
        return Remark(occasion, examined, reason, verdict)
    is_the_books_hint = occasion is Occasion.HINT and verdict.book is not None
    if foil and verdict.play == foil.best and not is_the_books_hint:
        better = examined.name or Message.of("simple_name.this")
        named = replace(voice, better=better, worse=Message.of("simple_name.another"))
        reason = await advisor.simple_reason(foil, named)
        if occasion is not Occasion.VERDICT or reason.concept != UNKNOWN:
            return Remark(occasion, examined, reason, foil)
    return Remark(occasion, examined)
