"""The cube with contact: the hurdles that make it too early to double, or a take."""

from goldpoint.coach.cube_reasons.decision import Decision
from goldpoint.coach.cube_reasons.explanation import CubeReason
from goldpoint.coach.cube_reasons.features import chores, resources, strongholds
from goldpoint.coach.cube_reasons.figures import FEW_MARKET_LOSERS, SMALL_EDGE, chances_reason
from goldpoint.rules.messages import Message

_MOST_NAMED = 3


def waiting_reason(decision: Decision) -> CubeReason:
    """Why a clear favourite should not double yet."""
    losers = decision.market_losers
    if losers > FEW_MARKET_LOSERS:
        ending = Message.of("cube.wait.can_go_wrong", losses=decision.losses)
        message = _with_hurdles(decision, ending)
        return CubeReason("work_to_do", message) if message else chances_reason(decision)
    ending = Message.of("cube.wait.no_losers")
    if losers:
        ending = Message.of("cube.wait.few_losers", losers=losers)
    message = _with_hurdles(decision, ending)
    return CubeReason("market_losers", message or Message.of("cube.hurdles.none", ending=ending))


def no_edge_reason(decision: Decision) -> CubeReason:
    """Why the mover is no clear favourite: by the board, where something stands out on it."""
    held = tuple(strongholds(decision)[: _MOST_NAMED - 1])
    if not held:
        return chances_reason(decision)
    ending = Message.of("cube.wait.no_edge", wins=decision.wins)
    if decision.wins < 2:
        ending = Message.of("cube.wait.hopeless")
    return CubeReason(
        "counterplay", Message.of("cube.hurdles.resources", resources=held, ending=ending)
    )


def take_reason(decision: Decision) -> CubeReason:
    """What keeps the opponent in the game, unless it is so even that nothing needs to."""
    ending = Message.of("cube.take.plenty_of_play", losses=decision.losses)
    is_worth_naming = decision.wins > SMALL_EDGE or strongholds(decision)
    if is_worth_naming and (message := _with_hurdles(decision, ending)):
        return CubeReason("counterplay", message)
    return chances_reason(decision)


def _with_hurdles(decision: Decision, ending: Message) -> Message | None:
    """The opponent's resources and the mover's chores, and then what follows from them."""
    held = tuple(resources(decision)[: _MOST_NAMED - 1])
    to_do = tuple(chores(decision)[: _MOST_NAMED - max(len(held), 1)])
    if held and to_do:
        return Message.of("cube.hurdles.both", resources=held, chores=to_do, ending=ending)
    if held:
        return Message.of("cube.hurdles.resources", resources=held, ending=ending)
    return Message.of("cube.hurdles.chores", chores=to_do, ending=ending) if to_do else None
