"""The bgsage engine behind the evaluator protocol.

This runs native code that can take its process down, so the server uses it through `workers`.
"""

import os
import platform
from collections.abc import Sequence
from importlib import import_module
from operator import sub

from goldpoint.engine.protocol import CUBE_DEPTH, Chances, CubeValues, EngineError
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.position import BAR, CHECKERS, OFF, Position, Side
from goldpoint.rules.stakes import LONGEST_MATCH, NO_CUBE, Cube, Stakes

DEPTHS = (1, 2, 3, 4)
_NOISE = 0.005


class SageEvaluator:
    """Evaluation on one thread. Not to be shared between threads."""

    name = "bgsage 2.0.20260907"

    def __init__(self) -> None:
        _require_avx2()
        # bgsage's analyzer picks its own candidates and mixes depths, so we use the layer below
        # it, which scores exactly the boards that it is given.
        try:
            import bgbot_cpp
            from bgsage.weights import bearoff_db_path, default_weights
        except ImportError as error:
            raise EngineError("unavailable.engine_not_loaded", cause=str(error)) from error

        weights = default_weights()
        networks = (weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list)
        self._bearoff = bgbot_cpp.BearoffDB()
        if not self._bearoff.load(bearoff_db_path()):
            raise EngineError("unavailable.engine_lacks_table")
        self._native = bgbot_cpp
        self._networks = networks
        self._network = bgbot_cpp.create_strategy(*networks)
        self._searches = {1: bgbot_cpp.BearoffStrategy(self._network, self._bearoff)}

    def evaluate(
        self, before: Position, results: Sequence[Position], depth: int, stakes: Stakes = NO_CUBE
    ) -> list[Chances]:
        if depth not in DEPTHS or before.is_over:
            raise ValueError("The engine searches 1 to 4 deep, from an unfinished game.")
        if stakes.cube:
            return self._cubeful(before, results, depth, stakes)
        if depth not in self._searches:
            self._searches[depth] = self._native.create_multipy(*self._networks, n_plies=depth)
            self._native.multipy_set_bearoff_db(self._searches[depth], self._bearoff)
        search, root = self._searches[depth], _board(before)
        chances = [
            _certain(result.points_won)
            if result.points_won
            else _possible(result, search.evaluate_board(_board(result), root)["probs"])
            for result in results
        ]
        if depth > 1:
            # Or a value would depend on what was asked earlier.
            search.clear_cache()
        return chances

    def rolls(self, position: Position, stakes: Stakes) -> dict[Roll, float]:
        root, glance = _board(position), self._searches[1].evaluate_board
        best = [
            max(
                self._native.possible_moves(root, roll.high, roll.low) or [root],
                key=lambda board: glance(board, root)["equity"],
            )
            for roll in ROLLS
        ]
        chances = self.evaluate(position, [_position(board) for board in best], 1, stakes)
        return {roll: each.equity for roll, each in zip(ROLLS, chances, strict=True)}

    def cube(self, position: Position, stakes: Stakes, depth: int = CUBE_DEPTH) -> CubeValues:
        # bgsage fills in values for a double that is not allowed.
        if position.is_over or not stakes.may_double(Side.WHITE):
            raise ValueError("The engine is asked about a double only where it is legal.")
        if depth < CUBE_DEPTH and (values := self._values_of_no_double(position, stakes, depth)):
            return values
        # This reads the networks from disk again, which takes longer than the search.
        kind, paths, sizes = self._networks
        found = self._native.cube_decision_nply_unified(
            _board(position),
            n_plies=depth,
            strategy_type=kind,
            weight_paths=paths,
            hidden_sizes=sizes,
            **self._terms(stakes),
        )
        chances = _possible(position, found["probs"])
        return CubeValues(
            found["equity_nd"], found["equity_dt"], chances, self._take_point(stakes), depth
        )

    def _values_of_no_double(
        self, position: Position, stakes: Stakes, depth: int
    ) -> CubeValues | None:
        """A cubeful search gives the better of doubling and not, so this fails if that is to."""
        held, taken = (
            self._on_roll(position, _board(position), depth, self._terms(each))
            for each in (stakes, stakes.doubled(Side.BLACK))
        )
        won, lost = (self._worth(points * stakes.points(1), stakes) for points in (2, -2))
        double_take = lost + (won - lost) * (taken.equity + 1) / 2
        if held.equity < min(double_take, 1) + _NOISE:
            return None
        chances = held._replace(cubeful=None)
        return CubeValues(held.equity, double_take, chances, self._take_point(stakes), depth)

    def _cubeful(
        self, before: Position, results: Sequence[Position], depth: int, stakes: Stakes
    ) -> list[Chances]:
        # bgsage's cubeful search starts before a roll, so it is asked for the opponent.
        root, terms = _board(before), self._terms(stakes.seen_by(Side.BLACK))
        return [
            _certain(level)._replace(cubeful=self._worth(stakes.points(level), stakes))
            if (level := result.points_won)
            else self._on_roll(result.flipped(), root, depth, terms).flipped()
            for result in results
        ]

    def _on_roll(
        self, position: Position, root: list[int], depth: int, terms: dict[str, object]
    ) -> Chances:
        """`root` chooses the networks, so that all the plays from it are scored by the same."""
        found = self._native.cubeful_probs_and_equity_nply(
            _board(position), strategy=self._network, n_plies=depth, root_board=root, **terms
        )
        return _possible(position, found["probs"])._replace(cubeful=found["equity"])

    def _terms(self, stakes: Stakes) -> dict[str, object]:
        """Every rule is spelled out: the defaults are a money game with Jacoby and beavers."""
        if max(map(stakes.away, Side)) > LONGEST_MATCH:
            raise ValueError("The engine's table of match equities ends at 25 points.")
        cube, owners = stakes.cube or Cube(), self._native.CubeOwner
        owner = {None: owners.CENTERED, Side.WHITE: owners.PLAYER, Side.BLACK: owners.OPPONENT}
        return {
            "owner": owner[cube.owner],
            "cube_value": cube.value,
            "away1": stakes.away(Side.WHITE),
            "away2": stakes.away(Side.BLACK),
            "is_crawford": stakes.crawford,
            "jacoby": stakes.jacoby and cube.value == 1,
            "beaver": False,
            "bearoff_db": self._bearoff,
        }

    def _worth(self, points: int, stakes: Stakes) -> float:
        """The equity of winning that many points, or of losing them."""
        single = stakes.points(1)
        if not stakes.length:
            return points / single
        won, least, lost = (self._match_wins(stakes, n) for n in (points, single, -single))
        return 2 * (won - lost) / (least - lost) - 1

    def _take_point(self, stakes: Stakes) -> float:
        if not stakes.length:
            return 0.25
        single = stakes.points(1)
        passed, won, lost = (self._match_wins(stakes, n * single) for n in (1, 2, -2))
        return (won - passed) / (won - lost)

    def _match_wins(self, stakes: Stakes, points: int) -> float:
        """White's chance of the match after winning that many points, or losing them."""
        after = stakes.following(
            stakes.white_score + max(points, 0), stakes.black_score - min(points, 0)
        )
        if after is None:
            return float(points > 0)
        aways = [after.away(side) for side in Side]
        # Here bgsage's flag means that the Crawford game is already past.
        return float(self._native.get_met(*aways, 1 in aways and not after.crawford))


