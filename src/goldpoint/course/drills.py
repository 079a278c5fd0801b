"""Drills are exercises that come in rounds: the opening book, the replies to it, and counting."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from goldpoint.coach.grading.book import BOOK
from goldpoint.coach.positions.shots import danger
from goldpoint.course.exercises import (
    CountingExercise,
    Exercise,
    ExerciseWords,
    Quantity,
    StrategyExercise,
)
from goldpoint.course.lesson_files import Part
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.position import START, Position, opposite, pips
from goldpoint.words.catalogue import say

_OTHERS_BETWEEN = 3
"""This many other rolls are asked before a missed one comes back."""
_COUNTS_TO_PASS = 5
_REPLIES_TO_PASS = 10
_CHOICES = 5

_ENTRIES = {f"{e.roll.high}{e.roll.low}": e for e in BOOK if not e.is_alternative}
_REPLIES = [
    f"{first}-{second}"
    for first, entry in _ENTRIES.items()
    if not entry.roll.is_double
    for second in _ENTRIES
]


Attempt = tuple[str, bool]
"""An attempt is an exercise's name and whether the answer was right. It is a plain tuple because a
page may read thousands."""


class Rounds(NamedTuple):
    """`Rounds` says how many rounds of a drill are finished, and how the next one stands."""

    finished: int
    attempts: Sequence[Attempt]
    solved: int
    """Only the latest answer to an exercise counts."""

    @property
    def has_just_finished(self) -> bool:
        return self.finished > 0 and not self.attempts


@dataclass(frozen=True, slots=True)
class Drill:
    """A `Drill` is an endless supply of exercises, with a rule for choosing the next."""

    name: str
    title_message: Message = field(hash=False)
    section: str
    hides_trays: bool
    needed: int
    """This many exercises must stand as right to finish a round."""
    exercise: Callable[[str], Exercise | None]
    next_name: Callable[[Sequence[Attempt], Random], str]
    """The next exercise is chosen from this round's attempts, or from all if `spans_rounds`."""
    part: Part = Part.DRILLS
    spans_rounds: bool = False

    @property
    def title(self) -> str:
        return say(self.title_message)

    @property
    def asks_afresh(self) -> bool:
        """Tell whether the next exercise is chosen without regard to earlier answers."""
        return self.next_name is _fresh_name

    def rounds(self, attempts: Sequence[Attempt]) -> Rounds:
        """Divide a learner's attempts into rounds."""
        finished, start, solved = 0, 0, set[str]()
        for count, (exercise, is_right) in enumerate(attempts, 1):
            if is_right:
                solved.add(exercise)
            else:
                solved.discard(exercise)
            if len(solved) == self.needed:
                finished, start = finished + 1, count
                solved.clear()
        return Rounds(finished, attempts[start:], len(solved))


def _book_exercise(name: str) -> Exercise | None:
    if not (entry := _ENTRIES.get(name)):
        return None
    teach = (
        Message.of("book_drill.double") if entry.roll.is_double else Message.of("book_drill.roll")
    )
    return StrategyExercise(
        name=name,
        words=ExerciseWords(
            teach=teach,
            task=Message.of("book_drill.task", roll=entry.roll),
            right=Message.of(
                "book_drill.right", play=entry.notation, purpose=entry.purpose_message
            ),
        ),
        position=START,
        roll=entry.roll,
        answer=entry.play,
        tempting=None,
    )


def _next_roll(attempts: Sequence[Attempt], _: Random) -> str:
    return _next_of(list(_ENTRIES), attempts)


def _next_of(names: list[str], attempts: Sequence[Attempt]) -> str:
    """Choose a missed exercise that is due, else the first new one, else one asked long ago."""
    latest = {name: (index, is_right) for index, (name, is_right) in enumerate(attempts)}
    asked = sorted(latest.keys() & names, key=latest.__getitem__)
    missed = [name for name in asked if not latest[name][1]]
    due = [name for name in missed if len(attempts) - latest[name][0] > _OTHERS_BETWEEN]
    return [*due, *(name for name in names if name not in latest), *missed, *asked][0]


