"""One board and what is played on it, as the claims about it need them."""

from functools import cached_property

from goldpoint.course.exercises import CubeExercise, RuleExercise
from goldpoint.rules.notation import format_play, parse_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import Position, Side
from harness.recount import THROWS, Board
from harness.sparring import engine
from tests.course.claims.facts import black, equity, lead, results


class Scene:
    """All points are White's. Lists of White's points have the highest first."""

    def __init__(self, position, roll=None, play=None):
        self.start, self.roll, self.play = Board(*position), roll, play
        self.after = play and Board(*play.result)
        self.dice = list(roll.dice) if roll else []
        self.high, self.low = (roll.high, roll.low) if roll else (None, None)
        self.white = self.start.occupied(1)[::-1]
        self.black_blots, self.blocks = black(self.start, most=1), black(self.start, least=2)
        self.black_last = min(black(self.start))
        self.blocks_at_entry = [point for point in self.blocks if point > 18]
        self.lead = lead(self.start)

    @cached_property
    def boards(self):
        """After each legal play."""
        return results(self.start, self.high, self.low)

    def _changed(self, sign):
        changes = (sign * (self.after.mine[p] - self.start.mine[p]) for p in range(26))
        return [point for point, change in enumerate(changes) for _ in range(change)][::-1]

    @property
    def left(self):
        """Where each checker that moved came from."""
        return self._changed(-1)

    @property
    def landed(self):
        return self._changed(1)

    @property
    def hit(self):
        return self.after.hits_since(self.start)[::-1]

    @property
    def made(self):
        return self.made_by(self.after)

    @property
    def moved(self):
        """In pips."""
        return self.start.pips - self.after.pips

    @property
    def taken_off(self):
        return self.taken_off_by(self.after)

    @property
    def notation(self):
        return format_play(self.play.steps).split()

    def written(self, notation):
        """The state after the play that is written so."""
        return parse_play(Position(*self.start.state), self.roll, notation).result

    def made_by(self, after):
        return [point for point in after.made() if point not in self.start.made()][::-1]

    def taken_off_by(self, after):
        return after.mine[0] - self.start.mine[0]

    def keeps_points(self, after):
        return set(self.start.made()) <= set(after.made())

    def is_best(self, after):
        return equity(after) == max(map(equity, self.boards))


class ExerciseScene(Scene):
    """An exercise, answered with `play` if it has a roll."""

    def __init__(self, exercise, play=None):
        super().__init__(exercise.position, getattr(exercise, "roll", None), play)
        self.exercise, self.stakes = exercise, exercise.stakes
        tempting = getattr(exercise, "tempting", None)
        self.tempting = tempting and Board(*tempting.result)
        self.score = [self.stakes.score(side) for side in Side]
        self.away = [self.stakes.away(side) for side in Side]

    @property
    def wrong(self):
        """The boards after which a rule exercise's `wrong` is said."""
        assert isinstance(self.exercise, RuleExercise)
        plays = legal_plays(self.exercise.position, self.roll)
        return [Board(*play.result) for play in plays if not self.exercise.accepts(play)]

    @property
    def gain(self):
        """In equity, of the answer over the tempting play."""
        return equity(self.after) - equity(self.tempting)

    @cached_property
    def cube(self):
        """The engine's values, for the side that may double."""
        assert isinstance(self.exercise, CubeExercise)
        game = self.exercise.game
        return engine().cube(game.position, game.movers_stakes)

    @property
    def wins(self):
        """White's chance, in a cube exercise."""
        chance = self.cube.chances.win
        return 1 - chance if self.exercise.is_answering else chance


def finishing_throws(start):
    """How many throws bear off all of the mover's checkers."""
    return sum(any(not after.last for after in results(start, *throw)) for throw in THROWS)
