"""Files in and out."""

from fastapi import Response
from fastapi.responses import StreamingResponse

from goldpoint.rules.position import Side
from goldpoint.web.http.dependencies import IsShared, Learner, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.http.uploads import Upload
from goldpoint.web.transfer import wire
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)


@router.post("/app/import")
def import_file(
    file: Upload,
    services: UseCases,
    learner: Learner,
    is_shared: IsShared,
    side: Side | None = None,
) -> wire.Imported:
    """A match is sent twice: first to learn its players, then with the learner's side."""
    receipt = services.imports.add(learner, file, side, is_shared)
    return wire.Imported(
        message=" ".join(map(say, receipt.messages)), players=list(receipt.players)
    )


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
    headers = _saved_as("goldpoint-backup.json")
    return StreamingResponse(services.backups.stream(learner), headers=headers)


def _download(data: bytes, name: str) -> Response:
    return Response(data, headers=_saved_as(name))


def _saved_as(name: str) -> dict[str, str]:
    return {
        "content-disposition": f'attachment; filename="{name}"',
        "content-type": "application/octet-stream",
    }
