"""This module describes positions and plays for the board to draw."""

from goldpoint.coach.cube_reasons.commentary import CubeComment
from goldpoint.coach.play_reasons.commentary import Comment
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game
from goldpoint.rules.messages import Message
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import Cube
from goldpoint.web.board import wire
from goldpoint.words.catalogue import say


def board(position: Position, seen_by: Side) -> wire.Board:
    white, black = position if seen_by is Side.WHITE else position.flipped()
    return wire.Board(white=list(white), black=list(black))


def picture(
    position: Position, roll: Roll | None, play: Play, mover: Side, viewer: Side, caption: str
) -> wire.Picture:
    return wire.Picture(
        board=board(position, mover),
        mover=mover,
        viewer=viewer,
        dice=list(roll.dice) if roll else [],
        steps=[wire.Step(**step._asdict()) for step in play.steps],
        caption=caption,
    )


def still_picture(
    position: Position, roll: Roll | None, mover: Side, viewer: Side, caption: str = ""
) -> wire.Picture:
    """Make a picture of a position with no play drawn on it."""
    return picture(position, roll, Play((), position), mover, viewer, caption)


def past_cube(cube: Cube | None, is_offered: bool = False) -> wire.PastCube | None:
    if cube is None:
        return None
    return wire.PastCube(value=cube.value, owner=cube.owner, is_offered=is_offered)


def as_twin(drawn: wire.Picture, real: Position) -> wire.Picture:
    """Mark the checkers that stand elsewhere in `real`, which is given as the mover sees it."""
    return drawn.model_copy(update={"real_board": board(real, drawn.mover)})


def twin_pictures(
    said: Comment | None, mover: Side, viewer: Side, name: Message
) -> dict[str, wire.Picture]:
    """Draw a what-if's board, bare and with each play on it. `name` names the worse play."""
    if not (said and said.what_if):
        return {}
    twin = said.what_if.twin
    shown = {
        "twin": (Play((), twin.position), Message.of("twin.bare")),
        "twin other": (twin.played, Message.of("twin.played", name=name)),
        "twin best": (twin.best, Message.of("twin.best")),
    }
    drawn = {
        key: picture(twin.position, said.worse.roll, play, mover, viewer, say(caption))
        for key, (play, caption) in shown.items()
    }
    return drawn | {"twin": as_twin(drawn["twin"], said.worse.position)}


def cube_pictures(real: Game, said: CubeComment | None, viewer: Side) -> dict[str, wire.Picture]:
    """Draw the board at a choice with the cube, and the board of its what-if."""

    def drawn(game: Game, caption: Message) -> wire.Picture:
        return still_picture(game.position, None, game.turn, viewer, say(caption))

    pictures = {"choice": drawn(real, Message.of("twin.before_cube"))} if said else {}
    if said and (twin := said.what_if):
        caption = Message.of("twin.cube") if twin.points else Message.of("twin.stakes")
        pictures["twin"] = as_twin(drawn(twin.game, caption), real.position)
    return pictures


def could_roll(who: Message, roll: Roll, play: Play, after: Message | None = None) -> str:
    """Caption a reply that might come. `after` names the play that it would answer."""
    if play.result.points_won:
        outcome = "win"
    elif any(step.hit for step in play.steps):
        outcome = "hit"
    else:
        outcome = "play" if play.steps else "no_move"
    if after:
        return say(
            Message(f"could_roll.after.{outcome}", {"play": after, "who": who, "roll": roll})
        )
    return say(Message(f"could_roll.{outcome}", {"who": who, "roll": roll}))
