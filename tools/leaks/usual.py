"""Rewrite `coach/reviews/usual.json`, which says how often players of each PR err in each way.

The rates are the computer's levels'. Those of the tendencies in checker play are then scaled, so
that at the PR of some real players they are those players' own.
"""

import json
from collections import Counter
from importlib.resources import files
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
import typer

from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.plans import Aim
from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.reviews.breakdown import NO_PLAN, Sums, add_up, kind_facet, plan_facet, whole
from goldpoint.coach.reviews.review import PR_SCALE
from goldpoint.coach.reviews.tendencies import Tendency, leanings, leanings_open
from goldpoint.formats.ids.gnubg import parse_position_id
from goldpoint.formats.ids.pasted import parse_id
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.dice import Roll
from harness.leaky import EvenHanded, Person, Player, games_of
from harness.sparring import in_parallel

Table = dict[str, list[float]]

_GAMES = 400
_NOISES = (0.015, 0.04, 0.08, 0.2)
_FACETS = [*Tendency, *map(plan_facet, (*Aim, NO_PLAN)), *map(kind_facet, Kind)]


def _sums(player: Player) -> dict[str, Sums]:
    return add_up(game.sums for game in games_of(player, _GAMES, Random(repr(player))))


def _table(players: list[Player], facets: list[str]) -> Table:
    """Measure each player's rating and rates, after a first column of zeros for the Expert.

    The Expert makes no errors, since it plays as it is graded.
    """
    measured = [add_up([]), *in_parallel(_sums, players)]
    rates = {facet: [sums[facet].rate for sums in measured] for facet in facets}
    return {"rating": [whole(sums).rating for sums in measured], **rates}


def _real_rates(folder: Path) -> tuple[float, dict[Tendency, float]]:
    """Measure the PR of the real plays in a folder, and the rate of each tendency in them."""
    chances, errors, losses = Counter[Tendency](), Counter[Tendency](), []
    for line in (folder / "real_plays.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        position, loss = parse_id(row["position"]).position, row["loss"][row["played"]]
        best = parse_position_id(min(row["loss"], key=row["loss"].get))
        chances.update(leanings_open(position, Roll.parse(row["roll"]), best))
        if Grade.of(loss).is_error:
            errors.update(leanings(position, parse_position_id(row["played"]), best))
        losses.append(loss)
    return PR_SCALE * fmean(losses), {each: errors[each] / chances[each] for each in chances}


def _as_json(table: Table) -> str:
    rows = (
        f"  {json.dumps(name)}: {[round(each, 3) for each in row]}" for name, row in table.items()
    )
    return "{\n" + ",\n".join(rows) + "\n}"


def main(folder: Path) -> None:
    weak = [level for level in reversed(LEVELS.values()) if level.attention]
    usual = _table(list(map(EvenHanded, weak)), _FACETS)
    rating, real = _real_rates(folder)
    for tendency, rate in real.items():
        scale = rate / float(np.interp(rating, usual["rating"], usual[tendency]))
        usual[tendency] = [scale * each for each in usual[tendency]]
    at_random = _table(list(map(Person, _NOISES)), list(Tendency))
    text = f'{{"usual": {_as_json(usual)}, "at_random": {_as_json(at_random)}}}\n'
    Path(str(files("goldpoint.coach.reviews") / "usual.json")).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
