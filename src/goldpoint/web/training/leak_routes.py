"""These routes train a leak with a round of the learner's own positions and then fresh puzzles."""

from typing import Annotated

from fastapi import Query, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.coach.reviews.tendencies import OF_THE_CUBE, Tendency
from goldpoint.coach.wording.tendencies import tendency_title
from goldpoint.rules.messages import Message
from goldpoint.services.threads import in_thread
from goldpoint.services.training.leak_training import POSITIONS, PUZZLES
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training import wire
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import ExerciseFrame
from goldpoint.web.training.feedback import feedback
from goldpoint.web.training.puzzles import puzzle_exercise, puzzle_feedback
from goldpoint.web.training.stages import covers
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)

PlaceInRound = Annotated[int, Query(ge=0, le=POSITIONS + PUZZLES)]
"""In a round, the puzzles begin at place `POSITIONS`, however few positions are due."""


@router.get("/leaks/{tendency}", response_class=HTMLResponse)
def workout(
    tendency: Tendency, services: UseCases, learner: Learner, page: Page, done: bool = False
) -> str:
    return page(
        "training/leak.html",
        tendency=tendency,
        title=tendency_title(tendency),
        workout=services.leak_training.workout(learner, tendency),
        is_of_the_cube=tendency in OF_THE_CUBE.values(),
        most_positions=POSITIONS,
        puzzles=PUZZLES,
        covers=covers(),
        is_done=done,
    )


@router.post("/leaks/{tendency}")
def begin(
    tendency: Tendency, services: UseCases, learner: Learner, start: bool = False
) -> Response:
    services.leak_training.begin(learner, tendency)
    return RedirectResponse(f"/leaks/{tendency}/next" if start else f"/leaks/{tendency}", 303)


@router.get("/leaks/{tendency}/next")
def next_step(
    tendency: Tendency, services: UseCases, learner: Learner, step: PlaceInRound = 0
) -> Response:
    training, base = services.leak_training, f"/leaks/{tendency}"
    if step < POSITIONS and (card := training.next_card(learner, tendency)):
        return RedirectResponse(f"{base}/cards/{card}?step={step}", 303)
    if step < POSITIONS + PUZZLES and (puzzle := training.next_puzzle(learner, tendency)):
        return RedirectResponse(f"{base}/puzzles/{puzzle.id}?step={max(step, POSITIONS)}", 303)
    return RedirectResponse(f"{base}?done=true", 303)


@router.get("/leaks/{tendency}/cards/{name}", response_class=HTMLResponse)
async def card(
    tendency: Tendency,
    name: str,
    services: UseCases,
    learner: Learner,
    page: ExercisePage,
    step: PlaceInRound = 0,
) -> str:
    exercise, _ = await services.mistakes.open(learner, name)
    tally = Message.of("leak.own_position", number=step + 1)
    return await in_thread(page, _frame(tendency, step, tally), exercise)


@router.post("/app/leaks/{tendency}/cards/{name}")
async def answer_card(
    name: str, answer: wire.Answer, services: UseCases, learner: Learner
) -> wire.Feedback:
    marking = await services.mistakes.answer(learner, name, *wire.moves_and_choice(answer))
    return feedback(marking, own_note=await in_thread(services.card_browser.note, learner, name))


@router.get("/leaks/{tendency}/puzzles/{name}", response_class=HTMLResponse)
async def puzzle(
    tendency: Tendency,
    name: str,
    services: UseCases,
    learner: Learner,
    page: ExercisePage,
    step: PlaceInRound = POSITIONS,
) -> str:
    exercise = puzzle_exercise(*await services.puzzles.open(learner, name))
    tally = Message.of("leak.puzzle", number=step - POSITIONS + 1, total=PUZZLES)
    return await in_thread(page, _frame(tendency, step, tally), exercise)


@router.post("/app/leaks/{tendency}/puzzles/{name}")
async def answer_puzzle(
    name: str, answer: wire.Answer, services: UseCases, learner: Learner
) -> wire.Feedback:
    marked = await services.puzzles.answer(learner, name, *wire.moves_and_choice(answer))
    return puzzle_feedback(marked, tally="")


def _frame(tendency: Tendency, step: int, tally: Message) -> ExerciseFrame:
    following = f"/leaks/{tendency}/next?step={min(step + 1, POSITIONS + PUZZLES)}"
    return ExerciseFrame(tendency_title(tendency), following, say(tally), place="/train")
