"""These routes show what a finished game teaches, and let a learner retry a moment from it."""

from fastapi.responses import HTMLResponse

from goldpoint.coach.wording.review import is_ranked, standard
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.messages import Message
from goldpoint.services.threads import in_thread
from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router
from goldpoint.web.http.wire import Fragment
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import ExerciseFrame
from goldpoint.web.training.feedback import feedback
from goldpoint.web.training.wire import Answer, Feedback, moves_and_choice
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)


@router.get("/games/{game_id}/moments/{seq}", response_class=HTMLResponse)
async def moment(
    game_id: str, seq: int, services: UseCases, learner: Learner, page: ExercisePage, then: str = ""
) -> str:
    following = f"/games/{game_id}/review#moments"
    if then == "on":
        present = await in_thread(services.matches.game_to_return_to, learner, game_id)
        following = f"/games/{present}" if present else "/train"
    frame = ExerciseFrame(say(Message.of("exercise_page.moment_title")), following, place="/review")
    return await in_thread(page, frame, await services.moments.open(learner, game_id, seq))


@router.post("/app/games/{game_id}/moments/{seq}")
async def answer_moment(
    game_id: str, seq: int, answer: Answer, services: UseCases, learner: Learner
) -> Feedback:
    return feedback(await services.moments.answer(learner, game_id, seq, *moves_and_choice(answer)))


@router.post("/app/games/{game_id}/takeaway")
async def takeaway(game_id: str, services: UseCases, learner: Learner) -> Fragment:
    found = await services.takeaways.takeaway(learner, game_id)
    name = standard(found.tally) if found.tally and is_ranked(found.tally) else None
    return Fragment(
        html=render("training/takeaway.html", takeaway=found, standard=name, levels=LEVELS)
    )
