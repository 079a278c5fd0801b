"""Trying a moment from a reviewed game again."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from goldpoint.course.exercises import Exercise
from goldpoint.services.errors import NotFoundError
from goldpoint.services.training.marking import mark
from goldpoint.services.training.mistakes import exercise_of, question_of
from goldpoint.services.wiring import Services
from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import ExerciseFrame
from goldpoint.web.training.feedback import feedback
from goldpoint.web.training.wire import Answer, Feedback, moves_and_choice

router = APIRouter(include_in_schema=False)


@router.get("/games/{game_id}/moments/{seq}", response_class=HTMLResponse)
def moment(game_id: str, seq: int, services: UseCases, learner: Learner, page: ExercisePage) -> str:
    frame = ExerciseFrame("A moment that mattered", f"/games/{game_id}/review#moments")
    return page(frame, _moment(services, learner, game_id, seq))


@router.post("/app/games/{game_id}/moments/{seq}")
def answer_moment(
    game_id: str, seq: int, answer: Answer, services: UseCases, learner: Learner
) -> Feedback:
    exercise = _moment(services, learner, game_id, seq)
    marking = mark(exercise, *moves_and_choice(answer), services.advisor)
    return feedback(exercise, marking, services.advisor.engine)


def _moment(services: Services, learner: str, game_id: str, seq: int) -> Exercise:
    found = services.reviews.review(services.games.table(learner, game_id))
    for decision in found.decisions if found else ():
        if decision.seq == seq:
            return exercise_of(question_of(decision))
    raise NotFoundError("moment")
