"""Starting, watching and stopping a deeper search or a rollout."""

from goldpoint.web.analysis import wire
from goldpoint.web.analysis.inquiries import inquiry_view
from goldpoint.web.analysis.set_ups import game_of, own_play
from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.http.routing import new_router

router = new_router(include_in_schema=False)


@router.post("/app/inquiries")
async def start(asked: wire.NewInquiry, services: UseCases, learner: Learner) -> wire.InquiryView:
    game = game_of(asked.set_up)
    own = own_play(game, asked.set_up)
    return inquiry_view(await services.inquiries.start(learner, game, asked.method, own))


@router.get("/app/inquiries/{name}")
def watch(name: str, services: UseCases, learner: Learner) -> wire.InquiryView:
    return inquiry_view(services.inquiries.status(learner, name))


@router.post("/app/inquiries/{name}/stop")
def stop(name: str, services: UseCases, learner: Learner) -> wire.InquiryView:
    return inquiry_view(services.inquiries.stop(learner, name))
