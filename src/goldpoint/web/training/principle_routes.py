"""These routes serve the pages in Learn for the coach's principles."""

from fastapi.responses import HTMLResponse

from goldpoint.coach.ideas import taught
from goldpoint.coach.plans import Aim
from goldpoint.coach.positions.kinds import Kind
from goldpoint.coach.wording.ideas import teaching
from goldpoint.coach.wording.plans import kind_meaning, kind_name, plan_meaning, plan_name
from goldpoint.course.lesson_files import lessons
from goldpoint.course.topics import lesson_on
from goldpoint.services.threads import in_thread
from goldpoint.web.http.dependencies import Page, UseCases
from goldpoint.web.http.routing import new_router
from goldpoint.web.training.twin_boards import twin_boards

router = new_router(include_in_schema=False)


@router.get("/learn/principles", response_class=HTMLResponse)
def all_principles(page: Page) -> str:
    return page(
        "training/principles.html",
        lessons=[lesson for lesson in lessons().values() if lesson.name in taught().values()],
        principles=list(map(teaching, taught())),
        plans={aim: (plan_name(aim), plan_meaning(aim)) for aim in Aim},
        kinds={kind: (kind_name(kind), kind_meaning(kind)) for kind in Kind},
    )


@router.get("/learn/{name}", response_class=HTMLResponse)
async def principle(name: str, services: UseCases, page: Page) -> str:
    example = await services.illustrations.example(name)
    names = list(taught())
    return await in_thread(
        page,
        "training/principle.html",
        principle=teaching(name),
        lesson=lessons()[taught()[name]],
        practice=lesson_on(name),
        boards=twin_boards(example),
        following=list(map(teaching, names[names.index(name) + 1 :][:1])),
    )
