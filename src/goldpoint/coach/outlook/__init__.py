"""This package shows how two plays turn out four turns on, in figures, words and sample games."""

from typing import NamedTuple

from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.outlook.differences import Difference, Fork, differences, play_both
from goldpoint.coach.outlook.lines import Line, line, typical_game
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.messages import Message

_LEAST_SHARE = 0.25
"""An error is put down to what happens next only if the clear differences carry this much of it."""


class Example(NamedTuple):
    """An `Example` is one set of dice, played out after each of the two plays."""

    after_better: Line
    after_worse: Line


class Outlook(NamedTuple):
    typical: Example
    differences: list[tuple[Difference, Example]]
    """Each difference comes with a game in which it shows."""


def outlook(fork: Fork, evaluator: Evaluator) -> Outlook:
    """Play out two plays, and find how they differ. The answer is the same each time."""
    better, worse = play_both(fork, evaluator)

    def example(showing: Difference | None) -> Example:
        game = typical_game(better, worse, showing)
        return Example(line(better, game), line(worse, game))

    return Outlook(example(None), [(each, example(each)) for each in differences(better, worse)])


def forecast(worse: Verdict, evaluator: Evaluator) -> Message | None:
    """Name the main thing that an error leads to, or return None if no count shows its cost."""
    fork = Fork(worse.position, worse.stakes, worse.best.result, worse.play.result)
    found = differences(*play_both(fork, evaluator))
    # Events overlap, and the regression shares the credit among them, so their worths are added.
    if sum(each.worth for each in found if each.worth > 0) <= max(_LEAST_SHARE * worse.loss, 0):
        return None
    main = found[0]
    few, many = sorted((main.after_better, main.after_worse))
    side = "mover" if main.is_movers else "opponent"
    return Message(
        f"four_turns.{main.event}.{side}", {"many": many, "few": few, "scale": main.scale}
    )


def close_call(worse: Verdict) -> Message | None:
    """Say that two plays are close, or return None if the worse is a mistake or a blunder."""
    is_close = worse.grade not in (Grade.MISTAKE, Grade.BLUNDER)
    return Message.of("outlook.close_call") if is_close else None
