"""Files in and out."""

from itertools import chain
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Form, Query, Response
from fastapi.responses import HTMLResponse, RedirectResponse, StreamingResponse
from pydantic import BaseModel, ConfigDict

from goldpoint.rules.position import Side
from goldpoint.web.http.dependencies import IsShared, Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.http.uploads import Upload
from goldpoint.web.transfer import wire
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)

_SIDES = {"w": Side.WHITE, "b": Side.BLACK}


class _PlayersForm(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    white: str
    black: str
    own_side: Side
    mark: str


@router.post("/app/import")
def import_file(
    file: Upload,
    services: UseCases,
    learner: Learner,
    is_shared: IsShared,
    side: Side | None = None,
    sides: Annotated[str | None, Query(pattern="^[wb-]*$")] = None,
) -> wire.Imported:
    """A match is sent twice: first to learn its players, then with the learner's side.

    `side` holds for every match. `sides` has a letter for each, or a hyphen to leave it out.
    """
    chosen = {index: _SIDES[letter] for index, letter in enumerate(sides or "") if letter in _SIDES}
    receipt = services.imports.add(learner, file, side if sides is None else chosen, is_shared)
    return wire.Imported(
        message=" ".join(map(say, receipt.messages)),
        unasked=[
            wire.UnaskedMatch(index=index, players=list(match.players))
            for index, match in receipt.unasked.items()
        ],
        opens=receipt.position and f"/analysis?{urlencode({'position': receipt.position})}",
        queued=receipt.queued,
    )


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


@router.get("/backup")
def backup(services: UseCases, learner: Learner) -> Response:
    pieces = services.backups.stream(learner)
    # Made before the reply begins, so that a database which cannot be read gets its own status.
    first = next(pieces)
    return StreamingResponse(chain([first], pieces), headers=_saved_as("goldpoint-backup.json"))


def _download(data: bytes, name: str) -> Response:
    return Response(data, headers=_saved_as(name))


def _saved_as(name: str) -> dict[str, str]:
    return {
        "content-disposition": f'attachment; filename="{name}"',
        "content-type": "application/octet-stream",
    }
