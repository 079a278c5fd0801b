"""Which games a card came from. A card does not say, since one position is one card."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from sqlalchemy import Connection

from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.review import Decision, decisions
from goldpoint.rules.actions import Action, Moved, MovedIllegally, Opened, Rolled, TookBack
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game
from goldpoint.rules.plays import Step, take_step
from goldpoint.rules.position import OFF, Position, opposite
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.play.seated_game import SeatedGame, own_game
from goldpoint.store import games as store
from goldpoint.store import imported
from goldpoint.store.errors import DamagedError, decoding_game


def own_mistakes(game: SeatedGame, learner: str) -> list[Decision]:
    """The decisions that a game's review makes into cards for a learner."""
    if not game.is_fully_judged:
        return []
    found = decisions(game.record, game.verdicts, game.cube_verdicts, game.hinted)
    return [each for each in found if each.is_mistake and game.seats[each.side].learner == learner]


def made_nowhere_else(
    connection: Connection, learner: str, mistakes: list[Decision], skipped: Collection[str]
) -> set[str]:
    """The problems of those mistakes that the learner made in no game but the `skipped`."""
    boards = {Problem.of(mistake.verdict).text: _board(mistake) for mistake in mistakes}
    for game_id in imported.game_ids(connection, learner):
        if not boards:
            break
        if game_id in skipped or not _reaches(connection, game_id, set(boards.values())):
            continue
        with suppress(DamagedError):
            game = SeatedGame.of(own_game(connection, learner, game_id))
            for mistake in own_mistakes(game, learner):
                boards.pop(Problem.of(mistake.verdict).text, None)
    return set(boards)


def _board(mistake: Decision) -> tuple[Position, Roll | None]:
    verdict = mistake.verdict
    if isinstance(verdict, CubeVerdict):
        return verdict.game.position, None
    return verdict.position, verdict.roll


def _reaches(
    connection: Connection, game_id: str, boards: set[tuple[Position, Roll | None]]
) -> bool:
    logs = store.logs(connection, [game_id])
    with suppress(DamagedError), decoding_game():
        return any(not boards.isdisjoint(_boards_in(start, log)) for _, start, log in logs)
    return False


def _boards_in(start: Game, log: list[Action]) -> Iterator[tuple[Position, Roll | None]]:
    """Each board in a log, before and with its roll. Far quicker than a replay by the rules."""
    position = before = start.position
    yield position, start.roll
    for action in log:
        match action:
            case Opened(white, black):
                yield position, Roll.of(white, black)
            case Rolled(roll):
                yield position, roll
            case Moved(moves):
                before = position
                for origin, die in moves:
                    target = max(origin - die, OFF)
                    is_hit = target != OFF and position.other[opposite(target)] == 1
                    position = take_step(position, Step(origin, target, die, is_hit))
                position = position.flipped()
            case MovedIllegally(result):
                position = result.flipped()
            case TookBack():
                position = before
        yield position, None
