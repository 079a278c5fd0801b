"""These routes upload a file, and download a backup."""

from itertools import chain
from typing import Annotated
from urllib.parse import urlencode

from fastapi import Query, Response
from fastapi.responses import StreamingResponse

from goldpoint.formats.matches.match import name_or_colour
from goldpoint.rules.position import Side
from goldpoint.web.http.dependencies import IsShared, Learner, UseCases
from goldpoint.web.http.limits import FILES
from goldpoint.web.http.routing import new_router
from goldpoint.web.http.uploads import Upload
from goldpoint.web.transfer import wire
from goldpoint.web.transfer.routes import saved_as
from goldpoint.words.catalogue import say

router = new_router(FILES, include_in_schema=False)

_SIDES = {"w": Side.WHITE, "b": Side.BLACK}


@router.post("/app/import")
def import_file(
    file: Upload,
    services: UseCases,
    learner: Learner,
    is_shared: IsShared,
    side: Side | None = None,
    sides: Annotated[str | None, Query(pattern="^[wb-]*$")] = None,
) -> wire.Imported:
    """Import a file. A match is sent twice: to learn its players, then with the learner's side.

    `side` holds for every match. `sides` has a letter for each, or a hyphen to leave it out.
    """
    chosen = {index: _SIDES[letter] for index, letter in enumerate(sides or "") if letter in _SIDES}
    receipt = services.imports.add(learner, file, side if sides is None else chosen, is_shared)
    return wire.Imported(
        message=" ".join(map(say, receipt.messages)),
        unasked=[
            wire.UnaskedMatch(
                index=index, players=[say(name_or_colour(name)) for name in match.players]
            )
            for index, match in receipt.unasked.items()
        ],
        opens=receipt.position and f"/analysis?{urlencode({'position': receipt.position})}",
        queued=receipt.queued,
    )


@router.get("/backup")
def backup(services: UseCases, learner: Learner) -> Response:
    pieces = services.backups.stream(learner)
    # Made before the reply begins, so that a database which cannot be read gets its own status.
    first = next(pieces)
    return StreamingResponse(chain([first], pieces), headers=saved_as("goldpoint-backup.json"))
