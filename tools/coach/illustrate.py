"""Find a position for each principle's page among the puzzles, and write the file.

It is quickest once `tools.puzzles.themes` has brought the puzzles' themes up to date. A principle
keeps its position for as long as that shows it, unless a better one turns up.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from goldpoint.coach.cube_reasons import CUBE_PRINCIPLES, CubeExplanation, explain_cube
from goldpoint.coach.grading.analysis import analyse
from goldpoint.coach.grading.cube import CubeVerdict, ProperAction, is_near_a_double
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.ideas import taught
from goldpoint.coach.play_reasons.choosing import claims
from goldpoint.coach.play_reasons.reasons import explain, principle_of
from goldpoint.coach.play_reasons.score import CUBE, blame
from goldpoint.coach.play_reasons.what_if import what_if
from goldpoint.coach.principles import SCORE, principles
from goldpoint.coach.principles.pairs import Pair
from goldpoint.course import illustrations
from goldpoint.course.illustrations import Illustration
from goldpoint.course.puzzles.library import puzzles
from goldpoint.course.puzzles.puzzle import ANSWERS_TO_A_DOUBLE, Puzzle
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.notation import parse_play
from goldpoint.rules.position import Side, pips
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services.analysis.positions import read_start
from harness.sparring import engine

_PATIENCE = 6
"""This many positions that show a principle are tried, to find a better one."""
_CLEAR_ERROR = 0.05
_LONG_RACE = 70
_OTHER_STAKES = [
    Stakes(Cube(2, Side.WHITE)),
    Stakes(Cube(2, Side.BLACK)),
    Stakes(Cube(), jacoby=True),
    Stakes(Cube(), length=5, white_score=0, black_score=3),
    Stakes(Cube(), length=5, white_score=3, black_score=1),
]
_AT_OTHER_STAKES = 600
"""This many puzzles are also tried at each of `_OTHER_STAKES`."""
_RACE_LEAD = "race-lead"
_TEXTBOOK_REASONS = {
    _RACE_LEAD: ("cube.race.counted",),
    "double-on-threats": ("cube.shot.alone", "cube.shot.backed"),
    "race-position-threats": ("cube.advantages.two_of_three",),
    "nothing-to-lose": ("cube.free.post_crawford",),
}
"""These reasons show a principle's rule at work. Its other reasons are for its exceptions."""


class Fit(IntEnum):
    """A `Fit` says how well a position shows a principle."""

    NONE = 0
    APPLIES = 1
    FIRST = 2
    """The coach gives the principle first."""
    TWINNED = 3
    """The coach gives the principle first, and has a what-if that changes the answer."""


class Found(NamedTuple):
    fit: Fit
    illustration: Illustration


def fit_of(name: str, illustration: Illustration) -> Fit:
    """Judge how well a position shows a principle, as the principle's page would."""
    game = read_start(illustration.position, illustration.roll or "")
    if game.roll is None or illustration.played is None:
        asked = replace(game, phase=Phase.DOUBLED) if illustration.is_doubled else game
        values = engine().cube(game.position, game.movers_stakes)
        return _fit_of_cube(name, CubeVerdict.advised(asked, values))
    played = parse_play(game.position, game.roll, illustration.played)
    analysis = analyse(game.position, game.roll, engine(), game.movers_stakes)
    return _fit_of_play(name, analysis.judge(played, engine()))


def _fit_of_play(name: str, worse: Verdict) -> Fit:
    if worse.loss < Grade.MISTAKE.floor:
        return Fit.NONE
    if principle_of(worse, engine()) is not principles()[name]:
        return Fit.APPLIES if name in claims(Pair.of(worse)) else Fit.NONE
    return Fit.TWINNED if what_if(explain(worse, engine()), engine()) else Fit.FIRST


