"""The pair of boards on a principle's page: one where it holds, and its twin where it does not."""

from dataclasses import replace
from typing import NamedTuple

from goldpoint.coach.wording.stakes import stakes_line
from goldpoint.rules.game import Game
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Side
from goldpoint.services.training.illustrations import CubeExample, PlayExample
from goldpoint.web.board.addresses import analysis_address
from goldpoint.web.board.pictures import as_twin, past_cube, picture
from goldpoint.web.board.wire import Diagram


class CaptionedBoard(NamedTuple):
    diagram: Diagram
    stakes: str
    choice: str
    text: str
    address: str
    """Of the position on the analysis board."""


def twin_boards(example: PlayExample | CubeExample) -> list[CaptionedBoard]:
    return _of_play(example) if isinstance(example, PlayExample) else _of_cube(example)


def _of_play(example: PlayExample) -> list[CaptionedBoard]:
    game, said = example.game, example.comment
    reasons = " ".join(reason.text for reason in said.reasons)
    boards = [_board(game, said.worse.best, reasons)]
    if said.what_if:
        twin = said.what_if.twin
        changed = replace(game, position=twin.position, stakes=twin.stakes)
        boards.append(_board(changed, twin.played, said.what_if.text, game))
    return boards


def _of_cube(example: CubeExample) -> list[CaptionedBoard]:
    verdict, said = example.verdict, example.comment
    reader = Side.BLACK if verdict.is_answer else Side.WHITE
    first = _board(verdict.game, None, said.reasons[0].text, reader=reader)
    boards = [first._replace(choice=str(verdict.best or "no double").capitalize())]
    if twin := said.what_if:
        boards.append(_board(twin.game, None, twin.text, verdict.game, reader))
    return boards


def _board(
    game: Game,
    play: Play | None,
    text: str,
    twin_of: Game | None = None,
    reader: Side = Side.WHITE,
) -> CaptionedBoard:
    """The reader is always drawn as White, so the mover is Black where the reader answers."""
    shown = play or Play((), game.position)
    notation = format_play(shown.steps) if play else ""
    drawn = picture(game.position, game.roll, shown, reader, Side.WHITE, notation)
    stakes = "" if twin_of else stakes_line(game.stakes, reader)
    diagram = Diagram(
        picture=as_twin(drawn, twin_of.position) if twin_of else drawn,
        marks=[],
        badges={},
        cube=past_cube(game.stakes.seen_by(reader).cube, is_offered=reader is Side.BLACK),
    )
    return CaptionedBoard(diagram, stakes, notation, text, analysis_address(game))
