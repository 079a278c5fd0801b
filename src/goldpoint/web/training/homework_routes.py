"""These routes serve homework on a shared site: a pupil's pages, and the link to them."""

from typing import Annotated

from fastapi import Form, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.rules.messages import Message
from goldpoint.services.play.invitations import LONGEST_NAME
from goldpoint.services.threads import in_thread
from goldpoint.services.training.collections.homework import Sheet
from goldpoint.web.http.dependencies import Learner, Page, UseCases, Visitor
from goldpoint.web.http.routing import new_router
from goldpoint.web.training import wire
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import ExerciseFrame
from goldpoint.web.training.feedback import feedback
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)


@router.get("/homework/{token}", response_class=HTMLResponse)
def sheet(token: str, services: UseCases, visitor: Visitor, page: Page) -> str:
    found = services.homework.sheet(visitor, token)
    context = {"is_own": found.collection.learner_id == visitor, "longest_name": LONGEST_NAME}
    return page("training/collections/homework.html", sheet=found, token=token, **context)


@router.post("/homework/{token}")
def join(
    token: str, services: UseCases, learner: Learner, name: Annotated[str, Form()] = ""
) -> Response:
    services.homework.join(learner, token, name)
    return RedirectResponse(f"/homework/{token}/next", 303)


@router.get("/homework/{token}/next")
def next_position(token: str, services: UseCases, visitor: Visitor) -> Response:
    found = services.homework.sheet(visitor, token)
    if found.pupil and found.next_position:
        return RedirectResponse(f"/homework/{token}/{found.next_position.name}", 303)
    return RedirectResponse(f"/homework/{token}", 303)


@router.get("/homework/{token}/{name}", response_class=HTMLResponse)
async def position(
    token: str, name: str, services: UseCases, visitor: Visitor, page: ExercisePage
) -> str:
    exercise, found = await services.homework.open(visitor, token, name)
    following = f"/homework/{token}/next"
    frame = ExerciseFrame(found.collection.name, following, _tally(found), place="/train")
    return await in_thread(page, frame, exercise)


@router.post("/app/homework/{token}/{name}")
async def answer(
    token: str, name: str, answer: wire.Answer, services: UseCases, learner: Learner
) -> wire.Feedback:
    moves, number = wire.moves_and_choice(answer)
    marking, found, is_repeat = await services.homework.answer(learner, token, name, moves, number)
    note = found.position(name).note
    leads = [Message.of("homework.repeat")] if is_repeat else []
    leads += [Message.of("homework.note", note=note)] if note else []
    remark = "" if is_repeat or marking.is_right else say(Message.of("homework.comes_back"))
    return feedback(marking, _tally(found), remark, lead=" ".join(map(say, leads)))


@router.post("/collections/{collection_id}/link")
def open_link(collection_id: str, services: UseCases, learner: Learner) -> Response:
    services.classes.open_link(learner, collection_id)
    return RedirectResponse(f"/collections/{collection_id}#homework", 303)


@router.post("/collections/{collection_id}/link/close")
def close_link(collection_id: str, services: UseCases, learner: Learner) -> Response:
    services.classes.close_link(learner, collection_id)
    return RedirectResponse(f"/collections/{collection_id}#homework", 303)


def _tally(found: Sheet) -> str:
    return say(Message.of("homework.tally", done=len(found.marks), total=len(found.positions)))
