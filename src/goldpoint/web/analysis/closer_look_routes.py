"""These routes start, watch and stop a deeper search or a rollout."""

from goldpoint.web.analysis import wire
from goldpoint.web.analysis.closer_looks import closer_look_view
from goldpoint.web.analysis.set_ups import game_of, own_play
from goldpoint.web.http.dependencies import Learner, UseCases
from goldpoint.web.http.routing import new_router

router = new_router(include_in_schema=False)


@router.post("/app/closer-looks")
async def start(
    asked: wire.NewCloserLook, services: UseCases, learner: Learner
) -> wire.CloserLookView:
    game = game_of(asked.set_up)
    own = own_play(game, asked.set_up)
    return closer_look_view(await services.closer_looks.start(learner, game, asked.method, own))


@router.get("/app/closer-looks/{name}")
def watch(name: str, services: UseCases, learner: Learner) -> wire.CloserLookView:
    return closer_look_view(services.closer_looks.status(learner, name))


@router.post("/app/closer-looks/{name}/stop")
def stop(name: str, services: UseCases, learner: Learner) -> wire.CloserLookView:
    return closer_look_view(services.closer_looks.stop(learner, name))
