"""This module names the groups of a learner's mistakes, and puts them in order for the page."""

from collections.abc import Mapping
from typing import NamedTuple

from goldpoint.coach.ideas import OTHER, taught
from goldpoint.coach.wording.ideas import teaching
from goldpoint.course.lesson_files import lessons
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say

_LEADING = 5


class IdeaGroup(NamedTuple):
    id: str
    title: str
    href: str | None = None
    """The group is taught at this address."""
    maxim: str | None = None


class Ranking(NamedTuple):
    leading: list[IdeaGroup]
    rest: list[IdeaGroup]
    """The rest of the groups wait behind a disclosure."""


def group(idea: str) -> IdeaGroup:
    """Make the group for a principle, for a lesson, or for mistakes that fit neither.

    A lesson is a group only while its mistakes are yet to be regrouped.
    """
    if idea in taught():
        words = teaching(idea)
        return IdeaGroup(idea, words.title, f"/learn/{idea}", words.maxim)
    if idea in lessons():
        return IdeaGroup(idea, lessons()[idea].title, f"/course/{idea}")
    return IdeaGroup(OTHER, say(Message.of("progress.no_principle")))


def ranking(weights: Mapping[str, float] | Mapping[str, tuple[int, int]]) -> Ranking:
    """Rank the groups by weight, the heaviest first, with the one that has no principle last."""
    by_weight = sorted(sorted(weights), key=lambda idea: weights[idea], reverse=True)
    groups = [group(idea) for idea in sorted(by_weight, key=lambda idea: idea == OTHER)]
    # A disclosure takes as much room as the one row that it would hide.
    shown = _LEADING if len(groups) > _LEADING + 1 else len(groups)
    return Ranking(groups[:shown], groups[shown:])
