"""This module makes a puzzle of a roll to play, if it has a clear answer and a principle."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from goldpoint.coach.grading.analysis import Scores, analyse, leaders
from goldpoint.coach.grading.assessment import ADVICE_DEPTH
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.play_reasons.choosing import ranked_claims
from goldpoint.coach.play_reasons.reasons import explain, principle_of
from goldpoint.coach.play_reasons.what_if import twins_of
from goldpoint.coach.positions.kinds import kind_of
from goldpoint.coach.principles import principles
from goldpoint.coach.principles.pairs import Pair
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.opponents.computer import salience
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import START, Position
from goldpoint.rules.stakes import Stakes
from harness.sparring import engine
from tools.puzzles.difficulty import rating_of_play, temptations

_MOST_SEARCHED, _WORTH_SEARCHING = 6, 0.1
_MOST_ACCEPTED = 2
_LEAST_LOSS, _MOST_LOSS = 0.05, 0.6
"""These bound the tempting play's loss. The least leaves room for another engine to differ."""


def puzzle_id(position: str, asked: str) -> str:
    """Make an id from the question, so that a puzzle keeps its id when it is mined again."""
    return sha256(f"{position} {asked}".encode()).hexdigest()[:10]


@dataclass(frozen=True)
class Choice:
    """A `Choice` is a roll to play. Each part of its analysis is done when first wanted."""

    position: Position
    roll: Roll
    stakes: Stakes

    @cached_property
    def plays(self) -> dict[Position, Play]:
        return {play.result: play for play in legal_plays(self.position, self.roll)}

    @cached_property
    def scores(self) -> Scores:
        """Score every play, without looking ahead."""
        return self._scored(list(self.plays), 1)

    @cached_property
    def appeal(self) -> dict[Position, float]:
        return {result: salience(self.position, play) for result, play in self.plays.items()}

    @cached_property
    def best(self) -> Position:
        return leaders(self.scores, 1)[0]

    @cached_property
    def tempting(self) -> Position | None:
        """Find the wrong play that is likeliest to be chosen, or None if the answer is unclear."""
        losses = _losses(self.scores, self.best)
        if self.position == START or not _is_clear(losses):
            return None
        wrong = [result for result in losses if _LEAST_LOSS <= losses[result] <= _MOST_LOSS]
        return max(wrong, key=temptations(self.scores, self.appeal).__getitem__, default=None)

    @cached_property
    def rating(self) -> int:
        return rating_of_play(self.scores, self.appeal)

    def likely_principle(self) -> str | None:
        """Name the first principle that applies, without asking the engine whether it fits."""
        if self.tempting is None:
            return None
        pair = Pair.of(self._verdict(self.tempting, self.scores))
        return next((claim.principle.id for claim in ranked_claims(pair)), None)

    def may_teach(self, wanted: Collection[str]) -> bool:
        """Tell whether any wanted principle is true of the best play and the tempting one."""
        if self.tempting is None:
            return False
        pair = Pair.of(self._verdict(self.tempting, self.scores))
        return any(each.case_for(pair) for each in principles().values() if each.id in wanted)

    def puzzle(self, tempting: Position | None = None) -> Puzzle | None:
        """Make the puzzle; None unless it holds a roll ahead and the coach advises its answer."""
        if self.tempting is None:
            return None
        tempting = tempting or self.tempting
        close = leaders(self.scores, len(self.scores), _WORTH_SEARCHING)
        if len(close) > _MOST_SEARCHED:
            return None
        scores = self._scored(sorted({*close, tempting}), ADVICE_DEPTH)
        losses = _losses(scores, self.best)
        if not _is_clear(losses) or losses[tempting] < _LEAST_LOSS:
            return None
        analysis = analyse(self.position, self.roll, engine(), self.stakes)
        principle = principle_of(self._verdict(tempting, scores), engine())
        if principle is None or analysis.best.result != self.best:
            return None
        identifier = format_id(Game(self.position, phase=Phase.ROLL, stakes=self.stakes))
        roll = f"{self.roll.high}{self.roll.low}"
        return Puzzle(
            id=puzzle_id(identifier, roll),
            position=identifier,
            roll=roll,
            answer=self._written(self.best),
            tempting=self._written(tempting),
            losses={
                self._written(each): losses[each] for each in sorted(losses, key=losses.__getitem__)
            },
            principle=principle.id,
            kind=kind_of(self.position),
            rating=self.rating,
        )

    def twin(self, puzzle: Puzzle) -> Puzzle | None:
        """Find the twin puzzle, whose changed position swaps the answer and the tempting play."""
        worse = self._verdict(puzzle.play(puzzle.tempting).result, self.scores)
        for twin in twins_of(explain(worse, engine())):
            changed = Choice(twin.position, self.roll, twin.stakes)
            if changed.best == twin.played.result:
                return changed.puzzle(twin.best.result)
        return None

    def _verdict(self, result: Position, scores: Scores) -> Verdict:
        play, best = self.plays[result], self.plays[self.best]
        chances = scores[result], scores[self.best]
        return Verdict(
            self.position, self.roll, play, best, *chances, True, None, self.stakes, ADVICE_DEPTH
        )

    def _scored(self, results: list[Position], depth: int) -> Scores:
        return dict(zip(results, engine().evaluate(results, depth, self.stakes), strict=True))

    def _written(self, result: Position) -> str:
        return format_play(self.plays[result].steps)


def _losses(scores: Scores, best: Position) -> dict[Position, float]:
    return {result: round(scores[best].equity - scores[result].equity, 3) for result in scores}


def _is_clear(losses: dict[Position, float]) -> bool:
    """Tell whether a play or two are sound, and every other is a mistake."""
    close = [loss for loss in losses.values() if loss < Grade.MISTAKE.floor]
    is_sound = all(0 <= loss < Grade.INACCURACY.floor for loss in close)
    return is_sound and len(close) <= _MOST_ACCEPTED
