"""This module names a puzzle's themes. A theme is a principle or a kind of game."""

from goldpoint.coach.ideas import taught
from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.wording.ideas import teaching
from goldpoint.coach.wording.plans import kind_name


def is_theme(name: str) -> bool:
    return name in taught() or name in list(Kind)


def theme_title(theme: str) -> str:
    return teaching(theme).title if theme in taught() else kind_name(Kind(theme))
