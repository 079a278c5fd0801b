"""This module works out what giving up a game should cost."""

from functools import partial
from typing import NamedTuple

from goldpoint.engine.protocol import Chances, Evaluator
from goldpoint.rules.actions import WIN_LEVELS, Resigned
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import OFF, Position, Side
from goldpoint.rules.stakes import Stakes
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.play.viewed_game import ViewedGame

_GRACE = 0.05
"""The grace is a share of a single game's worth at this cube. A remote chance of a gammon is no
reason to make anyone play on."""


class ResignationTerms(NamedTuple):
    fair: Resigned
    least_level: int
    """The winner will accept no lower level than this."""
    stakes: Stakes
    is_own: bool
    """The resignation is the viewer's own if the side that resigns is the one called "you"."""
    ample_level: int | None = None
    """The ample level gives a friend all that they could win, and so needs no answer."""

    @property
    def winner(self) -> Side:
        return self.fair.side.opponent


async def resignation_terms(viewed: ViewedGame, advisor: Advisor) -> ResignationTerms:
    """Work out what the viewer would give up. The computer accepts no less than is fair."""
    game, viewer = viewed.game.record.game, viewed.viewer
    if viewed.game.agreement and viewer.side:
        # What is fair is the engine's opinion, and friends settle it between them.
        ample = ample_level(game, viewer.side)
        declined = (offer.level for offer in viewed.game.offers if offer.is_declined)
        least = min(max(declined, default=0) + 1, ample)
        return ResignationTerms(Resigned(viewer.side, least), least, game.stakes, True, ample)
    fair = await fair_resignation(game, viewer.side or game.actor, advisor)
    least = fair.level if viewed.game.seats[fair.side.opponent].level else 1
    return ResignationTerms(fair, least, game.stakes, viewer.side is not None)


def ample_level(game: Game, side: Side) -> int:
    """Find the least resignation that gives as many points as any loss could, at this cube."""
    is_doubled = game.phase is Phase.DOUBLED and side is game.actor
    if is_doubled or game.seen_by(side).own[OFF]:
        return 1
    *_, most = worth = _worth(game.stakes, side.opponent)
    return worth.index(most) + 1


def _worth(stakes: Stakes, winner: Side) -> list[int]:
    """List the points for each level of win, leaving out any beyond the end of the match."""
    needed = stakes.away(winner)
    return [min(stakes.points(level), needed or stakes.points(level)) for level in WIN_LEVELS]


async def fair_resignation(game: Game, side: Side, advisor: Advisor) -> Resigned:
    """Find the least resignation that gives the winner as much as playing on would, on average."""
    # A player who has been doubled could pass for a single game.
    if game.phase in (Phase.OPENING, Phase.OVER) or (
        game.phase is Phase.DOUBLED and side is game.actor
    ):
        return Resigned(side, 1)
    chances = await _winners_chances(game, side.opponent, advisor)
    single, gammon, backgammon = worth = _worth(game.stakes, side.opponent)
    expected = (
        (2 * chances.win - 1) * single
        + chances.win_gammon * (gammon - single)
        + chances.win_backgammon * (backgammon - gammon)
    )
    return Resigned(side, next(n for n in WIN_LEVELS if worth[n - 1] >= expected - _GRACE * single))


async def _winners_chances(game: Game, winner: Side, advisor: Advisor) -> Chances:
    if game.roll:
        assessment = await advisor.assessment(game.position, game.roll, game.movers_stakes)
        movers = assessment.verdict(assessment.best).chances
    else:
        waiting = game.position.flipped()
        movers = (await advisor.run(partial(_chances_after, waiting))).flipped()
    return movers if winner is game.turn else movers.flipped()


def _chances_after(result: Position, evaluator: Evaluator) -> Chances:
    return evaluator.evaluate([result], 2)[0]
