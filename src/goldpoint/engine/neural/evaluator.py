"""This module puts the networks and their search behind the evaluator protocol."""

from collections.abc import Sequence

from goldpoint.engine.match_equity import take_point
from goldpoint.engine.neural.bearoff import BearOffTables
from goldpoint.engine.neural.boards import Floats, to_boards, to_positions, turned
from goldpoint.engine.neural.continuations import continuations
from goldpoint.engine.neural.glances import Glances
from goldpoint.engine.neural.judges import Judge
from goldpoint.engine.neural.layers import NAMES, shipped_layers
from goldpoint.engine.neural.networks import Network
from goldpoint.engine.neural.rollouts import Rollout
from goldpoint.engine.neural.search import Judges, Search
from goldpoint.engine.protocol import (
    CUBE_DEPTH,
    GLANCE,
    SHORT_ROLLOUT,
    BestPlay,
    Chances,
    Continuations,
    CubeStart,
    CubeValues,
)
from goldpoint.engine.ranges import equity_range, possible
from goldpoint.rules.dice import ROLLS, Roll
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import LONGEST_MATCH, NO_CUBE, Stakes

DEPTHS = range(4)
_ONE_ROLL = 2


class NeuralEvaluator:
    """This is our `RolloutEvaluator`. What it remembers between calls only makes it quicker."""

    name = "goldpoint 2"

    def __init__(self) -> None:
        tables = BearOffTables()
        small, medium, large = (Judge(Network(shipped_layers(name)), tables) for name in NAMES)
        self._judges = Judges(small, medium, large, Glances(small))

    def evaluate(
        self, results: Sequence[Position], depth: int, stakes: Stakes = NO_CUBE
    ) -> list[Chances]:
        if not results:
            return []
        search = _search(self._judges, stakes, depth, Side.BLACK)
        boards = turned(to_boards(results)).copy()
        chances, rolling_on = search.values(boards, Side.BLACK, min(depth, _ONE_ROLL))
        if depth > _ONE_ROLL:
            # The searches of one roll and of two err differently, so their mean is the surest.
            further = Search(self._judges.without_large(), stakes, Side.BLACK)
            deeper = further.values(boards, Side.BLACK, depth)
            chances, rolling_on = (chances + deeper.chances) / 2, (rolling_on + deeper.equities) / 2
        return _for_the_mover(results, chances, search.models[Side.BLACK].best(rolling_on), stakes)

    def rolls(self, position: Position, stakes: Stakes, depth: int = 1) -> dict[Roll, BestPlay]:
        search = _search(self._judges, stakes, depth, Side.BLACK)
        boards, chances, equities = search.best_plays(to_boards([position]), Side.WHITE, depth)
        results = to_positions(turned(boards))
        found = map(BestPlay, results, _for_the_mover(results, chances, equities, stakes))
        return dict(zip(ROLLS, found, strict=True))

    def cube(self, position: Position, stakes: Stakes, depth: int = CUBE_DEPTH) -> CubeValues:
        if position.is_over or not stakes.may_double(Side.WHITE):
            raise ValueError("The engine is asked about a double only where it is legal.")
        # Over the 441 leaves of two rolls, the large network is no nearer the truth.
        search = _search(self._judges.without_large(), stakes, depth, Side.WHITE)
        chances, equities = search.values(to_boards([position]), Side.WHITE, depth)
        taken = search.models[Side.WHITE].taken(equities)
        return CubeValues(
            equity_range(position, stakes).nearest(equities[0, 0].item()),
            equity_range(position, stakes, is_taken=True).nearest(taken[0, 0].item()),
            possible(Chances(*chances[0].tolist()), position, stakes),
            take_point(stakes),
            depth,
        )

    def play_on(
        self, result: Position, stakes: Stakes, turns: int, games: int, seed: int
    ) -> Continuations:
        search = _search(self._judges, stakes, GLANCE, Side.BLACK)
        return continuations(search, to_boards([result]), turns, games, seed)

    def roll_out(
        self,
        position: Position,
        stakes: Stakes,
        start: CubeStart,
        seed: int,
        games: int,
        turns: int | None = SHORT_ROLLOUT,
    ) -> list[Chances]:
        rollout = Rollout(self._judges, stakes, to_boards([position]), games)
        rollout.play(start, seed, turns)
        rows = zip(rollout.chances.tolist(), rollout.equities.tolist(), strict=True)
        return [
            Chances._make([*chances, equity if stakes.cube else None]) for chances, equity in rows
        ]


def _search(judges: Judges, stakes: Stakes, depth: int, on_roll: Side) -> Search:
    if depth not in DEPTHS:
        raise ValueError("The engine searches 0 to 3 deep.")
    if max(map(stakes.away, Side)) > LONGEST_MATCH:
        raise ValueError("The table of match equities ends at 25 points.")
    return Search(judges, stakes, on_roll)


def _for_the_mover(
    results: Sequence[Position], chances: Floats, equities: Floats, stakes: Stakes
) -> list[Chances]:
    """Convert the values of the opponent, who is about to roll, into the mover's chances."""
    rows = zip(results, chances.tolist(), equities[:, 0].tolist(), strict=True)
    return [
        possible(
            Chances._make([*theirs, equity if stakes.cube else None]).flipped(), result, stakes
        )
        for result, theirs, equity in rows
    ]
