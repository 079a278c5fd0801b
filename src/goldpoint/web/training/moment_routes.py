"""Trying a moment from a reviewed game again."""

from fastapi.responses import HTMLResponse

from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import ExerciseFrame
from goldpoint.web.training.feedback import feedback
from goldpoint.web.training.wire import Answer, Feedback, moves_and_choice

router = new_router(include_in_schema=False)


@router.get("/games/{game_id}/moments/{seq}", response_class=HTMLResponse)
def moment(game_id: str, seq: int, services: UseCases, learner: Learner, page: ExercisePage) -> str:
    frame = ExerciseFrame("A moment that mattered", f"/games/{game_id}/review#moments")
    return page(frame, services.moments.open(learner, game_id, seq))


@router.post("/app/games/{game_id}/moments/{seq}")
def answer_moment(
    game_id: str, seq: int, answer: Answer, services: UseCases, learner: Learner
) -> Feedback:
    return feedback(services.moments.answer(learner, game_id, seq, *moves_and_choice(answer)))
