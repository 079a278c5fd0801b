"""This module draws a game's earlier choices, each on its own board."""

from goldpoint.rules.game import Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Stage
from goldpoint.rules.record import CubeTurn, Turn
from goldpoint.services.play.choices import ChoiceMade
from goldpoint.services.play.routine import is_closed_out
from goldpoint.services.play.viewer import Viewer
from goldpoint.web.board.captions import cube_caption
from goldpoint.web.board.pictures import past_cube, picture, still_picture
from goldpoint.web.play import wire
from goldpoint.words.catalogue import say
from goldpoint.words.refusals import no_move_sentence


def played_turn(viewer: Viewer, turn: Turn) -> wire.PlayedTurn:
    shown = _play(viewer, turn, _caption(viewer, turn))
    return wire.PlayedTurn(**dict(shown), was_closed_out=is_closed_out(turn.position))


def other_choices(
    viewer: Viewer, listed: list[ChoiceMade], turns: set[int]
) -> list[wire.PastChoice]:
    """Describe the cube choices and first tries, which are those whose `seq` is not in `turns`."""
    found = []
    for made, _, _ in (choice for choice in listed if choice.seq not in turns):
        if isinstance(made, CubeTurn):
            found.append(_cube_choice(viewer, made))
        else:
            caption = say(Message.of("played.taken_back", played=_caption(viewer, made)))
            found.append(_play(viewer, made, caption))
    return found


def _play(viewer: Viewer, turn: Turn, caption: str) -> wire.PastChoice:
    numbering = viewer.numbering(turn.side)
    drawn = picture(turn.position, turn.roll, turn.play, turn.side, numbering, caption)
    # The turn's stakes are the mover's, and turning them the same way again undoes that.
    cube = past_cube(turn.stakes.seen_by(turn.side).cube)
    return wire.PastChoice(**dict(drawn), seq=turn.seq, cube=cube)


def _caption(viewer: Viewer, turn: Turn) -> str:
    is_theirs = viewer.numbering(turn.side) is not turn.side
    if not turn.play.steps:
        name = None if turn.side is viewer.side else viewer.voice(turn.side).mover
        return no_move_sentence(Stage(turn.position, turn.roll.dice), name, is_theirs)
    who, play = viewer.short_mention(turn.side), format_play(turn.play.steps)
    if is_theirs:
        return say(Message.of("played.their_numbers", who=who, roll=turn.roll, play=play))
    return say(Message.of("played.own_numbers", who=who, roll=turn.roll, play=play))


def _cube_choice(viewer: Viewer, choice: CubeTurn) -> wire.PastChoice:
    game, side = choice.game, choice.side
    position, caption = game.seen_by(side), cube_caption(choice, viewer.short_mention(side))
    drawn = still_picture(position, None, side, viewer.numbering(side), caption)
    cube = past_cube(game.stakes.cube, is_offered=game.phase is Phase.DOUBLED)
    return wire.PastChoice(**dict(drawn), seq=choice.seq, cube=cube)
