"""This route fills a collection from a file."""

from fastapi import Request

from goldpoint.formats.position_lists import MOST_BYTES, positions_in_file
from goldpoint.services.threads import in_thread
from goldpoint.web.http.bodies import arriving
from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.http.limits import FILES
from goldpoint.web.http.routing import new_router
from goldpoint.web.training.collection_routes import report_of

router = new_router(FILES, include_in_schema=False)


@router.post("/app/collections/{collection_id}/files")
async def add_file(
    collection_id: str, request: Request, services: UseCases, learner: Learner
) -> list[str]:
    data = b"".join([chunk async for chunk in arriving(request, MOST_BYTES)])
    listed = positions_in_file(data)
    return report_of(await in_thread(services.collections.fill, learner, collection_id, listed))
