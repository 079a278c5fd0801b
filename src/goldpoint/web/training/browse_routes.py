"""These routes let a learner browse their own mistakes as small boards."""

from typing import Annotated, Literal

from fastapi import Query
from fastapi.responses import HTMLResponse

from goldpoint.coach.plans import Aim
from goldpoint.coach.wording.choices import worded_choice
from goldpoint.coach.wording.plans import plan_name
from goldpoint.course.puzzles.themes import is_theme, theme_title
from goldpoint.opponents.levels import LEVELS
from goldpoint.services.review.groups import Idea
from goldpoint.services.review.rows import Id
from goldpoint.services.training.browsing import CardFilter, Order, Showing
from goldpoint.services.training.rows import LONGEST_NOTE
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training import wire
from goldpoint.web.training.small_boards import address_of_exercise, diagram_of_exercise

router = new_router(include_in_schema=False)


@router.get("/review/mistakes", response_class=HTMLResponse)
def browse(
    services: UseCases,
    learner: Learner,
    page: Page,
    idea: Idea | Literal[""] = "",
    show: Showing = "all",
    sort: Order = "latest",
    plan: Aim | Literal[""] = "",
    match: Id | Literal[""] = "",
    number: Annotated[int, Query(alias="page", ge=0, le=10**6)] = 0,
) -> str:
    found = services.card_browser.page(
        learner, CardFilter(idea or None, show, sort, plan, match), number
    )
    titles = {group: theme_title(group) for group in found.groups if is_theme(group)}
    return page(
        "training/browse.html",
        found=found,
        boards=[
            (
                card,
                card.played and worded_choice(card.played),
                diagram_of_exercise(card.exercise),
                address_of_exercise(card.exercise),
            )
            for card in found.cards
        ],
        titles=dict(sorted(titles.items(), key=lambda each: each[1])),
        chosen={"idea": idea, "show": show, "sort": sort, "plan": plan, "match": match},
        plans={aim: plan_name(aim) for aim in Aim},
        matches=services.past_matches.latest(learner, match),
        levels=LEVELS,
        page=number,
        longest_note=LONGEST_NOTE,
    )


@router.post("/app/mistakes/{name}/notes")
def annotate(
    name: str, change: wire.CardChange, services: UseCases, learner: Learner
) -> wire.CardChange:
    services.card_browser.annotate(learner, name, change.is_starred, change.note)
    return change


@router.post("/app/mistakes/{name}/remove")
def remove(name: str, services: UseCases, learner: Learner) -> None:
    services.mistakes.remove(learner, name)
