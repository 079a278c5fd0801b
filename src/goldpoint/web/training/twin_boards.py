"""This module draws the pair of boards on a principle's page.

The first shows the principle at work. The second is its twin, on which it does not hold, or else
the same position with the worse choice.
"""

from dataclasses import replace
from typing import NamedTuple

from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.wording.stakes import stakes_line
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Game
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Side
from goldpoint.services.training.illustrations import CubeExample, PlayExample
from goldpoint.web.board.addresses import analysis_address
from goldpoint.web.board.pictures import as_twin, past_cube, picture
from goldpoint.web.board.wire import Diagram
from goldpoint.words.catalogue import say

_OTHER_CHOICE = {
    None: CubeAction.DOUBLE,
    CubeAction.DOUBLE: None,
    CubeAction.TAKE: CubeAction.PASS,
    CubeAction.PASS: CubeAction.TAKE,
}


class CaptionedBoard(NamedTuple):
    diagram: Diagram
    text: str
    choice: str
    address: str
    """The address opens the position on the analysis board. It is empty if the board before this
    one has the same address."""
    stakes: str = ""
    is_changed: bool = False


def twin_boards(example: PlayExample | CubeExample | None) -> list[CaptionedBoard]:
    if example is None:
        return []
    return _of_play(example) if isinstance(example, PlayExample) else _of_cube(example)


def _of_play(example: PlayExample) -> list[CaptionedBoard]:
    game, said = example.game, example.comment
    worse = format_play(said.worse.play.steps)
    # With the worse play in its address, the analysis board opens on the reason.
    address = analysis_address(game, play=worse)
    first = _board(game, said.worse.best, example.reason)._replace(address=address)
    if said.what_if:
        twin = said.what_if.twin
        changed = replace(game, position=twin.position, stakes=twin.stakes)
        second = _twin(_board(changed, twin.played, said.what_if.text), game)
    else:
        cost = Message.of("example.worse", play=worse, cost=said.cost)
        second = _board(game, said.worse.play, say(cost))
        as_error = second.diagram.model_copy(update={"is_error": True})
        second = second._replace(diagram=as_error, address="")
    return [first._replace(stakes=stakes_line(game.stakes, Side.WHITE)), second]


def _of_cube(example: CubeExample) -> list[CaptionedBoard]:
    verdict, twin = example.verdict, example.comment.what_if
    game, reader = verdict.game, Side.BLACK if verdict.is_answer else Side.WHITE
    if twin:
        first = _board(game, None, example.reason, reader)._replace(choice=_named(verdict.best))
        second = _twin(_board(twin.game, None, twin.text, reader), game)
    else:
        is_blunder = Grade.of(verdict.margin) is Grade.BLUNDER
        grade = Message.of("example.blunder") if is_blunder else Message.of("example.mistake")
        first = _choice(game, verdict.best, example.reason, reader)
        second = _choice(game, _OTHER_CHOICE[verdict.best], say(grade), reader)._replace(address="")
    return [first._replace(stakes=stakes_line(game.stakes, reader)), second]


def _choice(game: Game, action: CubeAction | None, text: str, reader: Side) -> CaptionedBoard:
    """Draw a board with the cube where a choice leaves it: taken, on offer, or where it was."""
    stakes = game.stakes.doubled(Side.BLACK) if action is CubeAction.TAKE else game.stakes
    is_offered = action in (CubeAction.DOUBLE, CubeAction.PASS)
    board = _board(game, None, text, reader)
    cube = past_cube(stakes.seen_by(reader).cube, is_offered)
    diagram = board.diagram.model_copy(update={"cube": cube})
    return board._replace(diagram=diagram, choice=_named(action))


def _named(action: CubeAction | None) -> str:
    return say(Message(f"cube_name.{action or 'no_double'}"))


def _twin(board: CaptionedBoard, real: Game) -> CaptionedBoard:
    drawn = as_twin(board.diagram.picture, real.position)
    diagram = board.diagram.model_copy(update={"picture": drawn})
    return board._replace(diagram=diagram, is_changed=True)


def _board(game: Game, play: Play | None, text: str, reader: Side = Side.WHITE) -> CaptionedBoard:
    """Draw a board with the reader as White, so that Black is the mover if the reader answers."""
    shown = play or Play((), game.position)
    notation = format_play(shown.steps) if play else ""
    diagram = Diagram(
        picture=picture(game.position, game.roll, shown, reader, Side.WHITE, notation),
        marks=[],
        badges={},
        cube=past_cube(game.stakes.seen_by(reader).cube, is_offered=reader is Side.BLACK),
    )
    return CaptionedBoard(diagram, text, notation, analysis_address(game))
