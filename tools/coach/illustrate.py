"""Finds twin boards for each principle's page among games of our own, and writes the file.

A principle keeps its illustration for as long as the coach explains it so.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from goldpoint.coach.analysis import analyse
from goldpoint.coach.choosing import ranked_claims
from goldpoint.coach.commentary import diagnose
from goldpoint.coach.cube import CubeVerdict, ProperAction
from goldpoint.coach.cube_reasons import CubeExplanation, cube_principle, explain_cube
from goldpoint.coach.cube_reasons.principles import (
    CUBE_PRINCIPLES,
    MARKET_LOSERS,
    NOTHING_TO_LOSE,
    RACE_LEAD,
    RACE_POSITION_THREATS,
)
from goldpoint.coach.grades import Grade
from goldpoint.coach.ideas import taught
from goldpoint.coach.principles import SCORE, principles
from goldpoint.coach.principles.pairs import Pair
from goldpoint.course import illustrations
from goldpoint.course.illustrations import Illustration
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.notation import format_play, parse_play
from goldpoint.rules.position import Position, pips
from goldpoint.rules.stakes import NO_CUBE, Cube, Stakes
from goldpoint.services.analysis.positions import read_start
from harness.sparring import Turn, engine, turns

_FIRST_GAME, _MOST_GAMES = 500_000, 600
_PATIENCE = 40
"""How many of a principle's errors are tried for a twin that turns the answer round."""
_RIVALS = 5
_CLEAR_ERROR, _FAR_TOO_CLEAR = 0.05, 0.3
_CUBE_CHANCE = 0.15
_LONG_RACE = 70
_SCORES = [
    Stakes(Cube(), length=5, white_score=white, black_score=black)
    for white, black in ((0, 3), (3, 0), (1, 3), (3, 1), (2, 4))
]
_TEXTBOOK_REASONS = {
    RACE_LEAD: ("cube.race.counted",),
    MARKET_LOSERS: ("cube.shot.alone", "cube.shot.backed"),
    RACE_POSITION_THREATS: ("cube.advantages.two_of_three",),
    NOTHING_TO_LOSE: ("cube.free.post_crawford",),
}
"""The reasons that show a principle's rule at work. Its other reasons are for its exceptions."""


class Found(NamedTuple):
    illustration: Illustration
    principle: str | None
    gap: float | None
    """By how much the first board's choice is still better on the twin; None without a twin."""


def examined(illustration: Illustration) -> Found:
    """What the coach makes of an illustration."""
    game = read_start(illustration.position, illustration.roll or "")
    if game.roll is None or illustration.played is None:
        values = engine().cube(game.position, game.movers_stakes)
        asked = replace(game, phase=Phase.DOUBLED) if illustration.is_doubled else game
        verdict = CubeVerdict.advised(asked, values)
        said = explain_cube(verdict, engine())
        is_clear = verdict.margin >= _CLEAR_ERROR and _shows_the_rule(verdict, said)
        return Found(illustration, said.principle, -verdict.margin if is_clear else None)
    played = parse_play(game.position, game.roll, illustration.played)
    worse = analyse(game.position, game.roll, engine(), game.movers_stakes).judge(played, engine())
    if worse.loss < Grade.MISTAKE.floor:
        return Found(illustration, None, None)
    explanation, what_if = diagnose(worse, engine())
    name = explanation.principle.id if explanation.principle else None
    return Found(illustration, name, what_if.gap if what_if else None)


def _shows_the_rule(verdict: CubeVerdict, said: CubeExplanation) -> bool:
    """Whether the board bears its principle out, and its twin calls for the other action."""
    reason = said.reasons[0].message.key
    if not said.what_if or reason not in _TEXTBOOK_REASONS.get(said.principle, (reason,)):
        return False
    if said.principle == RACE_LEAD and verdict.game.position.lead <= 0:
        return False
    twin = said.what_if.game
    values = engine().cube(twin.position, twin.movers_stakes)
    is_too_good = not verdict.is_answer and ProperAction.of(values) is ProperAction.TOO_GOOD
    return CubeVerdict.advised(twin, values).best is not verdict.best and not is_too_good


