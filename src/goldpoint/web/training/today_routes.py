"""These routes serve Train: the day's round, and the way to everything else that is practised."""

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.coach.wording.ideas import teaching
from goldpoint.course.drills import DRILLS
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.messages import Message
from goldpoint.services.threads import in_thread
from goldpoint.services.training.today import Drills
from goldpoint.web.board.trend import trend_chart
from goldpoint.web.http.dependencies import IsShared, Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training import wire
from goldpoint.web.training.calendar import fortnight
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import ExerciseFrame
from goldpoint.web.training.feedback import feedback
from goldpoint.web.training.puzzles import puzzle_exercise, puzzle_feedback
from goldpoint.web.training.stages import covers
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)


@router.get("/train", response_class=HTMLResponse)
def today(services: UseCases, learner: Learner, is_shared: IsShared, page: Page) -> str:
    overview = services.today.overview(learner)
    return page(
        "training/today.html",
        overview=overview,
        is_shared=is_shared,
        going=services.friends.going(learner),
        round=overview.round,
        weakest=list(map(teaching, overview.weakest)),
        trend=trend_chart(overview.heights),
        calendar=fortnight(overview.round.done_today.day, overview.practised),
        levels=LEVELS,
        drills=DRILLS.values(),
        covers=covers(),
    )


@router.get("/train/next")
def next_item(services: UseCases, learner: Learner) -> Response:
    item = services.today.next_item(learner)
    if isinstance(item, Puzzle):
        return RedirectResponse(f"/train/puzzles/{item.id}", 303)
    return RedirectResponse(f"/train/cards/{item}" if item else "/train", 303)


@router.get("/train/cards/{name}", response_class=HTMLResponse)
async def card(name: str, services: UseCases, learner: Learner, page: ExercisePage) -> str:
    exercise, _ = await services.mistakes.open(learner, name)
    return await in_thread(page, _frame(await in_thread(services.today.drills, learner)), exercise)


@router.post("/app/train/cards/{name}")
async def answer_card(
    name: str, answer: wire.Answer, services: UseCases, learner: Learner
) -> wire.Feedback:
    marking = await services.mistakes.answer(learner, name, *wire.moves_and_choice(answer))
    tally = _tally(await in_thread(services.today.drills, learner))
    return feedback(
        marking, tally, own_note=await in_thread(services.card_browser.note, learner, name)
    )


@router.get("/train/puzzles/{name}", response_class=HTMLResponse)
async def puzzle(name: str, services: UseCases, learner: Learner, page: ExercisePage) -> str:
    exercise = puzzle_exercise(*await services.puzzles.open(learner, name))
    return await in_thread(page, _frame(await in_thread(services.today.drills, learner)), exercise)


@router.post("/app/train/puzzles/{name}")
async def answer_puzzle(
    name: str, answer: wire.Answer, services: UseCases, learner: Learner
) -> wire.Feedback:
    marked = await services.puzzles.answer(learner, name, *wire.moves_and_choice(answer))
    return puzzle_feedback(marked, _tally(await in_thread(services.today.drills, learner)))


def _frame(drills: Drills) -> ExerciseFrame:
    return ExerciseFrame(
        say(Message.of("today.title")), "/train/next", _tally(drills), place="/train"
    )


def _tally(drills: Drills) -> str:
    done, total = map(sum, zip(*drills, strict=True))
    return say(Message.of("tally.round", done=done, total=total))
