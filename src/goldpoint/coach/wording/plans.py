"""This module names and describes plans and kinds of game."""

from typing import NamedTuple

from goldpoint.coach.plans import Aim, Plan
from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say


class WordedPlan(NamedTuple):
    id: Aim
    name: str
    fact: str

    @property
    def text(self) -> str:
        """Give the plan's name, and then the fact that calls for it."""
        return say(Message.of("plan.line", name=self.name, fact=self.fact))


def worded_plan(plan: Plan, voice: Voice) -> WordedPlan:
    return WordedPlan(plan.aim, plan_name(plan.aim), say(plan.fact, voice.names))


def plan_name(aim: Aim) -> str:
    return say(Message(f"aim.{aim}.name"))


def plan_meaning(aim: Aim) -> str:
    return say(Message(f"aim.{aim}.meaning"))


def kind_name(kind: Kind) -> str:
    return say(Message(f"kind.{kind}.name"))


def kind_meaning(kind: Kind) -> str:
    return say(Message(f"kind.{kind}.meaning"))
