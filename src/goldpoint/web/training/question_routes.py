"""These routes let a link set a position as a question, with its answer hidden."""

from typing import Annotated

from fastapi import Depends
from fastapi.responses import HTMLResponse

from goldpoint.rules.messages import Message
from goldpoint.services.threads import in_thread
from goldpoint.services.training.questions import Question
from goldpoint.web.http.dependencies import UseCases, Visitor
from goldpoint.web.http.routing import new_router
from goldpoint.web.training import wire
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import ExerciseFrame
from goldpoint.web.training.feedback import feedback
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)


async def _asked(position: str, roll: str = "", doubled: bool = False) -> Question:
    return Question(position, roll, doubled)


Asked = Annotated[Question, Depends(_asked)]


@router.get("/question", response_class=HTMLResponse)
async def question(asked: Asked, services: UseCases, page: ExercisePage) -> str:
    frame = ExerciseFrame(say(Message.of("exercise_page.question_title")), "/", place="")
    return await in_thread(page, frame, await services.questions.open(asked))


@router.post("/app/question")
async def answer(
    asked: Asked, answer: wire.Answer, services: UseCases, visitor: Visitor
) -> wire.Feedback:
    return feedback(await services.questions.answer(visitor, asked, *wire.moves_and_choice(answer)))
