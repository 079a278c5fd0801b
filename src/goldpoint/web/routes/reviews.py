"""A game's review, and its moments to try again."""

from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from goldpoint.coach.wording.review import comparison, standard
from goldpoint.course.exercises import Exercise
from goldpoint.rules.actions import MovedIllegally
from goldpoint.services.errors import NotFoundError
from goldpoint.services.training.marking import mark
from goldpoint.services.training.mistakes import exercise_of, question_of
from goldpoint.services.wiring import Services
from goldpoint.web import wire
from goldpoint.web.routes.context import ExercisePage, Learner, Page, Use
from goldpoint.web.views.exercises import Sheet
from goldpoint.web.views.feedback import feedback
from goldpoint.web.views.review import chances_graph, moments

router = APIRouter(include_in_schema=False)


@router.get("/games/{game_id}/review", response_class=HTMLResponse)
def review(game_id: str, use: Use, learner: Learner, page: Page) -> str:
    table = use.games.table(learner, game_id)
    found = use.reviews.review(table)
    if found is None:
        use.reviews.request(table)
        return page("reviewing.html", table=table)
    return page(
        "review.html",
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
def moment(game_id: str, seq: int, use: Use, learner: Learner, page: ExercisePage) -> str:
    sheet = Sheet("A moment that mattered", f"/games/{game_id}/review#moments")
    return page(sheet, _moment(use, learner, game_id, seq))


@router.post("/app/games/{game_id}/moments/{seq}")
def answer_moment(
    game_id: str, seq: int, answer: wire.Answer, use: Use, learner: Learner
) -> wire.Feedback:
    exercise = _moment(use, learner, game_id, seq)
    marking = mark(exercise, answer.moves, answer.number, use.advisor)
    return feedback(exercise, marking, use.advisor.engine)


def _moment(use: Services, learner: str, game_id: str, seq: int) -> Exercise:
    found = use.reviews.review(use.games.table(learner, game_id))
    for decision in found.decisions if found else ():
        if decision.seq == seq:
            return exercise_of(question_of(decision))
    raise NotFoundError("moment")
