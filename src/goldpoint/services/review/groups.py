"""Mistakes are shown and drilled in groups, whatever idea they were stored under."""

from collections import defaultdict
from dataclasses import replace
from datetime import datetime
from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection

from goldpoint.coach.ideas import LESSON_IDEAS, OTHER, is_idea, taught
from goldpoint.coach.reviews.review import Tally
from goldpoint.store.training import cards
from goldpoint.store.training.cards import IdeaFilter

IDEA_PATTERN = "^[a-z0-9-]{1,64}$"
Idea = Annotated[str, Field(pattern=IDEA_PATTERN)]
"""A mistake is stored under an idea. Another release may have principles that this one lacks."""


def group_of(idea: str) -> str:
    """Return the group that an idea is shown in, which is `OTHER` if the idea is unknown.

    A group is a principle, or a lesson until that lesson's mistakes are made again.
    """
    return idea if is_idea(idea) else OTHER


def grouped(tally: Tally) -> Tally:
    """Add up a tally's losses by group."""
    losses = defaultdict[str, float](float)
    for idea, loss in tally.by_idea.items():
        losses[group_of(idea)] += loss
    return replace(tally, by_idea=dict(losses))


def card_counts(connection: Connection, learner: str, now: datetime) -> dict[str, tuple[int, int]]:
    """Count each group's cards: those that are due, and all of them."""
    counts: dict[str, tuple[int, int]] = {}
    for idea, (due, total) in cards.counts(connection, learner, now).items():
        due_so_far, total_so_far = counts.get(group_of(idea), (0, 0))
        counts[group_of(idea)] = due_so_far + due, total_so_far + total
    return counts


def ideas_in(group: str | None) -> IdeaFilter:
    """Make a filter for the ideas in a group, or in any. A lesson includes its principles."""
    principles = taught()
    if group is None:
        return IdeaFilter(frozenset(), is_excluding=True)
    if group in principles:
        return IdeaFilter(frozenset({group}))
    if group in (*LESSON_IDEAS, *principles.values()):
        of_lesson = (name for name, lesson in principles.items() if lesson == group)
        return IdeaFilter(frozenset({group, *of_lesson}))
    return IdeaFilter(frozenset({*principles, *LESSON_IDEAS}), is_excluding=True)
