"""The routes that the game page calls. They are not public, and may change."""

from typing import Any

from fastapi import APIRouter, Response

from goldpoint.engine.protocol import Evaluator
from goldpoint.formats.ids.gnubg import parse_position_id
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.errors import InputError
from goldpoint.rules.notation import parse_play
from goldpoint.rules.refusal_wording import illegal_play
from goldpoint.rules.refusals import Cause, Refusal
from goldpoint.services.analysis.positions import read_turn
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.coaching import Subject
from goldpoint.services.play.pauses import pauses
from goldpoint.services.play.resignation import fair_resignation
from goldpoint.web import wire
from goldpoint.web.rendering import render
from goldpoint.web.routes.context import Learner, Use
from goldpoint.web.views.cards import advice_card, nudge_card, verdict_card
from goldpoint.web.views.cube import cube_card
from goldpoint.web.views.danger import danger_view
from goldpoint.web.views.game import game_view
from goldpoint.web.views.moves import move_list
from goldpoint.web.views.replies import replies_card

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/games/{game_id}")
def game(game_id: str, use: Use, learner: Learner) -> wire.GameView:
    return game_view(use.games.table(learner, game_id))


@router.post("/games/{game_id}/commands")
def command(game_id: str, command: wire.Command, use: Use, learner: Learner) -> Response:
    match command.kind:
        case "roll":
            table = use.games.roll(learner, game_id, command.seq, command.dice)
        case "routine":
            table = use.games.play_routine(learner, game_id, command.seq)
        case "move":
            table = use.games.move(learner, game_id, command.seq, command.moves)
        case "retry":
            table = use.games.take_back(learner, game_id, command.seq)
        case "double" | "take" | "pass":
            table = use.games.use_cube(learner, game_id, command.seq, CubeAction(command.kind))
        case "computer":
            table = use.games.let_computer_play(learner, game_id, command.seq)
        case "resign":
            table = use.games.resign(learner, game_id, command.seq, command.level)
    view = game_view(table, since=command.seq)
    if command.kind != "roll":
        settings = use.learners.settings(learner)
        if command.kind == "move" and table.wants_verdict(command.seq, settings):
            subject = use.coaching.subject(table, command.seq)
            table, view.verdict = subject.table, _verdict(subject, settings, use.advisor.engine)
        view.moves = move_list(table, settings).html
    # FastAPI would check the model over again, in a thread that a busy server has to wait for.
    return Response(view.model_dump_json(), media_type="application/json")


@router.get("/games/{game_id}/moves")
def moves(game_id: str, use: Use, learner: Learner) -> wire.Fragment:
    return move_list(use.games.table(learner, game_id), use.learners.settings(learner))


@router.get("/games/{game_id}/resignation")
def resignation(game_id: str, use: Use, learner: Learner) -> wire.Fragment:
    table = use.games.table(learner, game_id)
    html = render(
        "panels/resignation.html",
        offer=fair_resignation(table, use.advisor),
        stakes=table.record.game.stakes,
        against_computer=table.options.computer is not None,
    )
    return wire.Fragment(html=html)


@router.post("/games/{game_id}/turns/{seq}/verdict")
def verdict(game_id: str, seq: int, use: Use, learner: Learner) -> wire.Card:
    table = use.games.table(learner, game_id)
    if found := use.coaching.cube_verdict(table, seq):
        return cube_card(table, seq, found, is_asked=False)
    subject = use.coaching.subject(table, seq)
    return _verdict(subject, use.learners.settings(learner), use.advisor.engine)


@router.post("/games/{game_id}/turns/{seq}/advice")
def advice(
    game_id: str, seq: int, use: Use, learner: Learner, play: str | None = None
) -> wire.Card:
    table = use.games.table(learner, game_id)
    if found := use.coaching.cube_verdict(table, seq):
        return cube_card(table, seq, found, is_asked=True)
    return advice_card(use.coaching.subject(table, seq, play), use.advisor.engine)


@router.post("/games/{game_id}/turns/{seq}/replies")
def replies(game_id: str, seq: int, play: str, use: Use, learner: Learner) -> wire.Card:
    subject = use.coaching.subject(use.games.table(learner, game_id), seq, play)
    return replies_card(subject, use.advisor.engine)


@router.get("/danger")
def danger(position: str) -> wire.Danger:
    return danger_view(parse_position_id(position))


@router.get("/reading")
def reading(position: str, play: str, roll: str = "") -> wire.Reading:
    try:
        if not roll:
            raise illegal_play(Refusal(Cause.ROLL_FIRST))
        moves = parse_play(*read_turn(position, roll), play).moves
    except InputError as error:
        return wire.Reading(moves=[], refusal=str(error))
    return wire.Reading(moves=list(moves), refusal=None)


@router.post("/settings")
def change_settings(changes: dict[str, Any], use: Use, learner: Learner) -> Settings:
    return use.learners.change_settings(learner, changes)


def _verdict(subject: Subject, settings: Settings, evaluator: Evaluator) -> wire.Card:
    waits = subject.turn and pauses(subject.table, subject.turn, settings)
    return (nudge_card if waits else verdict_card)(subject, evaluator)
