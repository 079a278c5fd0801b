"""What giving up a game should cost."""

from typing import NamedTuple

from goldpoint.engine.protocol import Chances
from goldpoint.engine.tasks import RemoteEvaluator
from goldpoint.rules.actions import WIN_LEVELS, Resigned
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Stakes
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.play.viewed_game import ViewedGame

_GRACE = 0.05
"""Of the cube's value: a remote chance of a gammon is no reason to make anyone play on."""


class ResignationTerms(NamedTuple):
    fair: Resigned
    least_level: int
    """The least that the winner will accept."""
    stakes: Stakes
    is_own: bool
    """Whether the side that resigns is the one called "you"."""

    @property
    def winner(self) -> Side:
        return self.fair.side.opponent


def resignation_terms(viewed: ViewedGame, advisor: Advisor) -> ResignationTerms:
    """What the viewer would give up. The computer accepts no less than is fair."""
    game, viewer = viewed.game.record.game, viewed.viewer
    fair = fair_resignation(game, viewer.side or game.actor, advisor)
    least = fair.level if viewed.game.seats[fair.side.opponent].level else 1
    return ResignationTerms(fair, least, game.stakes, viewer.side is not None)


def fair_resignation(game: Game, side: Side, advisor: Advisor) -> Resigned:
    """The least that gives the winner as much as playing on would, on average."""
    # A player who has been doubled could pass for a single game.
    if game.phase in (Phase.OPENING, Phase.OVER) or (
        game.phase is Phase.DOUBLED and side is game.actor
    ):
        return Resigned(side, 1)
    chances = _winners_chances(game, side.opponent, advisor)
    stakes, needed = game.stakes, game.stakes.away(side.opponent)
    single, gammon, backgammon = worth = [
        min(stakes.points(level), needed or stakes.points(level)) for level in WIN_LEVELS
    ]
    expected = (
        (2 * chances.win - 1) * single
        + chances.win_gammon * (gammon - single)
        + chances.win_backgammon * (backgammon - gammon)
    )
    return Resigned(side, next(n for n in WIN_LEVELS if worth[n - 1] >= expected - _GRACE * single))


def _winners_chances(game: Game, winner: Side, advisor: Advisor) -> Chances:
    if game.roll:
        analysis = advisor.analysis(game.position, game.roll, game.movers_stakes)
        movers = advisor.judge(game.position, game.roll, analysis.best, game.movers_stakes).chances
    else:
        waiting = game.position.flipped()
        movers = RemoteEvaluator(advisor.engine.submit).evaluate([waiting], 2)[0].flipped()
    return movers if winner is game.turn else movers.flipped()
