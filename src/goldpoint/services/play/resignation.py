"""What giving up a game should cost."""

from goldpoint.engine.protocol import Chances
from goldpoint.rules.actions import WIN_LEVELS, Resigned
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Side
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.play.table import Table

_GRACE = 0.05
"""Of the cube's value: a remote chance of a gammon is no reason to make anyone play on."""


def fair_resignation(table: Table, advisor: Advisor) -> Resigned:
    """The least that gives the winner as much as playing on would, on average."""
    game = table.record.game
    side = table.viewer(game.actor)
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
        movers = analysis.judge(analysis.best, advisor.engine).chances
    else:
        waiting = game.position.flipped()
        movers = advisor.engine.evaluate(waiting, [waiting], 2)[0].flipped()
    return movers if winner is game.turn else movers.flipped()
