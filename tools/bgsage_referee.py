"""This module uses the bgsage engine as an independent peer and referee.

It loops for ever where a search meets a roll with about 2,000 plays, and hangs after a fork.
"""

from collections.abc import Iterable
from functools import cache
from operator import sub
from typing import Any

import bgbot_cpp
from bgsage import BgBotAnalyzer
from bgsage.weights import bearoff_db_path, default_weights

from goldpoint.coach.grading.analysis import leaders, pick
from goldpoint.engine.match_equity import take_point, worth
from goldpoint.engine.protocol import Chances, CubeValues
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import BAR, OFF, Position, Side
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes

_TRIALS, _ROLLS_IN_A_TRIAL = 72, 7


class SageEvaluator:
    """This evaluator calls below bgsage's analyzer, to score exactly the boards it is given."""

    def __init__(self) -> None:
        weights = default_weights()
        self._networks = weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list
        self._bearoff = bgbot_cpp.BearoffDB()
        self._bearoff.load(bearoff_db_path())
        self._network = bgbot_cpp.create_strategy(*self._networks)
        self._searches = {1: bgbot_cpp.BearoffStrategy(self._network, self._bearoff)}
        for plies in (2, 3):
            self._searches[plies] = bgbot_cpp.create_multipy(*self._networks, n_plies=plies)
            bgbot_cpp.multipy_set_bearoff_db(self._searches[plies], self._bearoff)

    def scores(
        self, before: Position, results: Iterable[Position], plies: int, stakes: Stakes
    ) -> dict[Position, Chances]:
        """Estimate the mover's chances in each result. 1-ply is the network alone."""
        root = _board(before)
        found = {
            result: self._score(root, result, plies, stakes) for result in sorted(set(results))
        }
        if plies > 1:
            self._searches[plies].clear_cache()
        return found

    def cube(self, position: Position, stakes: Stakes) -> CubeValues:
        """Value doubling and not doubling, at 3-ply."""
        kind, paths, sizes = self._networks
        found = bgbot_cpp.cube_decision_nply_unified(
            _board(position),
            n_plies=3,
            strategy_type=kind,
            weight_paths=paths,
            hidden_sizes=sizes,
            **self._terms(stakes),
        )
        chances = Chances(*found["probs"])
        return CubeValues(found["equity_nd"], found["equity_dt"], chances, take_point(stakes))

    def _score(self, root: list[int], result: Position, plies: int, stakes: Stakes) -> Chances:
        if level := result.points_won:
            return Chances(1, level > 1, level > 2, 0, 0, worth(stakes, stakes.points(level)))
        if not stakes.cube:
            return Chances(*self._searches[plies].evaluate_board(_board(result), root)["probs"])
        # Its cubeful search starts before a roll, so it is asked for the opponent.
        found = bgbot_cpp.cubeful_probs_and_equity_nply(
            _board(result.flipped()),
            strategy=self._network,
            n_plies=plies,
            root_board=root,
            **self._terms(stakes.seen_by(Side.BLACK)),
        )
        return Chances(*found["probs"])._replace(cubeful=found["equity"]).flipped()

    def _terms(self, stakes: Stakes) -> dict[str, object]:
        """Spell out every rule, since bgsage defaults to a money game with Jacoby and beavers."""
        cube, owners = stakes.cube or Cube(), bgbot_cpp.CubeOwner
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


@cache
def evaluator() -> SageEvaluator:
    return SageEvaluator()


def advised_result(position: Position, roll: Roll, stakes: Stakes = NO_CUBE) -> Position:
    """Find the board that bgsage's best play leaves, by a selective 3-ply search."""
    results = [play.result for play in legal_plays(position, roll)] or [position]
    glance = evaluator().scores(position, results, 1, stakes)
    shortlist = [*leaders(glance, 8, 0.12), *leaders(glance, 4), pick(glance)]
    search = evaluator().scores(position, shortlist, 2, stakes)
    finalists = {*leaders(search, 3, 0.02), pick(search)}
    return pick(
        evaluator().scores(position, finalists, 3, stakes) if len(finalists) > 1 else search
    )


def rolled_out(result: Position) -> float:
    """Estimate the mover's cubeless equity after a play, by a short rollout with fixed dice."""
    if result.points_won:
        return result.points_won
    return float(_roller().post_move_analytics(_board(result), jacoby=False).cubeless_equity)


@cache
def _roller() -> Any:
    return BgBotAnalyzer(
        eval_level="rollout",
        cubeful=False,
        parallel_threads=1,
        n_trials=_TRIALS,
        truncation_depth=_ROLLS_IN_A_TRIAL,
    )


def _board(position: Position) -> list[int]:
    own, other = position
    return [other[BAR], *map(sub, own[1:BAR], other[BAR - 1 : OFF : -1]), own[BAR]]
