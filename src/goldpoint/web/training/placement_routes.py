"""These routes serve "I already play", which leads to the placement or to importing matches."""

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.coach.wording.review import standard_name
from goldpoint.course.placement import POSITIONS, Answers
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.messages import Message
from goldpoint.services.threads import in_thread
from goldpoint.services.training.placement import Placed
from goldpoint.services.training.puzzle_marking import exercise_of_puzzle
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training import wire
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import ExerciseFrame
from goldpoint.web.training.feedback import feedback
from goldpoint.web.training.stages import covers
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)


@router.get("/start", response_class=HTMLResponse)
def already_play(services: UseCases, learner: Learner, page: Page) -> str:
    answered = len(services.placement.answers(learner))
    return page("training/start.html", answered=answered, positions=POSITIONS)


@router.get("/placement")
def next_step(services: UseCases, learner: Learner, page: Page) -> Response:
    step = services.placement.next_step(learner)
    if not isinstance(step, Placed):
        return RedirectResponse(f"/placement/{step.id}", 303)
    standard = standard_name(step.standard)
    facts = {"standard": standard, "levels": LEVELS, "covers": covers(), "positions": POSITIONS}
    return HTMLResponse(page("training/placed.html", placed=step, **facts))


@router.get("/placement/{name}", response_class=HTMLResponse)
async def position(name: str, services: UseCases, learner: Learner, page: ExercisePage) -> str:
    puzzle, _ = await services.puzzles.open(learner, name)
    tally = _tally(await in_thread(services.placement.answers, learner), name)
    frame = ExerciseFrame(say(Message.of("placement.title")), "/placement", tally, place="/train")
    return await in_thread(
        page, frame, exercise_of_puzzle(puzzle, say(Message.of("placement.ask")))
    )


@router.post("/app/placement/{name}")
async def answer(
    name: str, answer: wire.Answer, services: UseCases, learner: Learner
) -> wire.Feedback:
    moves, choice = wire.moves_and_choice(answer)
    marking, answers = await services.placement.answer(learner, name, moves, choice)
    return feedback(marking, _tally(answers, name))


def _tally(answers: Answers, name: str) -> str:
    """Say how far through the placement the position with this name comes."""
    number = min([*dict(answers), name].index(name) + 1, POSITIONS)
    return say(Message.of("placement.tally", number=number, total=POSITIONS))
