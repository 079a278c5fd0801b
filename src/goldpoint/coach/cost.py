"""What an error costs, in games per 100 taken from the engine's own probabilities."""

from goldpoint.engine.protocol import Chances
from goldpoint.rules.phrases import listed

_WORTH_SAYING = 0.3
"""A part of the cost is named only if it is this share of the largest part."""


def cost_clause(worse: Chances, better: Chances) -> str:
    """Like `wins about 4 fewer games in 100`; it reads on from the worse play's name."""
    # Each part with the equity that one such game moves, to tell which parts matter.
    parts = [
        (better.win - worse.win, 2, "wins", "fewer game"),
        (worse.lose_gammon - better.lose_gammon, 1, "loses", "more gammon"),
        (better.win_gammon - worse.win_gammon, 1, "wins", "fewer gammon"),
        (worse.lose_backgammon - better.lose_backgammon, 1, "loses", "more backgammon"),
        (better.win_backgammon - worse.win_backgammon, 1, "wins", "fewer backgammon"),
    ]
    parts.sort(key=lambda part: -part[0] * part[1])
    largest = parts[0][0] * parts[0][1]
    clauses: list[str] = []
    last_verb = ""
    for change, worth, verb, noun in parts[:2]:
        count = round(100 * change)
        if count > 0 and change * worth >= _WORTH_SAYING * largest:
            lead = "" if verb == last_verb else f"{verb} "
            about = "" if clauses else "about "
            clauses.append(f"{lead}{about}{count} {noun}{'s' if count > 1 else ''}")
            last_verb = verb
    return f"{listed(clauses)} in 100" if clauses else "gives up less than one game in 100"
