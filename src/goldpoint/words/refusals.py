"""This module says why a checker cannot move, for both the board and the API."""

from goldpoint.rules.messages import Message
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import BAR, opposite
from goldpoint.rules.refusal_messages import refusal_message
from goldpoint.rules.refusals import Refusal, obstacles
from goldpoint.words.catalogue import OpenGap, say
from goldpoint.words.phrases import YOU, Series, places


def refusal_template(refusal: Refusal) -> str:
    """Word a refusal, leaving `{origin}`, `{target}` and `{pips}` for the browser to fill."""
    return say(refusal_message(refusal, OpenGap("origin"), OpenGap("target"), OpenGap("pips")))


def no_move_sentence(stage: Stage, name: Message | None = None, to_opponent: bool = False) -> str:
    """Say why the dice left cannot be played, either to the mover or about the player `name`.

    With `to_opponent`, the points are numbered as the opponent sees them.
    """
    blocked = obstacles(stage)
    points = places(tuple(map(opposite, blocked)), YOU) if to_opponent else places(blocked, name)
    if name:
        return say(_player_cannot_move(stage, name, points, len(blocked)))
    return say(_you_cannot_move(stage, points, len(blocked)))


def _you_cannot_move(stage: Stage, points: Series, count: int) -> Message:
    dice = stage.dice
    if not count:
        return Message.of("no_move.you.nothing_left")
    if stage.position.own[BAR]:
        return Message.of("no_move.you.on_bar", dice=dice, points=points, count=count)
    if _waits_to_bear_off(stage):
        return Message.of("no_move.you.waiting", dice=dice, points=points, count=count)
    return Message.of("no_move.you.blocked", dice=dice, points=points, count=count)


def _player_cannot_move(stage: Stage, name: Message, points: Series, count: int) -> Message:
    dice = stage.dice
    if not count:
        return Message.of("no_move.named.nothing_left", name=name)
    if stage.position.own[BAR]:
        return Message.of("no_move.named.on_bar", name=name, dice=dice, points=points, count=count)
    if _waits_to_bear_off(stage):
        return Message.of("no_move.named.waiting", name=name, dice=dice, points=points, count=count)
    return Message.of("no_move.named.blocked", name=name, dice=dice, points=points, count=count)


def _waits_to_bear_off(stage: Stage) -> bool:
    return any(stage.position.own[1 : stage.dice[0] + 1])
