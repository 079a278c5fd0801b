"""Drilling one's own mistakes."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.coach.review import Idea
from goldpoint.web import wire
from goldpoint.web.routes.context import ExercisePage, Learner, Page, Use
from goldpoint.web.views.exercises import Sheet
from goldpoint.web.views.feedback import feedback

router = APIRouter(include_in_schema=False)


@router.get("/mistakes")
def mistakes(use: Use, learner: Learner, page: Page, idea: Idea | None = None) -> Response:
    soonest = use.mistakes.soonest(learner, idea)
    if soonest and not soonest[1]:
        return RedirectResponse(f"/mistakes/{soonest[0]}{_filter(idea)}", 303)
    return HTMLResponse(page("mistakes.html", days=soonest and soonest[1]))


@router.get("/mistakes/{name}", response_class=HTMLResponse)
def mistake(
    name: str, use: Use, learner: Learner, page: ExercisePage, idea: Idea | None = None
) -> str:
    counts = use.mistakes.counts(learner)
    due = sum(due for each, (due, _) in counts.items() if idea in (None, each))
    sheet = Sheet("My mistakes", f"/mistakes{_filter(idea)}", f"{due} due")
    return page(sheet, use.mistakes.exercise(learner, name))


@router.post("/app/mistakes/{name}")
def answer_mistake(name: str, answer: wire.Answer, use: Use, learner: Learner) -> wire.Feedback:
    marking = use.mistakes.answer(learner, name, answer.moves, answer.number)
    return feedback(use.mistakes.exercise(learner, name), marking, use.advisor.engine)


def _filter(idea: Idea | None) -> str:
    return f"?idea={idea}" if idea else ""
