"""The bgsage engine behind the evaluator protocol.

This runs native code that can take its process down, so the server uses it through `workers`.
"""

import platform
from collections.abc import Sequence
from importlib import import_module

from goldpoint.engine.protocol import Chances, CubeValues, EngineError
from goldpoint.rules.position import BAR, OFF, POINTS, Position, Side, opposite
from goldpoint.rules.stakes import LONGEST_MATCH, NO_CUBE, Cube, Stakes

DEPTHS = (1, 2, 3, 4)
_CUBE_DEPTH = 3
"""Any less inflates the values after the Crawford game."""


class SageEvaluator:
    """Evaluation on one thread. Not to be shared between threads."""

    def __init__(self) -> None:
        _require_avx2()
        # bgsage's analyzer picks its own candidates and mixes depths, so we use the layer below
        # it, which scores exactly the boards that it is given.
        try:
            import bgbot_cpp
            from bgsage.weights import bearoff_db_path, default_weights
        except ImportError as error:
            raise EngineError(f"The backgammon engine could not be loaded: {error}") from error

        weights = default_weights()
        networks = (weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list)
        self._bearoff = bgbot_cpp.BearoffDB()
        if not self._bearoff.load(bearoff_db_path()):
            raise EngineError("The engine's bear-off table is missing; reinstall Goldpoint.")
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
            return [self._cubeful(result, depth, stakes) for result in results]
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

    def cube(self, position: Position, stakes: Stakes) -> CubeValues:
        # bgsage fills in values for a double that is not allowed.
        if position.is_over or not stakes.may_double(Side.WHITE):
            raise ValueError("The engine is asked about a double only where it is legal.")
        kind, paths, sizes = self._networks
        found = self._native.cube_decision_nply_unified(
            _board(position),
            n_plies=_CUBE_DEPTH,
            strategy_type=kind,
            weight_paths=paths,
            hidden_sizes=sizes,
            **self._terms(stakes),
        )
        chances = _possible(position, found["probs"])
        return CubeValues(found["equity_nd"], found["equity_dt"], chances, self._take_point(stakes))

    def _cubeful(self, result: Position, depth: int, stakes: Stakes) -> Chances:
        if result.points_won:
            chances = _certain(result.points_won)
            return chances._replace(cubeful=self._worth(result.points_won, stakes))
        # bgsage's cubeful search starts before a roll, so it is asked for the opponent.
        waiting = result.flipped()
        found = self._native.cubeful_probs_and_equity_nply(
            _board(waiting),
            strategy=self._network,
            n_plies=depth,
            **self._terms(stakes.seen_by(Side.BLACK)),
        )
        return _possible(waiting, found["probs"])._replace(cubeful=found["equity"]).flipped()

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

    def _worth(self, level: int, stakes: Stakes) -> float:
        """The equity of a sure win."""
        single = stakes.points(1)
        if not stakes.length:
            return stakes.points(level) / single
        won, least, lost = (
            self._match_wins(stakes, n) for n in (stakes.points(level), single, -single)
        )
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
    return [other[BAR], *(own[point] - other[opposite(point)] for point in POINTS), own[BAR]]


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
    if not import_module("numpy._core._multiarray_umath").__cpu_features__["AVX2"]:
        raise EngineError(
            "This processor lacks AVX2, which the backgammon engine needs. "
            "Most computers made since 2015 have it; in a virtual machine, check its CPU settings."
        )
