"""These routes serve the cube school: match equities, take points, the race count and a drill."""

from functools import partial
from typing import Annotated, Literal

from fastapi import Form, Query, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.coach.grading.cube import ProperAction
from goldpoint.coach.wording.cube import advice_name
from goldpoint.course.cube_school import races, scores
from goldpoint.course.cube_school.calibration import calibration
from goldpoint.engine.match_equity import match_equity
from goldpoint.rules.errors import InputError
from goldpoint.rules.stakes import LONGEST_MATCH
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.threads import in_thread
from goldpoint.services.training.cube_school import CubeGuess
from goldpoint.web.board.addresses import analysis_address
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training.small_boards import diagram_of_game

router = new_router(include_in_schema=False, default_response_class=HTMLResponse)

Away = Annotated[int, Query(ge=1, le=LONGEST_MATCH)]
_CUBES = (1, 2, 4, 8, 16)
_USUAL_TABLE, _RECENT_ANSWERS = 9, 100


@router.get("/cube")
def at_a_score(
    page: Page,
    own: Away = 5,
    other: Away = 5,
    cube: Annotated[int, Query(ge=1, le=max(_CUBES))] = 1,
    whole: bool = False,
) -> str:
    score, cube = scores.AwayScore(own, other), max(each for each in _CUBES if each <= cube)
    size = LONGEST_MATCH if whole else max(_USUAL_TABLE, own, other)
    return page(
        "training/cube/scores.html",
        score=score,
        cube=cube,
        cubes=_CUBES,
        longest=LONGEST_MATCH,
        aways=range(1, size + 1),
        match_equity=match_equity,
        take_point=scores.take_point,
        with_redouble=scores.take_point_with_a_free_redouble,
        gammon_price=scores.gammon_price,
    )


@router.get("/cube/race")
async def race(services: UseCases, page: Page, position: str = "") -> Response:
    try:
        counted = await services.cube_school.race(position)
    except InputError as error:
        refused = partial(page, refusal=error.message, position=position)
        return HTMLResponse(await in_thread(refused, "training/cube/race_refused.html"), 422)
    context = {
        "counted": counted,
        "diagram": diagram_of_game(counted.game),
        "identifier": Problem.in_game(counted.game).identifier,
        "action": ProperAction.of(counted.values),
        "analyse": analysis_address(counted.game),
        "limits": (races.TO_DOUBLE, races.TO_REDOUBLE, races.TO_TAKE),
    }
    return HTMLResponse(await in_thread(lambda: page("training/cube/race.html", **context)))


@router.get("/cube/drill")
def next_position(services: UseCases, learner: Learner) -> Response:
    return RedirectResponse(f"/cube/drill/{services.cube_school.next_position(learner).id}", 303)


@router.get("/cube/drill/{name}")
async def question(name: str, services: UseCases, learner: Learner, page: Page) -> Response:
    game = await services.cube_school.open(name)
    if not await in_thread(services.cube_school.is_asked, learner, name):
        return RedirectResponse(f"/cube/drill/{name}/answer", 303)
    context = {"game": game, "diagram": diagram_of_game(game), "reckoning": None}
    return HTMLResponse(await in_thread(lambda: page("training/cube/drill.html", **context)))


@router.post("/cube/drill/{name}")
async def answer(
    name: str,
    services: UseCases,
    learner: Learner,
    wins: Annotated[int, Form(ge=0, le=100)],
    double: Annotated[Literal["double", "no double"], Form()],
    take: Annotated[Literal["take", "pass"], Form()],
) -> Response:
    estimate = CubeGuess(wins, double == "double", take == "take")
    await services.cube_school.answer(learner, name, estimate)
    return RedirectResponse(f"/cube/drill/{name}/answer", 303)


@router.get("/cube/drill/{name}/answer")
async def reckoning(name: str, services: UseCases, learner: Learner, page: Page) -> Response:
    found = await services.cube_school.reckoning(learner, name)
    if found is None:
        return RedirectResponse(f"/cube/drill/{name}", 303)
    game, answers = found.verdict.game, found.all_answers[-_RECENT_ANSWERS:]
    context = {
        "game": game,
        "diagram": diagram_of_game(game),
        "reckoning": found,
        "advice": advice_name(found.verdict),
        "analyse": analysis_address(game),
        "answers": answers,
        "calibration": calibration([(each.estimate, each.truth) for each in answers]),
    }
    return HTMLResponse(await in_thread(lambda: page("training/cube/drill.html", **context)))