def _identifier(position: Position, stakes: Stakes) -> str:
    return format_id(Game(position, phase=Phase.ROLL, stakes=stakes))


def _plays(turn: Turn, wanted: set[str], chance: Random) -> Iterator[Illustration]:
    """The errors in which a wanted principle is the first to apply."""
    best, equity = turn.scored[0]
    rivals = islice(zip(turn.ranked, turn.scored, strict=True), 1, 1 + _RIVALS)
    for play, (result, other) in rivals:
        stakes, pair = NO_CUBE, Pair(turn.position, best, result)
        if SCORE in wanted and equity - other < Grade.INACCURACY.floor:
            stakes = chance.choice(_SCORES)
        elif not _CLEAR_ERROR <= equity - other <= _FAR_TOO_CLEAR or not _leads(pair, wanted):
            continue
        identifier = _identifier(turn.position, stakes)
        yield Illustration(position=identifier, roll=str(turn.roll), played=format_play(play.steps))


def _leads(pair: Pair, wanted: set[str]) -> bool:
    if not any(each.case_for(pair) for each in principles().values() if each.id in wanted):
        return False
    return ranked_claims(pair)[0].principle.id in wanted


def _cubes(turn: Turn, wanted: set[str], chance: Random) -> Iterator[Illustration]:
    if wanted.isdisjoint(CUBE_PRINCIPLES) or chance.random() > _CUBE_CHANCE:
        return
    of_matches = {name for name in wanted if CUBE_PRINCIPLES.get(name) == "matches"}
    stakes = chance.choice(_SCORES) if of_matches and chance.random() < 0.5 else Stakes(Cube())
    wanted = of_matches if stakes.length else set(wanted)
    if pips(turn.position.own) < _LONG_RACE:
        wanted.discard(RACE_LEAD)
    values = engine().cube(turn.position, stakes, 1)
    for phase in (Phase.ROLL, Phase.DOUBLED):
        verdict = CubeVerdict.advised(Game(turn.position, phase=phase, stakes=stakes), values)
        if verdict.margin <= _FAR_TOO_CLEAR and cube_principle(verdict, engine()) in wanted:
            identifier = _identifier(turn.position, stakes)
            yield Illustration(position=identifier, is_doubled=verdict.is_answer)


def search(kept: dict[str, Found]) -> dict[str, Found]:
    """Add to what is kept, until each principle has a twin that turns or has been tried enough."""
    best, tries = dict(kept), dict.fromkeys(taught(), 0)
    wanted, chance = set(taught()).difference(kept), Random(0)
    for seed in islice(count(_FIRST_GAME), _MOST_GAMES):
        for turn in turns(seed) if wanted else ():
            offers = [*_plays(turn, wanted, chance), *_cubes(turn, wanted, chance)]
            for found in map(examined, offers):
                name, gap = found.principle, found.gap
                if name is None or name not in wanted:
                    continue
                tries[name] += 1
                if gap is not None and (name not in best or gap < (best[name].gap or 0)):
                    best[name] = found
                is_turned = gap is not None and gap <= -Grade.INACCURACY.floor
                if is_turned or (name in best and tries[name] >= _PATIENCE):
                    wanted.remove(name)
                    _write(best)
    return best


def _write(found: dict[str, Found]) -> None:
    lines = ["# Written by tools/coach/illustrate.py."]
    for name in (name for name in taught() if name in found):
        fields = found[name].illustration.model_dump(exclude_defaults=True)
        pairs = ", ".join(f"{key} = {json.dumps(value)}" for key, value in fields.items())
        lines.append(f"{name} = {{ {pairs} }}")
    Path(illustrations.__file__).with_name(illustrations.FILE).write_text("\n".join(lines) + "\n")


def main() -> None:
    present = {name: examined(each) for name, each in illustrations.illustrations().items()}
    kept = {n: each for n, each in present.items() if each.principle == n and each.gap is not None}
    found = search(kept)
    _write(found)
    print("Without twin boards:", ", ".join(set(taught()).difference(found)) or "none")


if __name__ == "__main__":
    main()
