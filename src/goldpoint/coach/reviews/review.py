"""This module adds up a whole game's decisions and the luck of its rolls."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from goldpoint.coach.grading.cube import OBVIOUS, CubeVerdict, gain_from_doubling
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.ideas import OTHER, idea_of
from goldpoint.engine.protocol import GLANCE, Evaluator
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record, Turn

PR_SCALE = 500
_NO_DIFFERENCE = 0.001
_HOPELESS = -0.9
"""With `OBVIOUS`, these are eXtreme Gammon's limits for a decision with the cube."""


@dataclass(frozen=True, slots=True)
class Decision:
    seq: int
    side: Side
    verdict: Verdict | CubeVerdict
    had_help: bool
    idea: str = OTHER
    """This names the principle that the decision breaks, once `with_ideas` has looked for one."""

    @property
    def loss(self) -> float:
        return self.verdict.loss

    @property
    def is_mistake(self) -> bool:
        return self.loss >= Grade.MISTAKE.floor


def decisions(
    record: Record,
    verdicts: Mapping[int, Verdict],
    cube_verdicts: Mapping[int, CubeVerdict],
    hinted: Collection[int] = (),
) -> list[Decision]:
    """List in order the choices that are graded, leaving out any that have no verdict yet.

    A second try is left out: it is the first that counts.
    """
    scored = filter(None, (*(turn.scored for turn in record.turns), record.taken_back))
    found = [
        Decision(turn.seq, turn.side, verdicts[turn.seq], turn.seq in hinted)
        for turn in scored
        if turn.seq in verdicts and verdicts[turn.seq].is_decision
    ]
    for choice in record.cube_turns:
        verdict = cube_verdicts.get(choice.seq)
        if verdict and is_cube_decision(verdict):
            found.append(Decision(choice.seq, choice.side, verdict, choice.seq in hinted))
    return sorted(found, key=lambda decision: decision.seq)


def is_cube_decision(verdict: CubeVerdict) -> bool:
    """Tell whether a choice with the cube is graded.

    One that was optional, obvious or hopeless is not, unless it was an error.
    """
    if verdict.margin < _NO_DIFFERENCE:
        return False
    if verdict.loss or verdict.is_answer or verdict.is_a_redoubling:
        return True
    values = verdict.values
    is_hopeless = max(values.no_double, values.double_take) < _HOPELESS
    return not is_hopeless and gain_from_doubling(values) >= -OBVIOUS


def luck(turn: Turn, is_opening: bool, evaluator: Evaluator) -> float:
    """Measure how much better a roll was than the average one, with the best play of each."""
    best = evaluator.rolls(turn.position, turn.stakes, GLANCE)
    worth = {roll: play.chances.equity for roll, play in best.items()}
    # Before the opening throw the game is even: either side might have started.
    average = 0 if is_opening else sum(roll.ways * worth[roll] for roll in worth) / 36
    return round(worth[turn.roll] - average, 4)


@dataclass(frozen=True, slots=True)
class Tally:
    """A `Tally` sums one side's decisions. It leaves out hinted ones, to flatter nobody."""

    decisions: int
    loss: float
    mistakes: int
    luck: float
    by_idea: dict[str, float]

    @classmethod
    def of(cls, own: Iterable[Decision], luck: float) -> "Tally":
        counted = [decision for decision in own if not decision.had_help]
        by_idea: dict[str, float] = defaultdict(float)
        for decision in counted:
            if decision.verdict.grade.is_error:
                by_idea[decision.idea] += decision.loss
        return cls(0, 0, 0, round(luck, 4), dict(by_idea)).recounted(counted)

    def recounted(self, own: Iterable[Decision]) -> "Tally":
        """Count again from these decisions. The luck and ideas, slow to find, are kept."""
        counted = [decision for decision in own if not decision.had_help]
        loss = round(sum(decision.loss for decision in counted), 4)
        mistakes = sum(decision.is_mistake for decision in counted)
        return replace(self, decisions=len(counted), loss=loss, mistakes=mistakes)

    @property
    def rating(self) -> float | None:
        return PR_SCALE * self.loss / self.decisions if self.decisions else None


@dataclass(frozen=True, slots=True)
class GameReview:
    decisions: list[Decision]
    luck: Mapping[int, float]
    """This holds the luck of each turn, by its `seq`."""
    tallies: dict[Side, Tally]


def with_ideas(found: Iterable[Decision], evaluator: Evaluator) -> list[Decision]:
    """Return the decisions with each error's principle named."""
    return [
        replace(each, idea=idea_of(each.verdict, evaluator))
        if each.verdict.grade.is_error
        else each
        for each in found
    ]


def sum_up(
    record: Record, graded: list[Decision], lucks: Mapping[int, float], evaluator: Evaluator
) -> GameReview:
    found = with_ideas(graded, evaluator)
    tallies = {
        side: Tally.of(
            (decision for decision in found if decision.side is side),
            sum(lucks[turn.seq] for turn in record.turns if turn.side is side),
        )
        for side in Side
    }
    return GameReview(found, lucks, tallies)


def total(parts: Iterable[Tally]) -> Tally:
    tallied = list(parts)
    ideas = {idea for part in tallied for idea in part.by_idea}
    return Tally(
        sum(part.decisions for part in tallied),
        sum(part.loss for part in tallied),
        sum(part.mistakes for part in tallied),
        sum(part.luck for part in tallied),
        {idea: sum(part.by_idea.get(idea, 0) for part in tallied) for idea in ideas},
    )
