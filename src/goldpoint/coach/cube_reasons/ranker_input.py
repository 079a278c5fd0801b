"""This module describes a cube decision, and the claims about it, to the ranker."""

from goldpoint.coach.cube_reasons import board, money
from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.coach.cube_reasons.features import advantages, chore_count, strongholds
from goldpoint.coach.cube_reasons.principles import LAST_CHANCE
from goldpoint.coach.ranker import Features, RankerInput
from goldpoint.rules.position import BAR, OFF, Position, pips


def ranker_input(decision: CubeFacts, found: dict[str, CubeReason]) -> RankerInput:
    """Gather the engine's figures, both sides' counts, and the sentence each claim would use."""
    features = {
        f"choice {decision.choice.name}": 1.0,
        "a clear pass": decision.is_far_from_a_take,
        "wins": decision.wins,
        "gammons": decision.gammons,
        "gammons lost": decision.gammons_lost,
        "double and take": decision.values.double_take,
        "score's weight": money.weight_of_the_score(decision),
        "redouble": decision.is_redouble,
        "lead": board.lead_share(decision.position),
        "outfield shots": decision.outfield_shots,
        "kinds of advantage": len({each.heading for each in advantages(decision)}),
        "chores": chore_count(decision),
        "strongholds": len(strongholds(decision)),
    }
    if decision.choice is CubeOption.DOUBLE and LAST_CHANCE in found:
        features["market losers"] = decision.market_losers
    for side, view in (("mover", decision.position), ("opponent", decision.position.flipped())):
        features |= {f"{side} {name}": count for name, count in _counts(view).items()}
    # A teacher explains a clear pass by the kind of position, and a close one by what tips it.
    occasion = "a clear pass" if decision.is_far_from_a_take else decision.choice.name
    described = {
        name: {each.ranked_as or each.message.key: 1.0, f"{name} for {occasion}": 1.0}
        for name, each in found.items()
    }
    return RankerInput(features, described)


def _counts(position: Position) -> Features:
    return {
        "pips": pips(position.own),
        "on the bar": position.own[BAR],
        "off": position.own[OFF],
        "back": board.back_checkers(position),
        "home points": position.home_points,
        "blockade": board.blockade(position),
        "anchors": len(board.live_anchors(position)),
        "high anchor": board.has_high_anchor(position),
        "attackers": board.attackers(position),
        "blots": board.loose_blots(position),
        "deep": board.on_lowest_points(position),
        "time": board.pips_to_come_home(position),
    }
