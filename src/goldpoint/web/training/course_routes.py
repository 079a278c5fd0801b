"""These routes serve the course's pages, and the requests that only those pages make."""

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.course.lesson_files import Part
from goldpoint.course.practice import practices
from goldpoint.course.progress import PRACTICE, units
from goldpoint.opponents.levels import GENTLEST, LEVELS
from goldpoint.services.threads import in_thread
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router
from goldpoint.web.http.wire import Fragment
from goldpoint.web.training import wire
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import tally_after_answer, unit_frame
from goldpoint.web.training.feedback import feedback
from goldpoint.web.training.learn import book_diagrams, diagrams
from goldpoint.web.training.stages import covers, stages

router = new_router(include_in_schema=False)


@router.get("/learn", response_class=HTMLResponse)
def path(services: UseCases, learner: Learner, page: Page) -> str:
    progress, last_game = services.course.standing(learner)
    return page(
        "training/path.html",
        progress=progress,
        stages=stages(progress),
        covers=covers(),
        practices=practices(),
        reached=progress.solved(PRACTICE),
        has_played=last_game is not None,
    )


@router.get("/course/ready", response_class=HTMLResponse)
def ready(page: Page) -> str:
    return page("training/ready.html", opponent=LEVELS[GENTLEST], level=GENTLEST)


@router.get("/course/{lesson}")
def resume(lesson: str, services: UseCases, learner: Learner) -> Response:
    return RedirectResponse(f"/course/{lesson}/{services.course.resume(learner, lesson)}", 303)


@router.get("/course/{lesson}/next")
def go_on(lesson: str, services: UseCases, learner: Learner, page: Page) -> Response:
    if ended := services.course.just_finished(learner, lesson):
        unit, progress = ended
        return HTMLResponse(
            page("training/unit_done.html", unit=unit, progress=progress, covers=covers())
        )
    return RedirectResponse(f"/course/{lesson}", 303)


@router.get("/course/{lesson}/{name}", response_class=HTMLResponse)
async def exercise(
    lesson: str, name: str, services: UseCases, learner: Learner, page: ExercisePage
) -> str:
    unit, found, progress = await services.course.open(learner, lesson, name)
    return await in_thread(page, unit_frame(unit, name, progress), found)


@router.post("/app/course/{lesson}/{name}")
async def answer(
    lesson: str, name: str, answer: wire.Answer, services: UseCases, learner: Learner
) -> wire.Feedback:
    moves, choice = wire.moves_and_choice(answer)
    marking, unit, progress = await services.course.answer(learner, lesson, name, moves, choice)
    # The rules run on from one lesson into the next, so no page marks the end of one.
    has_ended = unit.part is Part.RULES and progress.was_just_finished(unit)
    return feedback(marking, tally_after_answer(unit, progress), ends_a_lesson=has_ended)


@router.post("/app/games/{game_id}/debrief")
async def debrief(game_id: str, services: UseCases, learner: Learner) -> Fragment:
    found = await services.debriefs.debrief(learner, game_id)
    return Fragment(html=render("training/debrief.html", debrief=found, game_id=game_id))


@router.get("/learn/rules", response_class=HTMLResponse)
def five_minutes(page: Page) -> str:
    return page(
        "training/learn.html",
        diagrams=diagrams(),
        book=book_diagrams(),
        practices=practices(),
        units=units(),
    )
