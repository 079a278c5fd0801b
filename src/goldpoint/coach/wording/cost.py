"""What an error costs, in games per 100 taken from the engine's own probabilities."""

from collections.abc import Sequence
from enum import Enum

from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.wording.voice import Voice
from goldpoint.engine.protocol import Chances
from goldpoint.rules.dice import Roll
from goldpoint.rules.notation import format_play
from goldpoint.words.phrases import listed, quantity

_WORTH_SAYING = 0.3
"""A part of the cost is named only if it is this share of the largest part."""


class _Verb(Enum):
    WINS = "wins"
    LOSES = "loses"


_FOREGONE = {
    "fewer game": "throws away an almost certain win",
    "more gammon": "gives up a gammon that could have been saved",
    "fewer gammon": "misses an almost certain gammon",
    "more backgammon": "gives up a backgammon that could have been saved",
    "fewer backgammon": "misses an almost certain backgammon",
}
"""What to say of a part that would come to 100 in 100."""


def cost_clause(worse: Chances, better: Chances) -> str:
    """The cost, to read on from the worse play's name: `wins about 4 fewer games in 100`."""
    # Each part with the equity that one such game moves, to tell which parts matter.
    parts = [
        (better.win - worse.win, 2, _Verb.WINS, "fewer game"),
        (worse.lose_gammon - better.lose_gammon, 1, _Verb.LOSES, "more gammon"),
        (better.win_gammon - worse.win_gammon, 1, _Verb.WINS, "fewer gammon"),
        (worse.lose_backgammon - better.lose_backgammon, 1, _Verb.LOSES, "more backgammon"),
        (better.win_backgammon - worse.win_backgammon, 1, _Verb.WINS, "fewer backgammon"),
    ]
    parts.sort(key=lambda part: -part[0] * part[1])
    for change, _, _, noun in parts:
        if round(100 * change) == 100:
            return _FOREGONE[noun]
    largest = parts[0][0] * parts[0][1]
    clauses: list[str] = []
    last_verb = None
    for change, worth, verb, noun in parts[:2]:
        count = round(100 * change)
        if count > 0 and change * worth >= _WORTH_SAYING * largest:
            lead = "" if verb is last_verb else f"{verb.value} "
            about = "" if clauses else "about "
            clauses.append(f"{lead}{about}{quantity(count, noun)}")
            last_verb = verb
    return f"{listed(clauses)} in 100" if clauses else "gives up less than one game in 100"


def evidence(worse: Verdict, telling: Sequence[Roll], voice: Voice) -> str:
    """The engine's figures, with the opponent's rolls after which the two plays differ most."""
    best, other = worse.best_chances, worse.chances
    gains: list[str] = []
    costs: list[str] = []
    parts = (
        (_Verb.WINS, "game", best.win, other.win),
        (_Verb.WINS, "gammon", best.win_gammon, other.win_gammon),
        (_Verb.LOSES, "gammon", best.lose_gammon, other.lose_gammon),
        (_Verb.LOSES, "backgammon", best.lose_backgammon, other.lose_backgammon),
    )
    for verb, noun, chance, instead in sorted(parts, key=lambda part: -abs(part[2] - part[3])):
        count, rather = round(100 * chance), round(100 * instead)
        if count != rather:
            figures = gains if (count > rather) == (verb is _Verb.WINS) else costs
            figures.append(f"{verb.value} {quantity(count, noun)} rather than {rather}")
    sentences = ["This one is hard to put into a rule."]
    if gains:
        better = voice.better or format_play(worse.best.steps)
        though = f", though it {costs[0]}" if costs else ""
        sentences.append(f"Out of 100, {better} {listed(gains[:2])}{though}.")
    if telling:
        sentences.append(f"It gains most against {voice.their} rolls of {listed(telling)}.")
    return " ".join(sentences)
