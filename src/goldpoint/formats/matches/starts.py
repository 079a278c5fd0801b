"""This module works out the board, cube and rules with which a recorded game begins."""

from dataclasses import replace

from goldpoint.formats.ids.fields import MAX_CUBE
from goldpoint.formats.matches.errors import MatchFileError, located
from goldpoint.formats.matches.game_replay import GameReplay, Scores
from goldpoint.formats.matches.limits import Budget, Cost
from goldpoint.formats.matches.transcript import CubeEntry, GameTranscript, SetUp, Transcript
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Game, Phase, game_over
from goldpoint.rules.position import NACKGAMMON, OPENING_BOARDS, START, Position, Side
from goldpoint.rules.stakes import Cube, Stakes

_BACK_CHECKERS = (dict.fromkeys(range(lowest, 25), 1) for lowest in (22, 23, 24))
_HYPERGAMMON = {Position.of(side, side) for side in _BACK_CHECKERS}
"""These boards are refused: missing checkers would count as borne off, which rules out gammons."""


def choose_start(match: Transcript, game: GameTranscript, scores: Scores, best_before: int) -> Game:
    """Choose a game's start. Of several ways to read its set-up, take the one that fits its plays.

    `best_before` is the leader's score a game earlier. Raises `MatchFileError`.
    """
    with located(game.place):
        starts = [
            _start(game, set_up, _stakes(match, game, set_up.cube, scores, best_before))
            for set_up in game.set_ups or [SetUp(match.board, game.cube)]
        ]
    if len(starts) == 1:
        return starts[0]
    fits = []
    for start in starts:
        fits.append(_fit(start, game, match.budget))
        if all(fits[-1]):
            break
    return starts[fits.index(max(fits))]


def lone_position(match: Transcript) -> Game | None:
    """Read the position if a file only sets up one board, or else None. Raises `MatchFileError`."""
    game, *others = match.games
    if others or game.entries or game.ending or not game.set_ups:
        return None
    start = choose_start(match, game, game.scores or (0, 0), best_before=0)
    return replace(start, phase=Phase.ROLL) if start.phase is Phase.OPENING else start


def is_legal_as_nackgammon(match: Transcript, game: GameTranscript, start: Game) -> bool:
    """Tell whether a game whose file names no board would be legal from the Nackgammon board."""
    if game.set_ups or match.board != START:
        return False
    is_legal, _ = _fit(replace(start, position=NACKGAMMON), game, match.budget)
    return is_legal


def read_as_nackgammon(match: Transcript) -> None:
    """Start every game from Nackgammon's board, unless only the normal one fits its plays."""
    for game in match.games:
        game.set_ups = game.set_ups or [SetUp(board, game.cube) for board in (NACKGAMMON, START)]


def _start(game: GameTranscript, set_up: SetUp, stakes: Stakes) -> Game:
    board, first = set_up.board, next(iter(game.entries), None)
    if board in _HYPERGAMMON:
        raise MatchFileError("invalid_match.variant", place=game.place, text="Hypergammon")
    if board.is_over:
        raise game_over()
    begins_with_double = bool(game.set_ups) and isinstance(first, CubeEntry)
    if board in OPENING_BOARDS and not (set_up.cube.owner or set_up.turn or begins_with_double):
        return Game(board, stakes=stakes)
    turn = set_up.turn or (first and first.side) or Side.WHITE
    position = board if turn is Side.WHITE else board.flipped()
    return Game(position, turn, Phase.MOVE if set_up.roll else Phase.ROLL, set_up.roll, stakes)


def _stakes(
    match: Transcript, game: GameTranscript, cube: Cube, scores: Scores, best_before: int
) -> Stakes:
    """Work out a game's stakes, trusting what the players did with the cube over the headers."""
    if cube.value.bit_count() != 1 or cube.value > MAX_CUBE:
        raise MatchFileError("invalid_match.impossible_cube", place=game.place, value=cube.value)
    used = {entry.action for entry in game.entries if isinstance(entry, CubeEntry)}
    is_turned = bool(used or cube.owner)
    is_first_match_point = max(scores) == match.length - 1 > max(best_before, min(scores))
    has_crawford_rule = match.has_cube and match.crawford and game.may_be_crawford
    return Stakes(
        cube if match.has_cube or is_turned else None,
        match.length,
        *scores,
        crawford=has_crawford_rule and is_first_match_point and not is_turned,
        jacoby=match.has_cube and match.jacoby and not match.length,
        beavers=(match.beavers and not match.length) or CubeAction.BEAVER in used,
    )


def _fit(start: Game, game: GameTranscript, budget: Budget) -> tuple[bool, bool]:
    """Tell whether every play is legal from a start, and whether the file's points agree too."""
    budget.spend(Cost.ENTRIES, len(game.entries))
    trial = GameReplay(start, Budget())
    try:
        trial.play(game.entries)
        is_legal = trial.is_legal
        finished = trial.finish(game.ending, None, is_last=False)
    except MatchFileError:
        return False, False
    return is_legal, is_legal and finished.points == finished.scored
