"""These routes export games and matches, and change who played them."""

from typing import Annotated

from fastapi import Form, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from pydantic import BaseModel, ConfigDict

from goldpoint.rules.position import Side
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router

router = new_router(include_in_schema=False)


class _PlayersForm(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    white: str
    black: str
    own_side: Side
    mark: str


@router.get("/games/{game_id}/players", response_class=HTMLResponse)
def players(game_id: str, services: UseCases, learner: Learner, page: Page) -> str:
    return page("transfer/players.html", lineup=services.players.lineup(learner, game_id))


@router.post("/games/{game_id}/players")
def change_players(
    game_id: str, form: Annotated[_PlayersForm, Form()], services: UseCases, learner: Learner
) -> Response:
    names = {Side.WHITE: form.white, Side.BLACK: form.black}
    services.players.change(learner, game_id, names, form.own_side, form.mark)
    return RedirectResponse("/review#list", 303)


@router.get("/games/{game_id}/game.mat")
def export_game(game_id: str, services: UseCases, learner: Learner) -> Response:
    return _download(
        services.exports.as_mat(learner, game_id, False).encode(), "goldpoint-game.mat"
    )


@router.get("/games/{game_id}/match.mat")
def export_match(game_id: str, services: UseCases, learner: Learner) -> Response:
    return _download(
        services.exports.as_mat(learner, game_id, True).encode(), "goldpoint-match.mat"
    )


def _download(data: bytes, name: str) -> Response:
    return Response(data, headers=saved_as(name))


def saved_as(name: str) -> dict[str, str]:
    return {
        "content-disposition": f'attachment; filename="{name}"',
        "content-type": "application/octet-stream",
    }
