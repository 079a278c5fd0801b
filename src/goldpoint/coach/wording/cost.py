"""This module says what an error costs, in games per 100, from the engine's own probabilities."""

from collections.abc import Sequence
from typing import NamedTuple

from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.wording.voice import Voice
from goldpoint.engine.protocol import Chances
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes
from goldpoint.words.catalogue import say

_WORTH_SAYING = 0.3
"""A part of the cost is named only if it is this share of the largest part."""


class _Part(NamedTuple):
    """A `_Part` is one way in which a play does worse than another."""

    verb: str
    """This is `wins` if the play wins fewer of such games, and `loses` if it loses more."""
    games: str
    change: float
    worth: int = 1
    """One such game moves the equity by this much."""

    @property
    def in_100(self) -> int:
        return round(100 * self.change)

    @property
    def weight(self) -> float:
        return self.change * self.worth

    @property
    def amount(self) -> Message:
        return Message(f"cost.amount.{self.verb}_{self.games}", {"count": self.in_100})


def cost_clause(worse: Chances, better: Chances, stakes: Stakes) -> Message:
    """Give the cost, to read on from the worse play's name: `wins about 4 fewer games in 100`."""
    worse, better = _counting(worse, stakes), _counting(better, stakes)
    parts = [
        _Part("wins", "games", better.win - worse.win, worth=2),
        _Part("loses", "gammons", worse.lose_gammon - better.lose_gammon),
        _Part("wins", "gammons", better.win_gammon - worse.win_gammon),
        _Part("loses", "backgammons", worse.lose_backgammon - better.lose_backgammon),
        _Part("wins", "backgammons", better.win_backgammon - worse.win_backgammon),
    ]
    parts.sort(key=lambda part: -part.weight)
    for part in parts:
        if part.in_100 == 100:
            return Message(f"cost.certain.{part.verb}_{part.games}")
    least = _WORTH_SAYING * parts[0].weight
    named = [part for part in parts[:2] if part.in_100 > 0 and part.weight >= least]
    if not named:
        return Message.of("cost.slight")
    verbs = "_".join(part.verb for part in named)
    amounts = dict(zip(("first", "second"), (part.amount for part in named), strict=False))
    return Message(f"cost.clause.{verbs}", amounts)


def evidence(worse: Verdict, telling: Sequence[Roll], voice: Voice) -> str:
    """Give the engine's figures, and the opponent's rolls after which two plays differ most."""
    best, other = (_counting(each, worse.stakes) for each in (worse.best_chances, worse.chances))
    gains: list[Message] = []
    costs: list[Message] = []
    parts = (
        ("wins", "games", best.win, other.win),
        ("wins", "gammons", best.win_gammon, other.win_gammon),
        ("loses", "gammons", best.lose_gammon, other.lose_gammon),
        ("loses", "backgammons", best.lose_backgammon, other.lose_backgammon),
    )
    for verb, games, chance, instead in sorted(parts, key=lambda part: -abs(part[2] - part[3])):
        count, rather = round(100 * chance), round(100 * instead)
        if count != rather:
            figure = Message(f"evidence.figure.{verb}_{games}", {"count": count, "rather": rather})
            (gains if (count > rather) == (verb == "wins") else costs).append(figure)
    sentences = [Message.of("evidence.no_rule")]
    if gains and costs:
        sentences.append(Message.of("evidence.mixed", gains=gains[:2], cost=costs[0]))
    elif gains:
        sentences.append(Message.of("evidence.gains", gains=gains[:2]))
    if telling:
        sentences.append(Message.of("evidence.rolls", rolls=telling))
    return " ".join(say(each, voice.names) for each in sentences)


def _counting(chances: Chances, stakes: Stakes) -> Chances:
    """Leave out the gammons and backgammons that gain nothing, since less would win the match."""

    def kept(chance: float, winner: Side, lesser_level: int) -> float:
        return 0 if 0 < stakes.away(winner) <= stakes.points(lesser_level) else chance

    return chances._replace(
        win_gammon=kept(chances.win_gammon, Side.WHITE, 1),
        win_backgammon=kept(chances.win_backgammon, Side.WHITE, 2),
        lose_gammon=kept(chances.lose_gammon, Side.BLACK, 1),
        lose_backgammon=kept(chances.lose_backgammon, Side.BLACK, 2),
    )