def _fit_of_cube(name: str, verdict: CubeVerdict) -> Fit:
    if verdict.margin < _CLEAR_ERROR:
        return Fit.NONE
    said = explain_cube(verdict, engine())
    if name not in (reason.principle for reason in said.reasons):
        return Fit.NONE
    if said.principle != name or not _shows_the_rule(verdict, said):
        return Fit.APPLIES
    return Fit.TWINNED if said.what_if and _turns(verdict, said.what_if.game) else Fit.FIRST


def _shows_the_rule(verdict: CubeVerdict, said: CubeExplanation) -> bool:
    """Tell whether the board bears its principle out, and is not an exception to it."""
    reason, position = said.reasons[0].message.key, verdict.game.position
    if said.principle == _RACE_LEAD and (position.lead <= 0 or pips(position.own) < _LONG_RACE):
        return False
    return reason in _TEXTBOOK_REASONS.get(said.principle, (reason,))


def _turns(verdict: CubeVerdict, twin: Game) -> bool:
    values = engine().cube(twin.position, twin.movers_stakes)
    is_too_good = not verdict.is_answer and ProperAction.of(values) is ProperAction.TOO_GOOD
    return CubeVerdict.advised(twin, values).best is not verdict.best and not is_too_good


def _illustration(puzzle: Puzzle) -> Illustration:
    if puzzle.roll:
        roll = str(Roll.parse(puzzle.roll))
        return Illustration(position=puzzle.position, roll=roll, played=puzzle.tempting)
    return Illustration(position=puzzle.position, is_doubled=puzzle.answer in ANSWERS_TO_A_DOUBLE)


def _candidates(of_plays: bool) -> Iterator[Puzzle]:
    """Yield the puzzles, then some at other stakes, then other questions on their boards."""
    found = [puzzle for puzzle in puzzles().values() if bool(puzzle.roll) == of_plays]
    yield from found
    for puzzle in found[:_AT_OTHER_STAKES]:
        for stakes in _OTHER_STAKES:
            identifier = format_id(replace(puzzle.game, stakes=stakes))
            yield puzzle.model_copy(update={"position": identifier})
    for puzzle in (puzzle for puzzle in puzzles().values() if puzzle.roll):
        yield from _with_other_errors(puzzle) if of_plays else _near_a_double(puzzle)


def _with_other_errors(puzzle: Puzzle) -> Iterator[Puzzle]:
    for choice, loss in puzzle.losses.items():
        if choice != puzzle.tempting and loss >= _CLEAR_ERROR:
            yield puzzle.model_copy(update={"tempting": choice})


def _near_a_double(puzzle: Puzzle) -> Iterator[Puzzle]:
    """Yield the boards before a puzzle's roll and after its answer, if either is near a double."""
    for position in (puzzle.game.position, puzzle.play(puzzle.answer).result.flipped()):
        game = Game(position, phase=Phase.ROLL, stakes=Stakes(Cube()))
        if not position.is_over and is_near_a_double(engine().cube(position, game.stakes, 1)):
            yield puzzle.model_copy(update={"position": format_id(game)})


def _likely_of_play(puzzle: Puzzle, wanted: set[str]) -> Iterator[tuple[str, Illustration]]:
    """Yield the wanted principles that apply to a puzzle's two plays, at a quick look."""
    assert puzzle.roll
    roll = Roll.parse(puzzle.roll)
    game, best, play = puzzle.game, puzzle.play(puzzle.answer), puzzle.play(puzzle.tempting)
    low, high = engine().evaluate([play.result, best.result], 1, game.stakes)
    if low.equity > high.equity:
        # At other stakes the answer may be the error.
        best, play, high, low = play, best, low, high
        puzzle = puzzle.model_copy(update={"tempting": puzzle.answer})
    worse = Verdict(game.position, roll, play, best, low, high, True, None, game.stakes, 1)
    pair = Pair.of(worse)
    names = [name for name in sorted(wanted) if principles()[name].case_for(pair)]
    # These two are read from the engine's figures, and not from the boards.
    if wanted.intersection((SCORE, CUBE)) and (blamed := blame(worse, engine())):
        names += wanted.intersection([blamed.principle])
    return ((name, _illustration(puzzle)) for name in names)


