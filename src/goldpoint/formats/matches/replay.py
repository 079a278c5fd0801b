"""A transcript, played through the rules."""

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.errors import MatchFileError, located
from goldpoint.formats.matches.match import SIDES, Match, MatchGame
from goldpoint.formats.matches.recorded_play import read_play
from goldpoint.formats.matches.transcript import (
    CheckerEntry,
    CubeEntry,
    Ending,
    Entry,
    GameTranscript,
    Transcript,
)
from goldpoint.formats.text import printable
from goldpoint.rules.actions import (
    WIN_LEVELS,
    Action,
    CubeAction,
    MovedIllegally,
    Opened,
    Resigned,
    Rolled,
)
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Cube, Stakes

_Scores = tuple[int, int]


def replay(transcript: Transcript) -> Match:
    """Play every game through. Raises `MatchFileError` at the first impossible entry."""
    if transcript.length > limits.MAX_MATCH_LENGTH:
        raise MatchFileError("too_large.match_length", limit=limits.MAX_MATCH_LENGTH)
    games: list[MatchGame] = []
    scores, best_before = (0, 0), 0
    next_scores = [game.scores for game in transcript.games[1:]]
    for written, following in zip(transcript.games, [*next_scores, None], strict=True):
        scores = written.scores or scores
        with located(written.place):
            replayed = _GameReplay(_stakes(transcript, written, scores, best_before))
        for entry in written.entries:
            with located(entry.place):
                replayed.enter(entry, is_last=entry is written.entries[-1])
        games.append(replayed.finish(written.ending, following))
        best_before, game = max(scores), replayed.record.game
        scores = game.score(Side.WHITE), game.score(Side.BLACK)
    white, black = (printable(name[: limits.MAX_NAME_LENGTH]) for name in transcript.players)
    return Match(
        (white or Side.WHITE.title(), black or Side.BLACK.title()), transcript.length, tuple(games)
    )


def _stakes(match: Transcript, game: GameTranscript, scores: _Scores, best_before: int) -> Stakes:
    """What the players did with the cube outranks what the headers say that they might."""
    used = {entry.action for entry in game.entries if isinstance(entry, CubeEntry)}
    is_first_match_point = max(scores) == match.length - 1 > max(best_before, min(scores))
    return Stakes(
        Cube() if match.has_cube or used else None,
        match.length,
        *scores,
        crawford=match.has_cube and match.crawford and is_first_match_point and not used,
        jacoby=match.has_cube and match.jacoby and not match.length,
        beavers=(match.beavers and not match.length) or CubeAction.BEAVER in used,
    )


