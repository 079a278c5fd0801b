"""A position and its best plays, in the terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.table import Table

from goldpoint.coach.analysis import Analysis, analyse
from goldpoint.coach.commentary import comment
from goldpoint.coach.rivals import rival
from goldpoint.engine.workers import EngineWorkers
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import BAR, OFF, Position, opposite, pips
from goldpoint.rules.refusal_wording import no_move_sentence
from goldpoint.services.questions import read_turn

_ROWS = 5


def print_hint(position_id: str, dice: str | None) -> None:
    position, roll = read_turn(position_id, dice)
    with EngineWorkers(1) as engine:
        analysis = analyse(position, roll, engine)
        foil = rival(analysis)
        said = foil and comment(foil, engine)
    console = Console(highlight=False, markup=False, soft_wrap=True)
    console.print(_diagram(position))
    if not analysis.best.steps:
        console.print(f"\nX has rolled {roll}. {no_move_sentence(Stage(position, roll.dice))}")
        return
    console.print(f"\nX to play {roll}:\n")
    console.print(_ranking(analysis))
    if entry := analysis.book.get(analysis.best.result):
        console.print(f"\n{format_play(analysis.best.steps)} is the book play. It {entry.purpose}.")
    if said:
        console.print(f"\n{format_play(said.worse.play.steps)} {said.cost}.")
        console.print(said.evidence or " ".join(each.text for each in said.explanation.reasons))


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
