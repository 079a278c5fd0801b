"""This module explains why one of two chosen plays is the better."""

from dataclasses import replace
from typing import NamedTuple

from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.play_reasons.commentary import Comment
from goldpoint.coach.play_reasons.comparing import Comparison, counterpart
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import Play
from goldpoint.services.analysis.advisor import Advisor


class ComparedPlays(NamedTuple):
    play: Play
    against: Play
    comparison: Comparison
    comment: Comment | None
    """The comment is None if the choice is a close call."""


async def compare_plays(
    assessment: Assessment, notation: str, against: str | None, advisor: Advisor, voice: Voice
) -> ComparedPlays:
    """Compare a play with another, or with its counterpart. Raises an `InputError`."""
    position, roll = assessment.position, assessment.roll
    play = parse_play(position, roll, notation)
    other = (
        counterpart(assessment, play) if against is None else parse_play(position, roll, against)
    )
    comparison = await scored_comparison(assessment, play, other, advisor)
    if comparison.is_close:
        return ComparedPlays(play, other, comparison, None)
    said = await advisor.comment(comparison.verdict, voice, has_what_if=False)
    # The plan goes with the best play, and says nothing about a choice between two others.
    return ComparedPlays(
        play, other, comparison, said if comparison.has_the_best else replace(said, plan=None)
    )


async def scored_comparison(
    assessment: Assessment, one: Play, other: Play, advisor: Advisor
) -> Comparison:
    """Compare two plays, first scoring either that the assessment left out."""
    return Comparison.of(await advisor.including(assessment, one, other), one, other)
