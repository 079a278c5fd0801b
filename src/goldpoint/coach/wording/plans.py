"""A plan in one line, and the section of the Learn page that it belongs to."""

from goldpoint.coach.plan import Aim, Plan
from goldpoint.coach.wording.voice import Voice
from goldpoint.words.phrases import spelled

_LINES = {
    Aim.BEAR_OFF: ("race", "Race", "Take off as many checkers as you can."),
    Aim.RACE: ("race", "Race", "Nobody can be hit now, so hurry home."),
    Aim.BREAK_AWAY: ("race", "Race", "You are {count} pips ahead, so get past {opponent} safely."),
    Aim.ATTACK: (
        "hits",
        "Attack",
        "Your home is the stronger, with {count} checkers on 11 or lower.",
    ),
    Aim.PRIME: ("points", "Prime", "Keep {opponent} behind your wall of {spelled} points."),
    Aim.HOLD: (
        "back-checkers",
        "Hold your anchor",
        "You are {count} pips behind, so wait on {point} for a hit.",
    ),
}


def plan_line(plan: Plan, voice: Voice) -> tuple[str, str, str]:
    """The Learn page's section, the plan's name, and its sentence, said to the mover."""
    section, name, line = _LINES[plan.aim]
    numbers = {"count": plan.count, "spelled": spelled(plan.count), "point": plan.point}
    return section, name, line.format(opponent=voice.opponent, **numbers)