def _board(position: Position) -> list[int]:
    own, other = position
    return [other[BAR], *map(sub, own[1:BAR], other[BAR - 1 : OFF : -1]), own[BAR]]


def _position(board: list[int]) -> Position:
    own = [max(count, 0) for count in board[1:]]
    other = [*(max(-count, 0) for count in board[BAR - 1 : OFF : -1]), board[0]]
    return Position((CHECKERS - sum(own), *own), (CHECKERS - sum(other), *other))


def _certain(points: int) -> Chances:
    return Chances(1.0, float(points >= 2), float(points == 3), 0.0, 0.0)


def _possible(position: Position, estimates: Sequence[float]) -> Chances:
    """The network's estimates, less the gammons that can no longer happen."""
    win = min(max(estimates[0], 0.0), 1.0)
    win_gammon = 0.0 if position.other[OFF] else min(estimates[1], win)
    lose_gammon = 0.0 if position.own[OFF] else min(estimates[3], 1 - win)
    return Chances(
        win, win_gammon, min(estimates[2], win_gammon), lose_gammon, min(estimates[4], lose_gammon)
    )


def _require_avx2() -> None:
    """bgsage does not check, and dies of an illegal instruction."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return
    # Or numpy, which is only asked about the processor, sets a thread spinning on each core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if not import_module("numpy._core._multiarray_umath").__cpu_features__["AVX2"]:
        raise EngineError("unavailable.no_avx2")
