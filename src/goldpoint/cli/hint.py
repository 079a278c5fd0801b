"""A position and its best plays, in the terminal."""

from collections.abc import Sequence
from dataclasses import replace

from rich.console import Console
from rich.table import Table

from goldpoint.coach.analysis import Analysis
from goldpoint.coach.cube import PASS
from goldpoint.coach.rivals import rival
from goldpoint.coach.wording.book import why_not_the_book
from goldpoint.coach.wording.cube import choice_name
from goldpoint.coach.wording.voice import Voice
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.workers import EngineWorkers
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.game import Game
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import BAR, OFF, Position, Side, opposite, pips
from goldpoint.rules.stakes import Stakes
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.positions import (
    read_cube_decision,
    read_game,
    read_stakes,
    read_turn,
)
from goldpoint.services.analysis.study import Studies
from goldpoint.words.refusals import no_move_sentence

_ROWS = 5


def print_hint(position_id: str, dice: str | None, is_deep: bool) -> None:
    game = read_game(position_id)
    if dice is None and game.roll is None and game.stakes.cube:
        _print_cube_hint(replace(read_cube_decision(position_id), phase=game.phase))
        return
    (position, roll), stakes = read_turn(position_id, dice), read_stakes(position_id)
    with EngineWorkers(NeuralEvaluator, 1) as engine:
        advisor = Advisor(engine)
        analysis = (
            advisor.deep_analysis(position, roll, stakes)
            if is_deep
            else advisor.analysis(position, roll, stakes)
        )
        foil = rival(analysis)
        said = foil and advisor.comment(foil)
    console = _console()
    console.print(_diagram(position))
    if stakes.cube:
        console.print(_terms(stakes))
    if not analysis.best.steps:
        console.print(f"\nX has rolled {roll}. {no_move_sentence(Stage(position, roll.dice))}")
        return
    console.print(f"\nX to play {roll}:\n")
    console.print(_ranking(analysis))
    if entry := analysis.book.get(analysis.best.result):
        console.print(f"\n{format_play(analysis.best.steps)} is the book play. It {entry.purpose}.")
        for other in analysis.other_book_plays(analysis.best):
            console.print(f"{other.notation} is book too. It {other.purpose}.")
    if note := why_not_the_book(analysis):
        console.print(f"\n{note}")
    if said:
        console.print(f"\n{format_play(said.worse.play.steps)} {said.cost}.")
        console.print(*said.sentences)
        if said.what_if:
            console.print(f"\nWhat if? {said.what_if.text} ({format_id(said.what_if.twin.game)})")


def _print_cube_hint(game: Game) -> None:
    with EngineWorkers(NeuralEvaluator, 1) as engine:
        verdict, said = Studies(Advisor(engine)).advised_cube(game, Voice("X", "O"))
    console, values = _console(), verdict.values
    console.print(_diagram(game.position))
    console.print(_terms(game.stakes))
    who = "X has doubled. For O" if verdict.is_answer else "X on roll"
    console.print(f"\n{who}: {choice_name(verdict, verdict.best)}.")
    console.print(
        f"No double {values.no_double:+.3f}; double, take {values.double_take:+.3f}; "
        f"double, pass {PASS:+.3f}.\n"
    )
    console.print(*said.sentences)
    if said.what_if:
        console.print(f"\nWhat if? {said.what_if.text} ({format_id(said.what_if.game)})")


def _terms(stakes: Stakes) -> str:
    owner = stakes.cube and stakes.cube.owner
    where = f"owned by {'X' if owner is Side.WHITE else 'O'}" if owner else "in the middle"
    play = "Unlimited play, Jacoby rule" if stakes.jacoby else "Unlimited play"
    if stakes.length:
        score = f"X {stakes.white_score}, O {stakes.black_score}"
        play = f"Match to {stakes.length}, {score}"
        if stakes.crawford:
            play += ", Crawford game"
    return f"{play}. The cube is on {stakes.points(1)}, {where}."


def _console() -> Console:
    return Console(highlight=False, markup=False, soft_wrap=True)


def _ranking(analysis: Analysis) -> Table:
    table = Table("Play", box=None)
    for heading in ("Equity", "Loss", "Wins", "Gammons won", "Gammons lost"):
        table.add_column(heading, justify="right")
    for verdict in analysis.ranking():
        chances = verdict.chances
        table.add_row(
            format_play(verdict.play.steps),
            f"{analysis.equity(verdict):+.3f}",
            f"{verdict.loss:.3f}" if verdict.loss else "",
            *(f"{chance:.1%}" for chance in (chances.win, chances.win_gammon, chances.lose_gammon)),
        )
    return table


def _diagram(position: Position) -> str:
    top, bottom = range(13, 25), range(12, 0, -1)
    edge = " +" + "-" * 19 + "+" + "-" * 19 + "+"
    return "\n".join(
        [
            _line([str(point) for point in top], " "),
            edge,
            *(_line([_cell(position, point, row) for point in top]) for row in range(_ROWS)),
            _line([""] * len(top)),
            *(_line([_cell(position, p, row) for p in bottom]) for row in reversed(range(_ROWS))),
            edge,
            _line([str(point) for point in bottom], " "),
            "",
            *(
                f"{name}: {pips(side)} pips, {side[BAR]} on the bar, {side[OFF]} off"
                for name, side in zip(("X (you)", "O"), position, strict=True)
            ),
        ]
    )


def _line(cells: Sequence[str], wall: str = "|") -> str:
    left, right = ("".join(f"{cell:>3}" for cell in half) for half in (cells[:6], cells[6:]))
    return f" {wall}{left} {wall}{right} {wall}".rstrip()


def _cell(position: Position, point: int, row: int) -> str:
    count = position.own[point] or position.other[opposite(point)]
    if count > _ROWS and row == _ROWS - 1:
        return str(count)
    if count > row:
        return "X" if position.own[point] else "O"
    return "." if row == 0 else ""
