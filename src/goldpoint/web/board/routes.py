"""These routes answer what any page with a board may ask about its position."""

from goldpoint.formats.ids.gnubg import parse_position_id
from goldpoint.rules.errors import InputError
from goldpoint.rules.notation import parse_play
from goldpoint.rules.refusal_messages import illegal_play
from goldpoint.rules.refusals import Cause, Refusal
from goldpoint.services.analysis.positions import read_turn
from goldpoint.web.board.danger import danger_view
from goldpoint.web.board.wire import Danger, Reading
from goldpoint.web.http.routing import new_router
from goldpoint.words.catalogue import say

router = new_router(prefix="/app", include_in_schema=False)


@router.get("/danger")
def danger(position: str) -> Danger:
    return danger_view(parse_position_id(position))


@router.get("/reading")
def reading(position: str, play: str, roll: str = "") -> Reading:
    try:
        if not roll:
            raise illegal_play(Refusal(Cause.ROLL_FIRST))
        moves = parse_play(*read_turn(position, roll), play).moves
    except InputError as error:
        return Reading(moves=[], refusal=say(error))
    return Reading(moves=list(moves), refusal=None)
