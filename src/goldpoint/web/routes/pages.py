"""The welcome, the pages to read, and starting and opening a game."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.course.practice import practices
from goldpoint.course.progress import units
from goldpoint.opponents.levels import LEVELS
from goldpoint.services.play.table import Options
from goldpoint.web.rendering import render
from goldpoint.web.routes.context import Learner, Page, Use
from goldpoint.web.views.dice import dice_chart
from goldpoint.web.views.game import game_page
from goldpoint.web.views.learn import book_diagrams, diagrams

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/")
def home(use: Use, learner: Learner, page: Page) -> Response:
    if game_id := use.games.last_played(learner):
        return RedirectResponse(f"/games/{game_id}", 303)
    has_begun = bool(use.course.progress(learner).attempts)
    return HTMLResponse(page("welcome.html", diagrams=diagrams(), has_begun=has_begun))


@router.get("/learn")
def learn(page: Page) -> str:
    return page(
        "learn.html",
        diagrams=diagrams(),
        book=book_diagrams(),
        practices=practices(),
        units=units(),
    )


@router.post("/games")
def new_game(options: Annotated[Options, Form()], use: Use, learner: Learner) -> Response:
    return RedirectResponse(f"/games/{use.games.start(learner, options)}", 303)


@router.post("/games/coached")
def new_coached_game(options: Annotated[Options, Form()], use: Use, learner: Learner) -> Response:
    use.learners.change_settings(learner, {"coach": True})
    return new_game(options, use, learner)


@router.post("/games/{game_id}/again")
def play_again(game_id: str, use: Use, learner: Learner) -> Response:
    return RedirectResponse(f"/games/{use.games.play_again(learner, game_id)}", 303)


@router.get("/games/{game_id}")
def game(game_id: str, use: Use, learner: Learner) -> str:
    table, settings = use.games.table(learner, game_id), use.learners.settings(learner)
    page = game_page(table, settings)
    return render(
        "game.html", page=page, table=table, settings=settings, practices=practices(), levels=LEVELS
    )


@router.get("/games/{game_id}/dice")
def fair_dice(game_id: str, use: Use, learner: Learner, page: Page) -> str:
    audit = use.fairness.audit(learner, game_id)
    tallies = {"This game": audit.rolls, "Your recent games": use.fairness.recent_rolls(learner)}
    charts = {title: dice_chart(rolls) for title, rolls in tallies.items()}
    return page("dice.html", audit=audit, charts=charts)


@router.get("/docs")
def api_reference(request: Request, page: Page) -> str:
    return page("api.html", api=request.app.openapi())
