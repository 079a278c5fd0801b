"""This module shows a deeper search or a rollout on the analysis board."""

from goldpoint.coach.grading.book import book_plays, follows_book
from goldpoint.coach.wording.closer_looks import conclusion, how_it_was_played, valued_choices
from goldpoint.services.review.closer_looks import CloserLookStatus
from goldpoint.web.analysis import wire
from goldpoint.web.board.addresses import analysis_address
from goldpoint.web.http.rendering import render


def closer_look_view(status: CloserLookStatus) -> wire.CloserLookView:
    """Render a closer look's findings so far, and a note for when another position is shown."""
    so_far, is_running = status
    look, findings, game = so_far.look, so_far.findings, so_far.look.game
    book = book_plays(game.position, game.roll) if game.roll else {}
    context = {
        "so_far": so_far,
        "is_running": is_running,
        "is_rollout": look.is_rollout,
        "how": how_it_was_played(look, findings),
        "has_book_play": bool(book) and follows_book(game.position, game.stakes),
        "lines": valued_choices(look, findings) if findings.games else [],
        "conclusion": conclusion(look, findings) if findings.games else "",
        "address": analysis_address(game),
    }
    return wire.CloserLookView(
        id=so_far.id,
        problem=so_far.problem.key,
        html=render("analysis/closer_look.html", **context),
        html_elsewhere=render("analysis/closer_look_elsewhere.html", **context),
        is_running=is_running,
        progress=so_far.progress,
    )
