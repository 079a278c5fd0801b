"""This module words the outcome of a finished game."""

from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Game, Result
from goldpoint.rules.messages import Message
from goldpoint.rules.record import Record
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.web.play import wire
from goldpoint.words.catalogue import say


def outcome_view(viewed: ViewedGame, result: Result) -> wire.Outcome:
    record, viewer = viewed.game.record, viewed.viewer
    game, is_match_won = record.game, record.game.next_stakes is None
    winner = viewer.short_mention(result.winner)
    headlines = _headlines(None if result.winner is viewer.side else winner)
    loser = viewer.short_mention(result.winner.opponent)
    cause = _cause(record, result, loser)
    if is_match_won and result.level == 2:
        cause = Message.of("outcome.cause_naming.gammon", cause=cause)
    elif is_match_won and result.level == 3:
        cause = Message.of("outcome.cause_naming.backgammon", cause=cause)
    forfeit = Message.of("outcome.detail.forfeit", loser=loser)
    return wire.Outcome(
        headline=say(headlines[0 if is_match_won else result.level]),
        detail=say(forfeit if result.is_forfeit else _detail(game, result, cause)),
        next=say(_next(viewed.game)),
    )


def _headlines(winner: Message | None) -> tuple[Message, ...]:
    """Word a win of the match, and then of each level. A `winner` of None is the viewer."""
    if winner is None:
        return (
            Message.of("outcome.headline.you.match"),
            Message.of("outcome.headline.you.single"),
            Message.of("outcome.headline.you.gammon"),
            Message.of("outcome.headline.you.backgammon"),
        )
    return (
        Message.of("outcome.headline.named.match", winner=winner),
        Message.of("outcome.headline.named.single", winner=winner),
        Message.of("outcome.headline.named.gammon", winner=winner),
        Message.of("outcome.headline.named.backgammon", winner=winner),
    )


def _cause(record: Record, result: Result, loser: Message) -> Message:
    if record.actions[-1] is CubeAction.PASS:
        return Message.of("outcome.cause.passed", loser=loser)
    if result.resigned:
        return Message.of("outcome.cause.resigned", loser=loser)
    return {
        1: Message.of("outcome.cause.single", loser=loser),
        2: Message.of("outcome.cause.gammon", loser=loser),
        3: Message.of("outcome.cause.backgammon", loser=loser),
    }[result.level]


def _detail(game: Game, result: Result, cause: Message) -> Message:
    cube = game.stakes.points(1)
    if result.points < result.level:
        return Message.of("outcome.detail.jacoby", cause=cause, count=result.points)
    if cube > 1:
        return Message.of("outcome.detail.cube", cause=cause, cube=cube, count=result.points)
    return Message.of("outcome.detail.plain", cause=cause, count=result.points)


def _next(seated: SeatedGame) -> Message:
    game = seated.record.game
    if seated.agreement and not (game.stakes.length and game.next_stakes):
        if seated.has_sequel:
            return Message.of("outcome.next.accept")
        return Message.of("outcome.next.rematch")
    if game.next_stakes is None:
        return Message.of("outcome.next.match")
    return (
        Message.of("outcome.next.game") if game.stakes.length else Message.of("outcome.next.again")
    )
