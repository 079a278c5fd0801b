"""Starting, watching and stopping a deeper search or a rollout."""

from goldpoint.coach.wording.inquiries import conclusion, lines
from goldpoint.services.review.inquiries import InquiryStatus, Origin
from goldpoint.web.analysis import wire
from goldpoint.web.analysis.set_ups import game_of, own_play
from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router

router = new_router(include_in_schema=False)


@router.post("/app/inquiries")
def start(asked: wire.NewInquiry, services: UseCases, learner: Learner) -> wire.InquiryView:
    game = game_of(asked.set_up)
    origin = Origin(asked.origin.game, asked.origin.seq) if asked.origin else None
    own = own_play(game, asked.set_up)
    return _view(services.inquiries.start(learner, game, asked.method, own, origin))


@router.get("/app/inquiries/{name}")
def watch(name: str, services: UseCases, learner: Learner) -> wire.InquiryView:
    return _view(services.inquiries.status(learner, name))


@router.post("/app/inquiries/{name}/stop")
def stop(name: str, services: UseCases, learner: Learner) -> wire.InquiryView:
    return _view(services.inquiries.stop(learner, name))


def _view(status: InquiryStatus) -> wire.InquiryView:
    inquiry, findings = status.inquiry, status.findings
    html = render(
        "analysis/inquiry.html",
        status=status,
        lines=lines(inquiry, findings) if findings.games else [],
        conclusion=conclusion(inquiry, findings) if findings.games else "",
    )
    return wire.InquiryView(
        id=status.id, html=html, is_running=status.is_running, progress=status.progress
    )