def _reply_exercise(name: str) -> Exercise | None:
    """Make the exercise named by Black's opening roll and then White's, as in `31-64`."""
    if name not in _REPLIES:
        return None
    opening, roll = _ENTRIES[name[:2]], Roll.parse(name[-2:])
    return StrategyExercise(
        name=name,
        words=ExerciseWords(
            teach=Message.of("reply_drill.teach", roll=opening.roll),
            task=Message.of("reply_drill.task", roll=roll),
            right=Message.of("reply_drill.right"),
        ),
        position=opening.play.result.flipped(),
        earlier=START,
        roll=roll,
    )


def _next_reply(attempts: Sequence[Attempt], chance: Random) -> str:
    return _next_of(chance.sample(_REPLIES, len(_REPLIES)), attempts)


def _shots_exercise(name: str) -> Exercise:
    chance = Random(f"shots {name}")
    shooter = chance.randint(1, 6)
    blot = shooter + chance.choice((1, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10, 12))
    between = range(shooter + 1, blot)
    blocks = chance.sample(between, min(chance.choice((0, 0, 1, 2)), len(between)))
    position = Position.of({blot: 1} | dict.fromkeys(blocks, 2), {opposite(shooter): 2, 6: 2})
    return CountingExercise(
        name=name,
        words=ExerciseWords(
            teach=Message.of("shots_drill.teach"),
            task=Message.of("shots_drill.task", point=blot),
            right=_rolls_that_hit(danger(position).rolls[blot]),
        ),
        position=position,
        quantity=Quantity.SHOTS,
        choices=_around(danger(position).total, 2, chance),
    )


def _rolls_that_hit(rolls: Sequence[Roll]) -> Message:
    doubles = [roll for roll in rolls if roll.is_double]
    others = [roll for roll in rolls if not roll.is_double]
    if doubles and others:
        return Message.of("shots_drill.both", others=others, doubles=doubles)
    if doubles:
        return Message.of("shots_drill.only_doubles", doubles=doubles)
    if others:
        return Message.of("shots_drill.no_doubles", others=others)
    return Message.of("shots_drill.blocked")


def _pips_exercise(name: str) -> Exercise:
    chance = Random(f"pips {name}")
    points = sorted(chance.sample(range(1, chance.choice((7, 10, 14))), chance.randint(3, 5)))
    stacks = {point: chance.randint(1, 3) for point in reversed(points)}
    position = Position.of(stacks, {6: 3, 5: 3})
    sums = [
        Message.of("pips_drill.stack", checkers=count, point=point, pips=count * point)
        for point, count in stacks.items()
    ]
    return CountingExercise(
        name=name,
        words=ExerciseWords(
            teach=Message.of("pips_drill.teach"),
            task=Message.of("pips_drill.task"),
            right=Message.of("pips_drill.right", stacks=sums, pips=pips(position.own)),
        ),
        position=position,
        quantity=Quantity.PIPS,
        choices=_around(pips(position.own), 3, chance),
    )


def _around(answer: int, widest_step: int, chance: Random) -> tuple[int, ...]:
    """Make evenly spaced choices with the answer at a random place, so it does not stand out."""
    step = chance.randint(1, widest_step)
    lowest = answer - step * chance.randint(0, min(_CHOICES - 1, answer // step))
    return tuple(range(lowest, lowest + step * _CHOICES, step))


def _fresh_name(_: Sequence[Attempt], chance: Random) -> str:
    return str(chance.randrange(10**9))


def _numbered(make: Callable[[str], Exercise]) -> Callable[[str], Exercise | None]:
    return lambda name: make(name) if name.isascii() and name.isdigit() and len(name) < 10 else None


DRILLS = {
    drill.name: drill
    for drill in (
        Drill(
            "count-shots",
            Message.of("shots_drill.title"),
            "shots",
            True,
            _COUNTS_TO_PASS,
            _numbered(_shots_exercise),
            _fresh_name,
        ),
        Drill(
            "count-pips",
            Message.of("pips_drill.title"),
            "race",
            True,
            _COUNTS_TO_PASS,
            _numbered(_pips_exercise),
            _fresh_name,
        ),
        Drill(
            "book",
            Message.of("book_drill.title"),
            "book",
            False,
            len(_ENTRIES),
            _book_exercise,
            _next_roll,
        ),
        Drill(
            "replies",
            Message.of("reply_drill.title"),
            "",
            False,
            _REPLIES_TO_PASS,
            _reply_exercise,
            _next_reply,
            Part.SKILLS,
            spans_rounds=True,
        ),
    )
}
