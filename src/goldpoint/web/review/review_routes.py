"""These routes serve a game's review."""

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.coach.wording.review import skill_and_luck, standard
from goldpoint.rules.actions import MovedIllegally
from goldpoint.services.play.choices import choices
from goldpoint.web.http.dependencies import Learner, Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.review import wire
from goldpoint.web.review.graph import chances_graph
from goldpoint.web.review.readers import OWNER
from goldpoint.web.review.views import helped_mistakes, moments, progress_view

router = new_router(include_in_schema=False)


@router.get("/games/{game_id}/review", response_class=HTMLResponse)
def review(game_id: str, services: UseCases, learner: Learner, page: Page) -> str:
    status = services.reviews.open(learner, game_id)
    game, viewer, found = status.viewed.game, status.viewed.viewer, status.review
    if found is None or not status.is_ready:
        return page("review/reviewing.html", game=game, progress=progress_view(status))
    return page(
        "review/review.html",
        game=game,
        viewer=viewer,
        mentions=viewer.full_mentions,
        tallies=found.tallies,
        helped=helped_mistakes(found),
        graph=chances_graph(status.viewed, found, OWNER.study_address(game_id)),
        first_step=OWNER.study_address(game_id) if choices(status.viewed) else None,
        moments=moments(viewer, found),
        illegal=sum(isinstance(action, MovedIllegally) for action in game.record.actions),
        due=status.cards_due,
        skill_and_luck=skill_and_luck,
        standard=standard,
    )


@router.post("/games/{game_id}/review")
def try_again(game_id: str, services: UseCases, learner: Learner) -> Response:
    services.reviews.try_again(learner, game_id)
    return RedirectResponse(f"/games/{game_id}/review", 303)


@router.get("/app/games/{game_id}/review")
def review_progress(game_id: str, services: UseCases, learner: Learner) -> wire.ReviewProgress:
    return progress_view(services.reviews.status(learner, game_id))
