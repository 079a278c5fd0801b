"""The course's pages, and the routes that only they call."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.course.drills import DRILLS
from goldpoint.course.lesson_files import lessons
from goldpoint.course.practice import practices
from goldpoint.course.progress import PRACTICE
from goldpoint.web import wire
from goldpoint.web.rendering import render
from goldpoint.web.routes.context import ExercisePage, Learner, Page, Use
from goldpoint.web.views.exercises import unit_sheet
from goldpoint.web.views.feedback import feedback

router = APIRouter(include_in_schema=False)


@router.get("/course", response_class=HTMLResponse)
def course_map(use: Use, learner: Learner, page: Page) -> str:
    progress = use.course.progress(learner)
    return page(
        "course.html",
        progress=progress,
        lessons=lessons().values(),
        drills=DRILLS.values(),
        practices=practices(),
        reached=progress.solved(PRACTICE),
        has_played=use.games.last_played(learner) is not None,
    )


@router.get("/course/ready", response_class=HTMLResponse)
def ready(page: Page) -> str:
    return page("ready.html")


@router.get("/course/{lesson}")
def resume(lesson: str, use: Use, learner: Learner) -> Response:
    unit = use.course.unit(lesson)
    return RedirectResponse(f"/course/{unit.name}/{use.course.resume(learner, unit)}", 303)


@router.get("/course/{lesson}/{name}", response_class=HTMLResponse)
def exercise(lesson: str, name: str, use: Use, learner: Learner, page: ExercisePage) -> str:
    unit = use.course.unit(lesson)
    found = use.course.exercise(unit, name)
    return page(unit_sheet(unit, name, use.course.progress(learner)), found)


@router.post("/app/course/{lesson}/{name}")
def answer(
    lesson: str, name: str, answer: wire.Answer, use: Use, learner: Learner
) -> wire.Feedback:
    unit = use.course.unit(lesson)
    marking = use.course.mark(learner, unit, name, answer.moves, answer.number)
    return feedback(use.course.exercise(unit, name), marking, use.advisor.engine)


@router.post("/app/games/{game_id}/debrief")
def debrief(game_id: str, use: Use, learner: Learner) -> wire.Fragment:
    found = use.course.debrief(learner, use.games.table(learner, game_id))
    names = list(practices())
    after = practices()[names[(names.index(found.practice.name) + 1) % len(names)]]
    return wire.Fragment(html=render("panels/debrief.html", debrief=found, after=after))
