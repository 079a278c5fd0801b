"""The routes that the game page calls now and then. They are not public, and may change."""

from goldpoint.services.events import Change
from goldpoint.web.board.comparison import comparison_view
from goldpoint.web.board.wire import CoachCard, PlayComparison
from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router
from goldpoint.web.http.wire import Fragment
from goldpoint.web.play import wire
from goldpoint.web.play.cards import advice_card
from goldpoint.web.play.game import game_view
from goldpoint.web.play.replies import replies_card

router = new_router(prefix="/app/games/{game_id}", include_in_schema=False)


@router.get("")
def game(game_id: str, services: UseCases, learner: Learner) -> wire.GameView:
    return game_view(services.games.open(learner, game_id))


@router.get("/resignation")
def resignation(game_id: str, services: UseCases, learner: Learner) -> Fragment:
    terms = services.games.resignation_terms(learner, game_id)
    return Fragment(html=render("play/resignation.html", terms=terms))


@router.post("/marks")
def marks(game_id: str, services: UseCases, learner: Learner) -> Change:
    services.games.mark_earlier_choices(learner, game_id)
    return Change(game=game_id)


@router.post("/turns/{seq}/advice")
def advice(
    game_id: str, seq: int, services: UseCases, learner: Learner, play: str | None = None
) -> CoachCard:
    return advice_card(services.coaching.advice(learner, game_id, seq, play))


@router.post("/turns/{seq}/comparison")
def comparison(
    game_id: str,
    seq: int,
    play: str,
    services: UseCases,
    learner: Learner,
    against: str | None = None,
) -> PlayComparison:
    examined, compared = services.coaching.compare(learner, game_id, seq, play, against)
    return comparison_view(compared, examined.side, examined.viewed.viewer.side)


@router.post("/turns/{seq}/replies")
def replies(game_id: str, seq: int, play: str, services: UseCases, learner: Learner) -> CoachCard:
    return replies_card(services.coaching.replies(learner, game_id, seq, play))
