"""A deeper search or a rollout, as the analysis board shows it."""

from goldpoint.coach.grading.book import book_plays, follows_book
from goldpoint.coach.wording.inquiries import conclusion, lines
from goldpoint.services.review.inquiries import InquiryStatus
from goldpoint.web.analysis import wire
from goldpoint.web.board.addresses import analysis_address
from goldpoint.web.http.rendering import render


def inquiry_view(status: InquiryStatus) -> wire.InquiryView:
    """What it has found so far, and what is said of it while another position is on the board."""
    so_far, is_running = status
    inquiry, findings, game = so_far.inquiry, so_far.findings, so_far.inquiry.game
    book = book_plays(game.position, game.roll) if game.roll else {}
    context = {
        "so_far": so_far,
        "is_running": is_running,
        "is_rollout": inquiry.method == "rollout",
        "has_book_play": bool(book) and follows_book(game.position, game.stakes),
        "lines": lines(inquiry, findings) if findings.games else [],
        "conclusion": conclusion(inquiry, findings) if findings.games else "",
        "address": analysis_address(game),
    }
    return wire.InquiryView(
        id=so_far.id,
        problem=so_far.problem.key,
        html=render("analysis/inquiry.html", **context),
        html_elsewhere=render("analysis/inquiry_elsewhere.html", **context),
        is_running=is_running,
        progress=so_far.progress,
    )
