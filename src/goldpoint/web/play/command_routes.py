"""These routes take the game page's commands and questions. They are not public, and may change."""

from goldpoint.web.board.comparison import comparison_view
from goldpoint.web.board.wire import CoachCard, PlayComparison
from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router
from goldpoint.web.http.wire import Fragment
from goldpoint.web.play import wire
from goldpoint.web.play.cards import advice_card
from goldpoint.web.play.game import GameViews
from goldpoint.web.play.replies import replies_card

router = new_router(prefix="/app/games/{game_id}", include_in_schema=False)


@router.get("")
def game(game_id: str, services: UseCases, learner: Learner) -> wire.GameView:
    return GameViews().next_view(services.games.open(learner, game_id))


@router.post("/commands")
async def command(
    game_id: str, sent: wire.Command, services: UseCases, learner: Learner
) -> wire.Acknowledgement:
    """Store a command. What comes of it reaches the page by its stream."""
    return wire.Acknowledgement(revision=await services.games.act(learner, game_id, sent.root))


@router.get("/resignation")
async def resignation(game_id: str, services: UseCases, learner: Learner) -> Fragment:
    terms = await services.games.resignation_terms(learner, game_id)
    return Fragment(html=render("play/resignation.html", terms=terms))


@router.post("/turns/{seq}/advice")
async def advice(
    game_id: str,
    seq: int,
    services: UseCases,
    learner: Learner,
    play: str | None = None,
    full: bool = False,
) -> CoachCard:
    return advice_card(await services.coaching.advice(learner, game_id, seq, play, full))


@router.post("/turns/{seq}/comparison")
async def comparison(
    game_id: str,
    seq: int,
    play: str,
    services: UseCases,
    learner: Learner,
    against: str | None = None,
) -> PlayComparison:
    examined, compared = await services.coaching.compare(learner, game_id, seq, play, against)
    return comparison_view(compared, examined.side, examined.viewed.viewer.side)


@router.post("/turns/{seq}/replies")
async def replies(
    game_id: str, seq: int, play: str, services: UseCases, learner: Learner
) -> CoachCard:
    return replies_card(await services.coaching.replies(learner, game_id, seq, play))
