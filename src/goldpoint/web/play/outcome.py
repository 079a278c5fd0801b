"""A finished game, in words."""

from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Result
from goldpoint.services.play.table import Table
from goldpoint.web.play import wire
from goldpoint.words.phrases import counted

_LEVELS = {1: "", 2: " a gammon", 3: " a backgammon"}
_CAUSES = {
    1: "had started bearing off",
    2: "had not borne off a single checker",
    3: "had borne off nothing, and still had a checker on the bar or in the winner's home",
}


def outcome_view(table: Table, result: Result) -> wire.Outcome:
    game = table.record.game
    winner, loser = (
        "You" if table.options.computer is side.opponent else side.title()
        for side in (result.winner, result.winner.opponent)
    )
    cause = "resigned" if result.resigned else _CAUSES[result.level]
    if table.record.actions[-1] is CubeAction.PASS:
        cause = "passed the double"
    cube = game.stakes.points(1)
    link = f"so with the cube on {cube}" if cube > 1 else "so"
    if result.points < result.level:
        link = "but nobody had doubled, so by the Jacoby rule"
    is_match_won = game.next_stakes is None
    if is_match_won and result.level > 1:
        cause += f" ({_LEVELS[result.level].strip()})"
    prize = " the match" if is_match_won else _LEVELS[result.level]
    return wire.Outcome(
        headline=f"{winner} {'win' if winner == 'You' else 'wins'}{prize}",
        detail=f"{loser} {cause}, {link} the game is worth {counted(result.points, 'point')}.",
        next="New match" if is_match_won else "Next game" if game.stakes.length else "Play again",
    )