def _likely_of_cube(puzzle: Puzzle, wanted: set[str]) -> Iterator[tuple[str, Illustration]]:
    """Yield the wanted principles that explain either side's cube choice, at a quick look."""
    game = puzzle.game
    if not game.stakes.may_double(Side.WHITE):
        return
    values = engine().cube(game.position, game.stakes, 1)
    for phase in (Phase.ROLL, Phase.DOUBLED):
        verdict = CubeVerdict.advised(replace(game, phase=phase), values)
        if verdict.margin >= _CLEAR_ERROR:
            reasons = explain_cube(verdict, engine(), has_what_if=False).reasons
            shown = Illustration(position=puzzle.position, is_doubled=verdict.is_answer)
            yield from ((each.principle, shown) for each in reasons if each.principle in wanted)


class Search:
    """A `Search` keeps each principle's best position, and writes the file when one improves."""

    def __init__(self) -> None:
        self.best: dict[str, Found] = {}
        self._stored = dict(illustrations.illustrations())

    def fit(self, name: str) -> Fit:
        return self.best[name].fit if name in self.best else Fit.NONE

    def try_stored_and_themed(self, name: str) -> None:
        stored = [self._stored.pop(name)] if name in self._stored else []
        themed = (_illustration(each) for each in puzzles().values() if each.principle == name)
        for illustration in (*stored, *islice(themed, _PATIENCE)):
            if self.fit(name) < Fit.TWINNED:
                self._try(name, illustration)

    def try_all(self, names: list[str], of_plays: bool) -> None:
        """Go through the candidates, until each principle comes first or has been tried enough."""
        likely = _likely_of_play if of_plays else _likely_of_cube
        tries = {name: _PATIENCE for name in names if self.fit(name) < Fit.FIRST}
        for puzzle in _candidates(of_plays):
            if not tries:
                return
            for name, illustration in likely(puzzle, set(tries)):
                if name in tries:
                    self._try(name, illustration)
                    tries[name] -= name in self.best
                    if self.fit(name) >= Fit.FIRST or not tries[name]:
                        del tries[name]

    def _try(self, name: str, illustration: Illustration) -> None:
        fit = fit_of(name, illustration)
        if fit > self.fit(name):
            self.best[name] = Found(fit, illustration)
            self.write()

    def write(self) -> None:
        """Write what has been found, and what was stored and is still to be looked at."""
        chosen = self._stored | {name: found.illustration for name, found in self.best.items()}
        lines = ["# Written by tools/coach/illustrate.py."]
        for name in (name for name in taught() if name in chosen):
            fields = chosen[name].model_dump(exclude_defaults=True)
            pairs = ", ".join(f"{key} = {json.dumps(value)}" for key, value in fields.items())
            lines.append(f"{name} = {{ {pairs} }}")
        path = Path(illustrations.__file__).with_name(illustrations.FILE)
        path.write_text("\n".join(lines) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", help="the principles to illustrate; all by default")
    names = parser.parse_args().ids or list(taught())
    if unknown := set(names).difference(taught()):
        parser.error(f"no such principle: {', '.join(sorted(unknown))}")
    search = Search()
    for name in names:
        search.try_stored_and_themed(name)
    search.try_all([name for name in names if name not in CUBE_PRINCIPLES], of_plays=True)
    search.try_all([name for name in names if name in CUBE_PRINCIPLES], of_plays=False)
    search.write()
    print("With twin boards:", sum(search.fit(name) is Fit.TWINNED for name in names))
    for title, fit in (
        ("Shown, but not as the first reason", Fit.APPLIES),
        ("Not shown", Fit.NONE),
    ):
        print(f"{title}:", ", ".join(name for name in names if search.fit(name) is fit) or "none")


if __name__ == "__main__":
    main()
