"""The routes that the game page calls. They are not public, and may change."""

from fastapi import APIRouter, Response

from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.actions import CubeAction
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.coaching import Subject
from goldpoint.services.play.pauses import pauses
from goldpoint.services.play.resignation import fair_resignation
from goldpoint.web.board.wire import CoachCard
from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.http.rendering import render
from goldpoint.web.http.wire import Fragment
from goldpoint.web.play import wire
from goldpoint.web.play.cards import advice_card, nudge_card, verdict_card
from goldpoint.web.play.cube import cube_card
from goldpoint.web.play.game import game_view
from goldpoint.web.play.moves import move_list
from goldpoint.web.play.replies import replies_card

router = APIRouter(prefix="/app", include_in_schema=False)


@router.get("/games/{game_id}")
def game(game_id: str, services: UseCases, learner: Learner) -> wire.GameView:
    return game_view(services.games.table(learner, game_id))


@router.post("/games/{game_id}/commands")
def command(game_id: str, command: wire.Command, services: UseCases, learner: Learner) -> Response:
    match command.kind:
        case "roll":
            table = services.games.roll(learner, game_id, command.seq, command.dice)
        case "routine":
            table = services.games.play_routine(learner, game_id, command.seq)
        case "move":
            table = services.games.move(learner, game_id, command.seq, command.moves)
        case "retry":
            table = services.games.take_back(learner, game_id, command.seq)
        case "double" | "take" | "pass":
            table = services.games.use_cube(learner, game_id, command.seq, CubeAction(command.kind))
        case "computer":
            table = services.games.let_computer_play(learner, game_id, command.seq)
        case "resign":
            table = services.games.resign(learner, game_id, command.seq, command.level)
    view = game_view(table, since=command.seq)
    if command.kind != "roll":
        settings = services.learners.settings(learner)
        if command.kind == "move" and table.wants_verdict(command.seq, settings):
            subject = services.coaching.subject(table, command.seq)
            table, view.verdict = (
                subject.table,
                _verdict(subject, settings, services.advisor.engine),
            )
        view.moves = move_list(table, settings).html
    # FastAPI would check the model over again, in a thread that a busy server has to wait for.
    return Response(view.model_dump_json(), media_type="application/json")


@router.get("/games/{game_id}/moves")
def moves(game_id: str, services: UseCases, learner: Learner) -> Fragment:
    return move_list(services.games.table(learner, game_id), services.learners.settings(learner))


@router.get("/games/{game_id}/resignation")
def resignation(game_id: str, services: UseCases, learner: Learner) -> Fragment:
    table = services.games.table(learner, game_id)
    html = render(
        "play/resignation.html",
        offer=fair_resignation(table, services.advisor),
        stakes=table.record.game.stakes,
        against_computer=table.options.computer is not None,
    )
    return Fragment(html=html)


@router.post("/games/{game_id}/turns/{seq}/verdict")
def verdict(game_id: str, seq: int, services: UseCases, learner: Learner) -> CoachCard:
    table = services.games.table(learner, game_id)
    if found := services.coaching.cube_verdict(table, seq):
        return cube_card(table, seq, found, is_asked=False)
    subject = services.coaching.subject(table, seq)
    return _verdict(subject, services.learners.settings(learner), services.advisor.engine)


@router.post("/games/{game_id}/turns/{seq}/advice")
def advice(
    game_id: str, seq: int, services: UseCases, learner: Learner, play: str | None = None
) -> CoachCard:
    table = services.games.table(learner, game_id)
    if found := services.coaching.cube_verdict(table, seq):
        return cube_card(table, seq, found, is_asked=True)
    return advice_card(services.coaching.subject(table, seq, play), services.advisor.engine)


@router.post("/games/{game_id}/turns/{seq}/replies")
def replies(game_id: str, seq: int, play: str, services: UseCases, learner: Learner) -> CoachCard:
    subject = services.coaching.subject(services.games.table(learner, game_id), seq, play)
    return replies_card(subject, services.advisor.engine)


def _verdict(subject: Subject, settings: Settings, evaluator: Evaluator) -> CoachCard:
    waits = subject.turn and pauses(subject.table, subject.turn, settings)
    return (nudge_card if waits else verdict_card)(subject, evaluator)
