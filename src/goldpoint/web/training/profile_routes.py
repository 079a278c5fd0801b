"""This route serves the profile: how well the learner plays, how they go wrong, and their leaks."""

from datetime import date
from typing import Annotated, Literal, NamedTuple

from fastapi import Query
from fastapi.responses import HTMLResponse

from goldpoint.coach.plans import Aim
from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.reviews.breakdown import NO_PLAN, Sums, kind_facet, plan_facet, whole
from goldpoint.coach.reviews.leaks import cost_of, usual_rate
from goldpoint.coach.reviews.standards import FEWEST_RANKED, Standard, height_of_pr
from goldpoint.coach.reviews.tendencies import OF_THE_CUBE, Tendency
from goldpoint.coach.wording.plans import kind_name, plan_name
from goldpoint.coach.wording.review import standard_name
from goldpoint.coach.wording.tendencies import leak_evidence, leak_sentence, tendency_title
from goldpoint.rules.messages import Message
from goldpoint.services.training.profile import ProfileFilter
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training.profile_chart import profile_chart
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)


class Line(NamedTuple):
    facet: str
    title: str
    sums: Sums
    usual: float
    cost: float


@router.get("/profile", response_class=HTMLResponse)
def profile(
    services: UseCases,
    learner: Learner,
    page: Page,
    since: date | Literal[""] = "",
    until: date | Literal[""] = "",
    opponent: Annotated[str, Query(max_length=200)] = "",
    length: int | Literal[""] = "",
) -> str:
    wanted = ProfileFilter(since or None, until or None, opponent, None if length == "" else length)
    found = services.profiles.profile(learner, wanted)
    of_all = whole(found.sums)
    titles = {str(each): tendency_title(each) for each in Tendency}
    of_cube = {str(each): titles.pop(each) for each in OF_THE_CUBE.values()}
    plans = {plan_facet(aim): plan_name(aim) for aim in Aim}
    plans[plan_facet(NO_PLAN)] = say(Message.of("leak.no_plan"))
    return page(
        "training/profile.html",
        profile=found,
        wanted=wanted,
        whole=of_all,
        fewest=FEWEST_RANKED,
        standard=standard_name(Standard.at(height_of_pr(of_all.rating))),
        chart=profile_chart(found.stretches),
        cube=_lines(of_cube, found.sums),
        tendencies=_lines(titles, found.sums),
        plans=_lines(plans, found.sums),
        kinds=_lines({kind_facet(kind): kind_name(kind) for kind in Kind}, found.sums),
        title_of=tendency_title,
        evidence=leak_evidence,
        sentence=leak_sentence,
    )


def _lines(titles: dict[str, str], sums: dict[str, Sums]) -> list[Line]:
    """Make a line for each facet that came up, the costliest first."""
    of_all = whole(sums)
    lines = (
        Line(facet, title, own, usual_rate(facet, of_all.rating), cost_of(own, of_all))
        for facet, title in titles.items()
        if (own := sums[facet]).chances
    )
    return sorted(lines, key=lambda line: -line.cost)
