"""The bgsage engine behind the evaluator protocol.

This runs native code that can take its process down, so the server uses it through `workers`.
"""

import platform
from collections.abc import Sequence
from importlib import import_module

from goldpoint.engine.protocol import Chances, EngineError
from goldpoint.rules.position import BAR, OFF, POINTS, Position, opposite

DEPTHS = (1, 2, 3, 4)


class SageEvaluator:
    """Cubeless evaluation on one thread. Not to be shared between threads."""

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

    def evaluate(self, before: Position, results: Sequence[Position], depth: int) -> list[Chances]:
        if depth not in DEPTHS or before.is_over:
            raise ValueError("The engine searches 1 to 4 deep, from an unfinished game.")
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
