"""This module tells whether the dice that came could have reached a missed practice goal."""

from collections.abc import Sequence

from goldpoint.course.goals import Goal
from goldpoint.course.practice import Practice
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import BAR, HOME, Position
from goldpoint.rules.record import Turn

_MOST_BOARDS = 20_000
"""The search stops after this many boards, since a longer one would keep the learner waiting."""


def was_out_of_reach(practice: Practice, turns: Sequence[Turn]) -> bool:
    """Try to prove that no way of playing the rolls of `turns` meets the goal.

    Black's replies to other plays are unknown, so the search starts afresh from each turn that was
    played, with Black standing still. A search that is cut short proves nothing, and gives False.
    """
    rolls = [turn.roll for turn in turns]
    boards: set[Position] = set()
    searched = 0
    for index, turn in enumerate(turns):
        hopeful = [
            board
            for board in boards | {turn.position}
            if _has_dice_enough(practice.goal, board, rolls[index:])
        ]
        boards = set()
        for board in hopeful:
            results = [play.result for play in legal_plays(board, turn.roll)] or [board]
            meeting = [result for result in results if practice.is_met(board, result)]
            searched += len(results)
            if searched > _MOST_BOARDS or (meeting and not practice.must_hold):
                return False
            boards.update(meeting if practice.must_hold else results)
    return not (practice.must_hold and boards)


def was_passed_over(practice: Practice, turns: Sequence[Turn]) -> bool:
    """Tell whether any turn missed the goal although its roll had a play that meets it."""
    return any(
        practice.is_met(turn.position, play.result)
        for turn in turns
        if not practice.is_met(turn.position, turn.play.result)
        for play in legal_plays(turn.position, turn.roll)
    )


def _has_dice_enough(goal: Goal, board: Position, rolls: Sequence[Roll]) -> bool:
    """Tell whether the dice could bring every checker home, or off, if none were wasted."""
    if goal not in (Goal.HOME, Goal.OFF):
        return True
    finish = HOME[-1] if goal is Goal.HOME else 0
    distances = [
        point - finish for point in range(finish + 1, BAR + 1) for _ in range(board.own[point])
    ]
    dice = sorted((die for roll in rolls for die in roll.dice), reverse=True)
    if len(distances) > len(dice) or sum(distances) > sum(dice):
        return False
    # A checker needs a second die if the dice big enough for it have all gone to others.
    finished_by_one = 0
    for distance in sorted(distances, reverse=True):
        finished_by_one += dice[finished_by_one] >= distance
    return 2 * len(distances) - finished_by_one <= len(dice)
