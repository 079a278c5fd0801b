"""These routes drill a learner's own mistakes."""

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.course.puzzles.themes import is_theme, theme_title
from goldpoint.rules.messages import Message
from goldpoint.services.review.groups import Idea
from goldpoint.services.threads import in_thread
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training import wire
from goldpoint.web.training.exercise_pages import ExercisePage
from goldpoint.web.training.exercises import ExerciseFrame
from goldpoint.web.training.feedback import feedback
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)


@router.get("/mistakes")
def mistakes(
    services: UseCases, learner: Learner, page: Page, idea: Idea | None = None
) -> Response:
    soonest = services.mistakes.soonest(learner, idea)
    if soonest and not soonest[1]:
        return RedirectResponse(f"/mistakes/{soonest[0]}{_filter(idea)}", 303)
    of_any, others = services.mistakes.soonest(learner), services.mistakes.due(learner)
    return HTMLResponse(page("training/mistakes.html", days=of_any and of_any[1], others=others))


@router.get("/mistakes/{name}", response_class=HTMLResponse)
async def mistake(
    name: str, services: UseCases, learner: Learner, page: ExercisePage, idea: Idea | None = None
) -> str:
    exercise, due = await services.mistakes.open(learner, name, idea)
    title = theme_title(idea) if idea and is_theme(idea) else say(Message.of("mistakes_page.title"))
    frame = ExerciseFrame(title, f"/mistakes{_filter(idea)}", _tally(due), place="/train")
    return await in_thread(
        page, frame._replace(removal=f"/mistakes/{name}/remove{_filter(idea)}"), exercise
    )


@router.post("/mistakes/{name}/remove")
def remove_mistake(
    name: str, services: UseCases, learner: Learner, idea: Idea | None = None
) -> Response:
    services.mistakes.remove(learner, name)
    return RedirectResponse(f"/mistakes{_filter(idea)}", 303)


@router.post("/app/mistakes/{name}")
async def answer_mistake(
    name: str, answer: wire.Answer, services: UseCases, learner: Learner, idea: Idea | None = None
) -> wire.Feedback:
    marking = await services.mistakes.answer(learner, name, *wire.moves_and_choice(answer))
    tally = _tally(await in_thread(services.mistakes.due, learner, idea))
    return feedback(
        marking, tally, own_note=await in_thread(services.card_browser.note, learner, name)
    )


def _tally(due: int) -> str:
    return say(Message.of("tally.cards", due=due))


def _filter(idea: Idea | None) -> str:
    return f"?idea={idea}" if idea else ""
