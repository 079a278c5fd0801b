"""The routes that the game page calls. They are not public, and may change."""

from fastapi import Request, Response
from pydantic import BaseModel

from goldpoint.web.board.wire import CoachCard
from goldpoint.web.http.dependencies import Learner, UseCases, services_of, visitor_of
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router
from goldpoint.web.http.wire import Fragment
from goldpoint.web.play import wire
from goldpoint.web.play.cards import advice_card
from goldpoint.web.play.game import game_view
from goldpoint.web.play.replies import replies_card

router = new_router(prefix="/app/games/{game_id}", include_in_schema=False)


@router.get("")
def game(game_id: str, services: UseCases, learner: Learner) -> Response:
    return _json(game_view(services.games.open(learner, game_id)))


@router.post("/commands")
def command(
    game_id: str, command: wire.Command, request: Request, learner: Learner, older: str = ""
) -> Response:
    viewed = services_of(request).games.act(learner, game_id, command.root)
    return _json(game_view(viewed, command.root.seq, older))


@router.get("/news")
def news(game_id: str, seq: int, judged: int, request: Request, older: str = "") -> Response:
    services, learner = services_of(request), visitor_of(request)
    (viewed, verdict), is_late = services.waiter.news(learner, game_id, judged)
    card = advice_card(verdict) if verdict else None
    return _json(wire.News(game=game_view(viewed, seq, older), verdict=card, is_late=is_late))


@router.get("/resignation")
def resignation(game_id: str, services: UseCases, learner: Learner) -> Fragment:
    terms = services.games.resignation_terms(learner, game_id)
    return Fragment(html=render("play/resignation.html", terms=terms))


@router.post("/turns/{seq}/advice")
def advice(
    game_id: str, seq: int, services: UseCases, learner: Learner, play: str | None = None
) -> CoachCard:
    return advice_card(services.coaching.advice(learner, game_id, seq, play))


@router.post("/turns/{seq}/replies")
def replies(game_id: str, seq: int, play: str, services: UseCases, learner: Learner) -> CoachCard:
    return replies_card(services.coaching.replies(learner, game_id, seq, play))


def _json(reply: BaseModel) -> Response:
    # FastAPI would check the model over again, in a thread that a busy server has to wait for.
    return Response(reply.model_dump_json(), media_type="application/json")
