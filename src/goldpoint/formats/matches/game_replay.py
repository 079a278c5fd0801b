"""This module plays one game of a transcript through the rules."""

from collections.abc import Sequence

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.errors import MatchFileError, Place, located
from goldpoint.formats.matches.limits import Budget, Cost, OverBudgetError
from goldpoint.formats.matches.match import SIDES, MatchGame
from goldpoint.formats.matches.recorded_play import read_play
from goldpoint.formats.matches.transcript import CheckerEntry, CubeEntry, Ending, Entry
from goldpoint.rules.actions import (
    WIN_LEVELS,
    Action,
    CubeAction,
    Forfeited,
    MovedIllegally,
    Opened,
    Resigned,
    Rolled,
)
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import OFF, Side
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Cube

Scores = tuple[int, int]


class GameReplay:
    """A `GameReplay` builds one game's record. Call `play` with its entries, and then `finish`."""

    def __init__(self, start: Game, budget: Budget) -> None:
        self.record = Record.of(start)
        self.fault: MatchFileError | None = None
        """The fault says why the record broke off, if it did."""
        self._budget = budget
        self._turns = 0
        self._notes: list[Message] = []
        # The players' cube runs ahead of the record's after a double that the record lacks.
        self._cube = start.stakes.cube or Cube()
        self._is_doubled = False
        self._was_beavered = False
        self._before_answer = self.record

    @property
    def is_legal(self) -> bool:
        """Tell whether every play so far was legal."""
        actions = self.record.actions
        return not self.fault and not any(isinstance(each, MovedIllegally) for each in actions)

    def play(self, entries: Sequence[Entry]) -> None:
        """Replay the entries, stopping at an impossible play.

        Raises `MatchFileError` at an impossible cube action.
        """
        for index, entry in enumerate(entries):
            before = self.record
            try:
                with located(entry.place):
                    self._enter(entry, is_last=entry is entries[-1])
            except OverBudgetError:
                raise
            except MatchFileError as fault:
                if isinstance(entry, CubeEntry):
                    raise
                self.record, self.fault = before, fault
                self._notes.append(Message.of("match_note.broke_off", cause=fault.message))
                self._follow_cube(entries[index:])
                return

    def finish(self, ending: Ending | None, following: Scores | None, is_last: bool) -> MatchGame:
        """End the game with the result that its ending gives, or else the next game's score.

        Only the file's last game can end in a forfeit. Raises `MatchFileError` if the game broke
        off and neither gives a result.
        """
        stakes, figure = self.record.start.stakes, ending.points if ending else None
        gains = {
            side: score - stakes.score(side)
            for side, score in zip(SIDES, following or (), strict=False)
            if score > stakes.score(side)
        }
        scorer = next(iter(gains)) if len(gains) == 1 else None
        winner = (ending.winner if ending else None) or scorer
        if self.fault and not winner:
            raise self.fault
        if not self.record.game.result:
            if ending and not winner:
                raise MatchFileError("invalid_match.unknown_winner", place=ending.place)
            if not winner:
                return MatchGame(self.record, self._turns, None, None, tuple(self._notes))
            figure = gains.get(winner) if figure is None else figure
            ends_match = ending is not None and ending.ends_match
            level = self._resigned_level(winner, figure, gains.get(winner), ends_match)
            wins_match = is_last and (ends_match or figure in (stakes.length, stakes.away(winner)))
            if wins_match and level * self._cube.value < stakes.away(winner):
                self._do(Forfeited(winner.opponent))
                return self._scored(winner, level * self._cube.value, figure)
            self._do(Resigned(winner.opponent, level))
        result, cube = self.record.game.result, self.record.game.stakes.cube or Cube()
        assert result
        scored = result.points if cube == self._cube else result.level * self._cube.value
        return self._scored(result.winner, scored, figure)

    def _scored(self, winner: Side, scored: int, figure: int | None) -> MatchGame:
        points = scored if figure is None else self._possible(winner, figure)
        return MatchGame(self.record, self._turns, points, scored, tuple(self._notes))

    def _enter(self, entry: Entry, is_last: bool) -> None:
        game = self.record.game
        was_beavered, self._was_beavered = self._was_beavered, False
        if isinstance(entry, CheckerEntry) and entry.fault:
            raise entry.fault
        if was_beavered and isinstance(entry, CubeEntry):
            if entry.action is CubeAction.BEAVER:
                self._raccoon(entry)
            if entry.action in (CubeAction.BEAVER, CubeAction.TAKE):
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

    def _do(self, action: Action) -> None:
        self.record = self.record.replayed(action)

    def _roll(self, entry: CheckerEntry) -> None:
        game, roll, side = self.record.game, Roll.of(*entry.dice), entry.side or Side.WHITE
        if game.roll == roll and not self.record.actions:
            # These dice were set up with the board.
            return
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
            self._budget.spend(Cost.ILLEGAL_PLAYS)
            self._notes.append(Message.of("match_note.illegal_play", place=entry.place))
        if not (is_illegal and entry.boards):
            self._turns += 1

    def _double(self, entry: CubeEntry, side: Side) -> None:
        game = self.record.game
        if self._cube.owner is side.opponent:
            raise MatchFileError("invalid_match.not_cube_owner", place=entry.place)
        self._is_doubled = True
        if game.phase is Phase.ROLL and not game.allowing(CubeAction.DOUBLE).may_double:
            self._notes.append(Message.of("match_note.dead_cube", place=entry.place))
        else:
            self._do(CubeAction.DOUBLE)

    def _answer(self, entry: CubeEntry, side: Side) -> None:
        self._is_doubled, self._was_beavered = False, entry.action is CubeAction.BEAVER
        self._before_answer = self.record
        if self.record.game.phase is Phase.DOUBLED:
            self._do(entry.action)
        elif entry.action is CubeAction.PASS:
            self._do(Resigned(side, 1))
        if entry.action is not CubeAction.PASS:
            self._turn_cube(4 if self._was_beavered else 2, side, entry.place)

    def _raccoon(self, entry: CubeEntry) -> None:
        """Replace the last beaver with a raccoon, since the record has one action for both."""
        if self.record.actions[-1] is CubeAction.RACCOON:
            raise MatchFileError("invalid_match.past_a_raccoon", place=entry.place)
        if self.record.actions[-1] is CubeAction.BEAVER:
            self.record = self._before_answer.after(CubeAction.RACCOON)
        self._was_beavered = True
        self._turn_cube(2, self._cube.owner, entry.place)

    def _follow_cube(self, unread: Sequence[Entry]) -> None:
        """Follow the cube through the entries that were not replayed, to learn the game's value."""
        last = None
        for entry in unread:
            if isinstance(entry, CubeEntry) and not self.record.game.result:
                is_answer = last is CubeAction.DOUBLE
                if entry.action is CubeAction.BEAVER:
                    self._turn_cube(4 if is_answer else 2, None, entry.place)
                elif entry.action is CubeAction.TAKE and is_answer:
                    self._turn_cube(2, None, entry.place)
                last = entry.action

    def _turn_cube(self, times: int, owner: Side | None, place: Place) -> None:
        self._cube = Cube(self._cube.value * times, owner)
        if self._cube.value > 2**limits.MAX_DOUBLES:
            raise MatchFileError("too_large.cube", place=place, limit=limits.MAX_DOUBLES)

    def _resigned_level(
        self, winner: Side, figure: int | None, gain: int | None, ends_match: bool
    ) -> int:
        """Find the lowest level of resignation that covers the points won."""
        stakes, possible = self.record.start.stakes, self._possible(winner, figure)
        points = possible or gain or 1
        # A resigned match is written with its length, or with what the winner still needed.
        is_length, is_needed = figure == stakes.length, figure == stakes.away(winner)
        is_no_score = (is_length or is_needed) and not (possible or gain)
        if stakes.length and (is_no_score or (is_length and ends_match)):
            has_borne_off = self.record.game.seen_by(winner).other[OFF]
            points = 1 if has_borne_off else stakes.away(winner)
        return next((level for level in WIN_LEVELS if level * self._cube.value >= points), 3)

    def _possible(self, winner: Side, figure: int | None) -> int | None:
        """Return the file's points if the cube allows them, whole or capped at the match's end."""
        wins = [level * self._cube.value for level in WIN_LEVELS]
        away = self.record.start.stakes.away(winner)
        return figure if figure in wins or (figure == away and 0 < away < wins[-1]) else None
