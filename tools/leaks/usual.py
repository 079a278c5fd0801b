"""Rewrites `coach/reviews/usual.json`: how often each computer level goes wrong in each way."""

import json
from importlib.resources import files
from pathlib import Path
from random import Random

from goldpoint.coach.plans import Aim
from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.reviews.breakdown import NO_PLAN, Sums, add_up, kind_facet, plan_facet, whole
from goldpoint.coach.reviews.tendencies import Tendency
from goldpoint.opponents.levels import LEVELS
from harness.leaky import EvenHanded, games_of
from harness.sparring import in_parallel

_GAMES = 500
_FACETS = [*Tendency, *map(plan_facet, (*Aim, NO_PLAN)), *map(kind_facet, Kind)]


def _sums(number: int) -> dict[str, Sums]:
    games = games_of(EvenHanded(LEVELS[number]), _GAMES, Random(f"usual {number}"))
    return add_up(game.sums for game in games)


def main() -> None:
    levels = in_parallel(_sums, sorted(LEVELS, reverse=True))
    table = {"rating": [round(whole(sums).rating, 1) for sums in levels]}
    table |= {facet: [round(sums[facet].rate, 3) for sums in levels] for facet in _FACETS}
    rows = ",\n".join(f"  {json.dumps(name)}: {json.dumps(row)}" for name, row in table.items())
    path = Path(str(files("goldpoint.coach.reviews") / "usual.json"))
    path.write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
