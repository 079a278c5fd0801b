"""The routes that the game page calls. They are not public, and may change."""

from typing import Any

from fastapi import APIRouter

from goldpoint.formats.gnubg_id import parse_position_id
from goldpoint.services.settings import Settings
from goldpoint.web import wire
from goldpoint.web.rendering import render
from goldpoint.web.routes.context import Learner, Use
from goldpoint.web.views.cards import hint_card, verdict_card
from goldpoint.web.views.danger import danger_view
from goldpoint.web.views.game import game_view, move_list

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/games/{game_id}")
def game(game_id: str, use: Use, learner: Learner) -> wire.GameView:
    return game_view(use.games.table(learner, game_id))


@router.post("/games/{game_id}/commands")
def command(game_id: str, command: wire.Command, use: Use, learner: Learner) -> wire.GameView:
    match command.kind:
        case "roll":
            table = use.games.roll(learner, game_id, command.seq)
        case "move":
            table = use.games.move(learner, game_id, command.seq, command.moves)
        case "computer":
            table = use.games.let_computer_play(learner, game_id, command.seq)
        case "resign":
            table = use.games.resign(learner, game_id, command.seq)
    return game_view(table)


@router.get("/games/{game_id}/moves")
def moves(game_id: str, use: Use, learner: Learner) -> wire.Fragment:
    return move_list(use.games.table(learner, game_id), use.learners.settings(learner))


@router.get("/games/{game_id}/resignation")
def resignation(game_id: str, use: Use, learner: Learner) -> wire.Fragment:
    offer = use.games.resignation(use.games.table(learner, game_id))
    return wire.Fragment(html=render("panels/resignation.html", offer=offer))


@router.post("/games/{game_id}/turns/{seq}/hint")
def hint(game_id: str, seq: int, use: Use, learner: Learner) -> wire.Card:
    table = use.games.table(learner, game_id)
    return hint_card(table, use.coaching.hint(table, seq))


@router.post("/games/{game_id}/turns/{seq}/verdict")
def verdict(game_id: str, seq: int, use: Use, learner: Learner) -> wire.Card:
    table = use.games.table(learner, game_id)
    turn = table.turn(seq)
    return verdict_card(table, turn.side, use.coaching.verdict(table, turn))


@router.get("/danger")
def danger(position: str) -> wire.Danger:
    return danger_view(parse_position_id(position))


@router.post("/settings")
def change_settings(changes: dict[str, Any], use: Use, learner: Learner) -> Settings:
    return use.learners.change_settings(learner, changes)
