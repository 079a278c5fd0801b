"""One's own mistakes, as small boards."""

from dataclasses import replace
from typing import Annotated, Literal

from fastapi import Query
from fastapi.responses import HTMLResponse

from goldpoint.course.exercises import CubeExercise, StrategyExercise
from goldpoint.course.puzzles.themes import is_theme, theme_title
from goldpoint.rules.position import Side
from goldpoint.services.review.groups import Idea
from goldpoint.services.training.browsing import Order, Showing
from goldpoint.services.training.rows import LONGEST_NOTE
from goldpoint.web.board.addresses import analysis_address
from goldpoint.web.board.pictures import past_cube, still_picture
from goldpoint.web.board.wire import Diagram
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training import wire

router = new_router(include_in_schema=False)


@router.get("/review/mistakes", response_class=HTMLResponse)
def browse(
    services: UseCases,
    learner: Learner,
    page: Page,
    idea: Idea | Literal[""] = "",
    show: Showing = "all",
    sort: Order = "latest",
    number: Annotated[int, Query(alias="page", ge=0, le=10**6)] = 0,
) -> str:
    found = services.collection.page(learner, idea or None, show, sort, number)
    titles = {group: theme_title(group) for group in found.groups if is_theme(group)}
    return page(
        "training/browse.html",
        found=found,
        boards=[(card, _diagram(card.exercise), _address(card.exercise)) for card in found.cards],
        titles=dict(sorted(titles.items(), key=lambda each: each[1])),
        chosen={"idea": idea, "show": show, "sort": sort},
        page=number,
        longest_note=LONGEST_NOTE,
    )


@router.post("/app/mistakes/{name}/notes")
def annotate(
    name: str, change: wire.CardChange, services: UseCases, learner: Learner
) -> wire.CardChange:
    services.collection.annotate(learner, name, change.is_starred, change.note)
    return change


@router.post("/app/mistakes/{name}/remove")
def remove(name: str, services: UseCases, learner: Learner) -> None:
    services.mistakes.remove(learner, name)


def _diagram(exercise: StrategyExercise | CubeExercise) -> Diagram:
    position = exercise.position
    drawn = still_picture(position, exercise.game.roll, Side.WHITE, Side.WHITE)
    is_doubled = isinstance(exercise, CubeExercise) and exercise.is_answering
    cube = past_cube(exercise.stakes.cube, is_doubled)
    return Diagram(picture=drawn, marks=[], badges={}, cube=cube)


def _address(exercise: StrategyExercise | CubeExercise) -> str:
    game = exercise.game
    return analysis_address(replace(game, turn=Side.WHITE, stakes=game.movers_stakes))
