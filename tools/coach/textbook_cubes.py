"""Plain cube decisions from seeded games, for fitting beside an expert's close ones.

A newspaper prints few clear passes or quiet holding games. Here each is labelled by rule, with the
principle that a textbook gives for its kind of position.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random

from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.cube_reasons import principles
from goldpoint.coach.cube_reasons.claims import claims
from goldpoint.coach.cube_reasons.decision import TWIN_DEPTH, Decision
from goldpoint.coach.cube_reasons.question import question_of
from goldpoint.engine.protocol import GLANCE
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.stakes import Cube, Stakes
from harness.sparring import engine, turns
from tools.coach.ranking import Example

_FIRST_GAME = 900_000
_OF_EACH_KIND = 16
_EASY_TAKE = 0.85
"""The doubler's equity after a take. Closer decisions are left to the expert."""
_WEIGHT = 0.5
_WINS = 0.57, 0.97
_FOR_A_CLEAR_PASS = (
    principles.TRAPPED,
    principles.ATTACK,
    principles.AGAINST_AN_ANCHOR,
    principles.RACE_POSITION_THREATS,
)
"""The first of these that applies is the label."""
_KINDS = len(_FOR_A_CLEAR_PASS) + 1


def textbook_examples() -> Iterator[Example]:
    """As many clear passes of each principle, and as many easy takes or waits at an anchor."""
    seen = Counter[tuple[str, bool]]()
    for decision in _decisions():
        is_clear = decision.is_far_from_a_take
        is_easy = decision.values.double_take < _EASY_TAKE and not decision.choice.shows_strength
        found = claims(decision) if is_clear or is_easy else {}
        wanted = _FOR_A_CLEAR_PASS if is_clear else (principles.AGAINST_AN_ANCHOR,)
        label = next((name for name in wanted if name in found), None)
        if label and len(found) > 1 and seen[label, is_clear] < _OF_EACH_KIND:
            seen[label, is_clear] += 1
            yield Example(question_of(decision, found), [label], _WEIGHT)
            if seen.total() == _KINDS * _OF_EACH_KIND:
                return


def _decisions() -> Iterator[Decision]:
    """A few from each game, so that no one game fills a kind."""
    chance, stakes = Random(0), Stakes(Cube())
    for seed in count(_FIRST_GAME):
        boards = [turn.position for turn in turns(seed) if turn.position.has_contact]
        for position in chance.sample(boards, len(boards) // 4):
            if _WINS[0] < engine().cube(position, stakes, GLANCE).chances.win < _WINS[1]:
                game = Game(
                    position, phase=chance.choice((Phase.ROLL, Phase.DOUBLED)), stakes=stakes
                )
                values = engine().cube(position, stakes, TWIN_DEPTH)
                yield Decision(CubeVerdict.advised(game, values), engine())