class _GameReplay:
    """One game being replayed."""

    def __init__(self, stakes: Stakes) -> None:
        self.record = Record.of(Game(stakes=stakes))
        self._turns = 0
        self._notes: list[Message] = []
        # The players' cube runs ahead of the record's after a double that the rules refuse.
        self._cube = Cube()
        self._is_doubled = False
        self._was_beavered = False

    def enter(self, entry: Entry, is_last: bool) -> None:
        game = self.record.game
        was_beavered, self._was_beavered = self._was_beavered, False
        if was_beavered and isinstance(entry, CubeEntry) and entry.action is CubeAction.TAKE:
            return
        if game.result:
            # Programs leave a spare roll or cube action behind, which changes nothing.
            if isinstance(entry, CubeEntry) or not (entry.play or entry.boards):
                return
            raise MatchFileError("invalid_match.play_after_end", place=entry.place)
        actor = game.turn.opponent if self._is_doubled else game.turn
        # Some programs write the beaver's columns out of step, and only one player can act.
        if game.phase is not Phase.OPENING and entry.side is actor.opponent and not was_beavered:
            raise MatchFileError("invalid_match.out_of_turn", place=entry.place)
        is_answer = isinstance(entry, CubeEntry) and entry.action is not CubeAction.DOUBLE
        if is_answer and not self._is_doubled:
            raise MatchFileError("invalid_match.no_double", place=entry.place)
        if self._is_doubled and not is_answer:
            raise MatchFileError("invalid_match.no_answer", place=entry.place)
        if isinstance(entry, CheckerEntry):
            self._roll(entry)
            self._move(entry, is_last)
        elif is_answer:
            self._answer(entry, actor)
        else:
            self._double(entry, actor)

    def finish(self, ending: Ending | None, following: _Scores | None) -> MatchGame:
        stakes, figure = self.record.start.stakes, ending.points if ending else None
        gains = {
            side: score - stakes.score(side)
            for side, score in zip(SIDES, following or (), strict=False)
            if score > stakes.score(side)
        }
        if not self.record.game.result:
            scorer = next(iter(gains)) if len(gains) == 1 else None
            winner = (ending.winner if ending else None) or scorer
            if ending and not winner:
                raise MatchFileError("invalid_match.unknown_winner", place=ending.place)
            if not winner:
                return MatchGame(self.record, self._turns, None, tuple(self._notes))
            figure = gains.get(winner) if figure is None else figure
            self._resign(winner, figure, gains.get(winner))
        result = self.record.game.result
        assert result
        points = result.points if figure is None else self._possible(result.winner, figure)
        return MatchGame(self.record, self._turns, points, tuple(self._notes))

    def _do(self, action: Action) -> None:
        self.record = self.record.after(action)

    def _roll(self, entry: CheckerEntry) -> None:
        game, roll, side = self.record.game, Roll.of(*entry.dice), entry.side or Side.WHITE
        if game.phase is not Phase.OPENING:
            self._do(Rolled(roll))
        elif roll.is_double:
            # Some sites let the first player throw both dice.
            self.record = Record.of(Game(game.position, side, Phase.MOVE, roll, game.stakes))
        else:
            white, black = (roll.high, roll.low) if side is Side.WHITE else (roll.low, roll.high)
            self._do(Opened(white, black))

    def _move(self, entry: CheckerEntry, is_last: bool) -> None:
        position = self.record.game.position
        if not (entry.play or entry.boards):
            can_move = bool(Stage(position, Roll.of(*entry.dice).dice).steps())
            if is_last and (can_move or entry.play is None):
                return
            if can_move and entry.play is None:
                raise MatchFileError("invalid_match.unknown_play", place=entry.place)
        action = read_play(position, entry)
        self._do(action)
        is_illegal = isinstance(action, MovedIllegally)
        if is_illegal:
            self._notes.append(Message.of("match_note.illegal_play", place=entry.place))
        if not (is_illegal and entry.boards):
            self._turns += 1

    def _double(self, entry: CubeEntry, side: Side) -> None:
        game = self.record.game
        if self._cube.owner is side.opponent:
            raise MatchFileError("invalid_match.not_cube_owner", place=entry.place)
        self._is_doubled = True
        if game.phase is Phase.ROLL and not game.may_double:
            self._notes.append(Message.of("match_note.dead_cube", place=entry.place))
        else:
            self._do(CubeAction.DOUBLE)

    def _answer(self, entry: CubeEntry, side: Side) -> None:
        self._is_doubled, self._was_beavered = False, entry.action is CubeAction.BEAVER
        if self.record.game.phase is Phase.DOUBLED:
            self._do(entry.action)
        elif entry.action is CubeAction.PASS:
            self._do(Resigned(side, 1))
        if entry.action is not CubeAction.PASS:
            self._cube = Cube(self._cube.value * (4 if self._was_beavered else 2), side)
            if self._cube.value > limits.MAX_CUBE:
                raise MatchFileError("too_large.cube", place=entry.place, limit=limits.MAX_CUBE)

    def _resign(self, winner: Side, figure: int | None, gain: int | None) -> None:
        """For the least that covers the points won."""
        # A forfeit is written as the length of the match.
        forfeit = figure if figure == self.record.start.stakes.length else None
        points = self._possible(winner, figure) or gain or forfeit or 1
        level = next((level for level in WIN_LEVELS if level * self._cube.value >= points), 3)
        self._do(Resigned(winner.opponent, level))

    def _possible(self, winner: Side, figure: int | None) -> int | None:
        """The figure, if the cube allows it, whole or capped at what wins the match."""
        wins = [level * self._cube.value for level in WIN_LEVELS]
        away = self.record.start.stakes.away(winner)
        return figure if figure in wins or (figure == away and 0 < away < wins[-1]) else None
