"""The welcome, and starting and opening a game."""

from typing import Annotated

from fastapi import Form, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.course.practice import practices
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.position import START
from goldpoint.services.play.options import NewMatch
from goldpoint.web.board.diagrams import diagram
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router
from goldpoint.web.play.dice import dice_chart
from goldpoint.web.play.game import game_page

router = new_router(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/")
def home(services: UseCases, learner: Learner, page: Page) -> Response:
    has_begun, game_to_finish = services.arrivals.arrival(learner)
    if game_to_finish:
        return _to_game(game_to_finish)
    if has_begun:
        return RedirectResponse("/train", 303)
    showpiece = diagram(START, "31", "8/5 6/5", marks=(5,))
    return HTMLResponse(page("play/welcome.html", showpiece=showpiece))


@router.get("/play")
def play(services: UseCases, learner: Learner, page: Page) -> Response:
    game_to_finish, options, level = services.arrivals.next_game(learner)
    if game_to_finish:
        return _to_game(game_to_finish)
    form = {"options": options, "level": level, "levels": LEVELS, "practices": practices()}
    return HTMLResponse(page("play/play.html", **form))


@router.post("/games")
def new_game(form: Annotated[NewMatch, Form()], services: UseCases, learner: Learner) -> Response:
    return _to_game(services.matches.start(learner, form))


@router.post("/games/coached")
def new_coached_game(
    form: Annotated[NewMatch, Form()], services: UseCases, learner: Learner
) -> Response:
    return _to_game(services.matches.start_coached(learner, form))


@router.post("/games/{game_id}/again")
def play_again(game_id: str, services: UseCases, learner: Learner) -> Response:
    return _to_game(services.matches.play_again(learner, game_id))


@router.post("/games/{game_id}/practice")
def practise(
    game_id: str, practice: Annotated[str, Form()], services: UseCases, learner: Learner
) -> Response:
    return _to_game(services.matches.practise(learner, game_id, practice))


@router.get("/games/{game_id}")
def game(game_id: str, services: UseCases, learner: Learner) -> str:
    viewed = services.games.open(learner, game_id)
    return render(
        "play/game.html",
        page=game_page(viewed),
        game=viewed.game,
        viewer=viewed.viewer,
        settings=viewed.settings,
        practices=practices(),
        levels=LEVELS,
    )


@router.get("/games/{game_id}/dice")
def fair_dice(game_id: str, services: UseCases, learner: Learner, page: Page) -> str:
    audit = services.fairness.audit(learner, game_id)
    tallies = {"This game": audit.rolls, "Your recent games": audit.recent_rolls}
    charts = {title: dice_chart(rolls) for title, rolls in tallies.items()}
    return page("play/dice.html", audit=audit, charts=charts)


def _to_game(game_id: str) -> Response:
    return RedirectResponse(f"/games/{game_id}", 303)
