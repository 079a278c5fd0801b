"""These routes serve puzzles, mixed or by theme."""

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.course.puzzles.themes import is_theme, theme_title
from goldpoint.rules.messages import Message
from goldpoint.services.threads import in_thread
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training import wire
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import ExerciseFrame
from goldpoint.web.training.puzzles import (
    puzzle_exercise,
    puzzle_feedback,
    rating_tally,
    theme_groups,
)
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)


@router.get("/puzzles", response_class=HTMLResponse)
def themes(services: UseCases, learner: Learner, page: Page, done: str | None = None) -> str:
    record = services.puzzles.record(learner)
    return page(
        "training/puzzles.html",
        record=record,
        groups=theme_groups(record.answered),
        done=theme_title(done) if done and is_theme(done) else None,
    )


@router.get("/puzzles/next")
def next_puzzle(services: UseCases, learner: Learner, theme: str | None = None) -> Response:
    puzzle = services.puzzles.next_on(learner, theme)
    if puzzle is None:
        return RedirectResponse(f"/puzzles?done={theme}" if theme else "/puzzles", 303)
    return RedirectResponse(f"/puzzles/{puzzle.id}{_filter(theme)}", 303)


@router.get("/puzzles/{name}", response_class=HTMLResponse)
async def puzzle(
    name: str, services: UseCases, learner: Learner, page: ExercisePage, theme: str | None = None
) -> str:
    found, record = await services.puzzles.open(learner, name)
    title = (
        theme_title(theme) if theme and theme in found.themes else say(Message.of("puzzle.title"))
    )
    tally = rating_tally(record.rating, None) if record.last else ""
    frame = ExerciseFrame(title, f"/puzzles/next{_filter(theme)}", tally, place="/train")
    return await in_thread(page, frame, puzzle_exercise(found, record))


@router.post("/app/puzzles/{name}")
async def answer(
    name: str, answer: wire.Answer, services: UseCases, learner: Learner
) -> wire.Feedback:
    marked = await services.puzzles.answer(learner, name, *wire.moves_and_choice(answer))
    return puzzle_feedback(marked, rating_tally(marked.rating, marked.change))


def _filter(theme: str | None) -> str:
    return f"?theme={theme}" if theme and is_theme(theme) else ""
