"""These routes show what a collection's pupils answered.

A personal site has them too, since a backup can bring answers to it.
"""

from typing import Annotated

from fastapi import Form, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.coach.wording.choices import worded_choice
from goldpoint.services.review.rows import Id
from goldpoint.services.training.problems import exercise_of
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training.results_csv import results_csv
from goldpoint.web.training.small_boards import address_of_exercise

router = new_router(include_in_schema=False)


@router.get("/collections/{collection_id}/results", response_class=HTMLResponse)
def results(collection_id: str, services: UseCases, learner: Learner, page: Page) -> str:
    found = services.classes.results(learner, collection_id)
    exercises = [exercise_of(each.position.question) for each in found.positions]
    lines = zip(found.positions, exercises, map(address_of_exercise, exercises), strict=True)
    return page(
        "training/collections/results.html", results=found, lines=list(lines), worded=worded_choice
    )


@router.get("/collections/{collection_id}/results.csv")
def download(collection_id: str, services: UseCases, learner: Learner) -> Response:
    text = results_csv(services.classes.results(learner, collection_id))
    headers = {"content-disposition": 'attachment; filename="goldpoint-homework.csv"'}
    # Without the byte order mark, Excel does not take the file for UTF-8.
    return Response(text.encode("utf-8-sig"), media_type="text/csv", headers=headers)


@router.post("/collections/{collection_id}/pupils/remove")
def remove_pupil(
    collection_id: str, services: UseCases, learner: Learner, pupil: Annotated[Id, Form()]
) -> Response:
    services.classes.remove_pupil(learner, collection_id, pupil)
    return RedirectResponse(f"/collections/{collection_id}/results", 303)
