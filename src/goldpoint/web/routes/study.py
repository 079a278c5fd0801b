"""Reviews, mistakes and past games: their pages, and the routes that only those call."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.coach.review import Idea
from goldpoint.coach.wording.review import comparison, standard
from goldpoint.course.exercises import Exercise
from goldpoint.course.lesson_files import lessons
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.actions import MovedIllegally
from goldpoint.services.errors import NotFoundError
from goldpoint.services.marking import mark, prepare
from goldpoint.services.mistakes import exercise_of, question_of
from goldpoint.services.suite import Services
from goldpoint.web import wire
from goldpoint.web.rendering import render
from goldpoint.web.routes.context import IsShared, Learner, Use
from goldpoint.web.views.exercises import Sheet, sheet_page
from goldpoint.web.views.feedback import feedback
from goldpoint.web.views.review import chances_graph, moments, rating_chart

router = APIRouter(include_in_schema=False)


@router.get("/games", response_class=HTMLResponse)
def my_games(
    use: Use, learner: Learner, is_shared: IsShared, page: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> str:
    games, has_more = use.history.page(learner, page)
    trend = use.history.trend(learner)
    return render(
        "games.html",
        settings=use.learners.settings(learner),
        games=games,
        page=page,
        has_more=has_more,
        is_shared=is_shared,
        trend=trend,
        chart=rating_chart(trend),
        cards=use.mistakes.counts(learner),
        lessons=lessons(),
        levels=LEVELS,
        standard=standard,
    )


@router.post("/games/{game_id}/delete")
def delete(game_id: str, use: Use, learner: Learner) -> Response:
    use.history.delete(learner, game_id)
    return RedirectResponse("/games#list", 303)


@router.get("/games/{game_id}/review", response_class=HTMLResponse)
def review(game_id: str, use: Use, learner: Learner) -> str:
    table, settings = use.games.table(learner, game_id), use.learners.settings(learner)
    found = use.reviews.review(table)
    if found is None:
        use.reviews.request(table)
        return render("reviewing.html", settings=settings, table=table)
    return render(
        "review.html",
        settings=settings,
        table=table,
        tallies=found.tallies,
        graph=chances_graph(table, found),
        moments=moments(table, found),
        illegal=sum(isinstance(action, MovedIllegally) for action in table.record.actions),
        due=sum(due for due, _ in use.mistakes.counts(learner).values()),
        comparison=comparison,
        standard=standard,
    )


@router.get("/app/games/{game_id}/review")
def review_progress(game_id: str, use: Use, learner: Learner) -> wire.Work:
    table = use.games.table(learner, game_id)
    return wire.Work(share=table.judged_share, is_done=use.reviews.review(table) is not None)


@router.get("/games/{game_id}/moments/{seq}", response_class=HTMLResponse)
def moment(game_id: str, seq: int, use: Use, learner: Learner) -> str:
    sheet = Sheet("A moment that mattered", f"/games/{game_id}/review#moments")
    exercise = _moment(use, learner, game_id, seq)
    prepare(exercise, use.advisor)
    return sheet_page(sheet, exercise, use.learners.settings(learner))


@router.post("/app/games/{game_id}/moments/{seq}")
def answer_moment(
    game_id: str, seq: int, answer: wire.Answer, use: Use, learner: Learner
) -> wire.Feedback:
    exercise = _moment(use, learner, game_id, seq)
    marking = mark(exercise, answer.moves, answer.number, use.advisor)
    return feedback(exercise, marking, use.advisor.engine)


@router.get("/mistakes")
def mistakes(use: Use, learner: Learner, idea: Idea | None = None) -> Response:
    soonest = use.mistakes.soonest(learner, idea)
    if soonest and not soonest[1]:
        return RedirectResponse(f"/mistakes/{soonest[0]}{_filter(idea)}", 303)
    settings = use.learners.settings(learner)
    return HTMLResponse(render("mistakes.html", settings=settings, days=soonest and soonest[1]))


@router.get("/mistakes/{name}", response_class=HTMLResponse)
def mistake(name: str, use: Use, learner: Learner, idea: Idea | None = None) -> str:
    counts = use.mistakes.counts(learner)
    due = sum(due for each, (due, _) in counts.items() if idea in (None, each))
    sheet = Sheet("My mistakes", f"/mistakes{_filter(idea)}", f"{due} due")
    exercise = use.mistakes.exercise(learner, name)
    prepare(exercise, use.advisor)
    return sheet_page(sheet, exercise, use.learners.settings(learner))


@router.post("/app/mistakes/{name}")
def answer_mistake(name: str, answer: wire.Answer, use: Use, learner: Learner) -> wire.Feedback:
    marking = use.mistakes.answer(learner, name, answer.moves, answer.number)
    return feedback(use.mistakes.exercise(learner, name), marking, use.advisor.engine)


def _filter(idea: Idea | None) -> str:
    return f"?idea={idea}" if idea else ""


def _moment(use: Services, learner: str, game_id: str, seq: int) -> Exercise:
    found = use.reviews.review(use.games.table(learner, game_id))
    for decision in found.decisions if found else ():
        if decision.seq == seq:
            return exercise_of(question_of(decision))
    raise NotFoundError("moment")
