"""These routes serve the welcome page, and start and open games."""

from typing import Annotated

from fastapi import Form, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.course.practice import practices
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.messages import Message
from goldpoint.rules.position import START
from goldpoint.services.play.invitations import Player
from goldpoint.services.play.options import NewGameForm, NewMatch
from goldpoint.web.board.diagrams import diagram
from goldpoint.web.http.dependencies import IsShared, Learner, Page, UseCases
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router
from goldpoint.web.play.dice import dice_chart
from goldpoint.web.play.game import game_page
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/")
def home(services: UseCases, learner: Learner, is_shared: IsShared, page: Page) -> Response:
    has_begun, game_to_finish = services.arrivals.arrival(learner)
    if game_to_finish:
        # The game against the computer must not hide one that a friend is in.
        going = services.friends.going(learner)
        has_a_choice = going.waiting_for_you or going.waiting_for_them
        return RedirectResponse("/play", 303) if has_a_choice else _to_game(game_to_finish)
    if has_begun:
        return RedirectResponse("/train", 303)
    showpiece = diagram(START, "31", "8/5 6/5", marks=(5,))
    return HTMLResponse(page("play/welcome.html", showpiece=showpiece, is_shared=is_shared))


@router.get("/play")
def play(
    services: UseCases, learner: Learner, is_shared: IsShared, page: Page, new: bool = False
) -> Response:
    """Resume the unfinished game, unless a new one is asked for or any with friends are going."""
    game_to_finish, options, level = services.arrivals.next_game(learner)
    going = services.friends.going(learner)
    if game_to_finish and not (new or any(going)):
        return _to_game(game_to_finish)
    form = {"options": options, "level": level, "levels": LEVELS, "practices": practices()}
    friends = {"usual": services.invitations.usual_terms(learner), "is_shared": is_shared}
    return HTMLResponse(
        page("play/play.html", going=going, game_to_finish=game_to_finish, **form, **friends)
    )


@router.post("/games")
def new_game(
    form: Annotated[NewGameForm, Form()], services: UseCases, learner: Learner, is_shared: IsShared
) -> Response:
    if match := form.match:
        return _to_game(services.matches.start(learner, match))
    if not is_shared:
        raise InvalidError("invalid_request.not_shared")
    host = Player(form.name, form.watchers)
    link = services.invitations.invite(learner, host, form, is_coached=form.coach == "open")
    return RedirectResponse(f"/join/{link}", 303)


@router.post("/games/coached")
def new_coached_game(
    form: Annotated[NewMatch, Form()], services: UseCases, learner: Learner
) -> Response:
    return _to_game(services.matches.start_coached(learner, form))


@router.post("/games/{game_id}/again")
def play_again(game_id: str, services: UseCases, learner: Learner) -> Response:
    return _to_game(services.matches.play_again(learner, game_id))


@router.post("/games/{game_id}/practice")
def practise(
    game_id: str, practice: Annotated[str, Form()], services: UseCases, learner: Learner
) -> Response:
    return _to_game(services.matches.practise(learner, game_id, practice))


@router.get("/games/{game_id}")
def game(
    game_id: str, request: Request, services: UseCases, learner: Learner, is_shared: IsShared
) -> str:
    viewed = services.games.open(learner, game_id)
    waiting = services.friends.going(learner).waiting_for_you if is_shared else []
    return render(
        "play/game.html",
        page=game_page(viewed),
        game=viewed.game,
        viewer=viewed.viewer,
        settings=viewed.settings,
        is_brief=viewed.is_brief,
        needs_key=is_shared and services.recovery.needs_key(learner),
        practices=practices(),
        levels=LEVELS,
        is_shared=is_shared,
        usual=services.invitations.usual_terms(learner, viewed.game.match_id),
        has_other_games=any(each.game.id != game_id for each in waiting),
        link=f"{request.base_url}join/{viewed.game.match_id}",
    )


@router.get("/games/{game_id}/dice")
def fair_dice(game_id: str, services: UseCases, learner: Learner, page: Page) -> str:
    audit = services.fairness.audit(learner, game_id)
    charts = {
        say(Message.of("dice_chart.game")): dice_chart(audit.rolls),
        say(Message.of("dice_chart.recent")): dice_chart(audit.recent_rolls),
    }
    return page("play/dice.html", audit=audit, charts=charts)


def _to_game(game_id: str) -> Response:
    return RedirectResponse(f"/games/{game_id}", 303)
