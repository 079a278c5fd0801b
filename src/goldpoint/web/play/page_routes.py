"""The welcome, and starting and opening a game."""

from typing import Annotated

from fastapi import APIRouter, Form, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.course.practice import practices
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.position import START
from goldpoint.services.play.table import Options
from goldpoint.web.board.diagrams import diagram
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.rendering import render
from goldpoint.web.play.dice import dice_chart
from goldpoint.web.play.game import game_page

router = APIRouter(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/")
def home(services: UseCases, learner: Learner, page: Page) -> Response:
    if game_id := services.games.last_played(learner):
        return RedirectResponse(f"/games/{game_id}", 303)
    showpiece = diagram(START, "31", "8/5 6/5", marks=(5,))
    has_begun = bool(services.course.progress(learner).attempts)
    return HTMLResponse(page("play/welcome.html", showpiece=showpiece, has_begun=has_begun))


@router.post("/games")
def new_game(options: Annotated[Options, Form()], services: UseCases, learner: Learner) -> Response:
    return RedirectResponse(f"/games/{services.games.start(learner, options)}", 303)


@router.post("/games/coached")
def new_coached_game(
    options: Annotated[Options, Form()], services: UseCases, learner: Learner
) -> Response:
    services.learners.change_settings(learner, {"coach": True})
    return new_game(options, services, learner)


@router.post("/games/{game_id}/again")
def play_again(game_id: str, services: UseCases, learner: Learner) -> Response:
    return RedirectResponse(f"/games/{services.games.play_again(learner, game_id)}", 303)


@router.get("/games/{game_id}")
def game(game_id: str, services: UseCases, learner: Learner) -> str:
    table, settings = services.games.table(learner, game_id), services.learners.settings(learner)
    page = game_page(table, settings)
    return render(
        "play/game.html",
        page=page,
        table=table,
        settings=settings,
        practices=practices(),
        levels=LEVELS,
    )


@router.get("/games/{game_id}/dice")
def fair_dice(game_id: str, services: UseCases, learner: Learner, page: Page) -> str:
    audit = services.fairness.audit(learner, game_id)
    tallies = {
        "This game": audit.rolls,
        "Your recent games": services.fairness.recent_rolls(learner),
    }
    charts = {title: dice_chart(rolls) for title, rolls in tallies.items()}
    return page("play/dice.html", audit=audit, charts=charts)
