"""This package finds the plan that a position calls for, and the counted fact behind it."""

from goldpoint.coach.plans.agreement import argues_against, gives_up
from goldpoint.coach.plans.choosing import evident_plan, plan_of
from goldpoint.coach.plans.facts import Aim, Plan

__all__ = ["Aim", "Plan", "argues_against", "evident_plan", "gives_up", "plan_of"]
