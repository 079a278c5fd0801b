"""These routes drill the positions of a collection."""

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.rules.messages import Message
from goldpoint.services.threads import in_thread
from goldpoint.services.training.collections.keeping import OpenCollection
from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training import wire
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import ExerciseFrame
from goldpoint.web.training.feedback import feedback
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)


@router.get("/collections/{collection_id}/drill")
def next_due(collection_id: str, services: UseCases, learner: Learner) -> Response:
    due = services.collections.open(learner, collection_id).due
    address = f"/collections/{collection_id}"
    return RedirectResponse(f"{address}/positions/{due[0]}" if due else address, 303)


@router.get("/collections/{collection_id}/positions/{name}", response_class=HTMLResponse)
async def position(
    collection_id: str, name: str, services: UseCases, learner: Learner, page: ExercisePage
) -> str:
    exercise = await services.collection_drill.open(learner, collection_id, name)
    opened = await in_thread(services.collections.open, learner, collection_id)
    following = f"/collections/{collection_id}/drill"
    frame = ExerciseFrame(opened.collection.name, following, _tally(opened), place="/review")
    return await in_thread(page, frame, exercise)


@router.post("/app/collections/{collection_id}/positions/{name}")
async def answer(
    collection_id: str, name: str, answer: wire.Answer, services: UseCases, learner: Learner
) -> wire.Feedback:
    moves, number = wire.moves_and_choice(answer)
    drill = services.collection_drill
    marking, note = await drill.answer(learner, collection_id, name, moves, number)
    opened = await in_thread(services.collections.open, learner, collection_id)
    return feedback(marking, _tally(opened), own_note=note)


def _tally(opened: OpenCollection) -> str:
    return say(Message.of("tally.cards", due=len(opened.due)))
