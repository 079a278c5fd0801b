"""The two routes that the game page calls at every turn. They are not public, and may change."""

from fastapi import Request, Response
from pydantic import BaseModel

from goldpoint.web.http.dependencies import note_clock, services_of, visitor_of
from goldpoint.web.http.routing import new_bare_router, validating
from goldpoint.web.play import wire
from goldpoint.web.play.cards import advice_card
from goldpoint.web.play.game import game_view

router = new_bare_router(prefix="/app/games/{game_id}", include_in_schema=False)


class _Known(BaseModel):
    """What a page that asks for news has already."""

    seq: int
    judged: int
    older: str = ""


@router.get("/news")
def news(request: Request, body: bytes) -> Response:
    with validating("query"):
        known = _Known.model_validate(dict(request.query_params))
    learner, game_id = visitor_of(request), request.path_params["game_id"]
    waiter = services_of(request).waiter
    (viewed, verdict), is_late = waiter.news(learner, game_id, known.judged, known.seq)
    game = game_view(viewed, known.seq, known.older)
    card = advice_card(verdict) if verdict else None
    return _json(wire.News(game=game, verdict=card, is_late=is_late))


@router.post("/commands")
def command(request: Request, body: bytes) -> Response:
    with validating("body"):
        sent = wire.Command.model_validate_json(body).root
    learner, game_id = visitor_of(request), request.path_params["game_id"]
    note_clock(request, learner)
    viewed = services_of(request).games.act(learner, game_id, sent)
    return _json(game_view(viewed, sent.seq, request.query_params.get("older", "")))


def _json(reply: BaseModel) -> Response:
    return Response(reply.model_dump_json(), media_type="application/json")
