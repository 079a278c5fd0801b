"""This module assembles the web application."""

import asyncio
import gc
import mimetypes
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, nullcontext
from importlib.metadata import version

from anyio.to_thread import current_default_thread_limiter
from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from goldpoint.course.lesson_files import lessons
from goldpoint.course.practice import practices
from goldpoint.course.puzzles.library import by_theme
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.threads import THREADS
from goldpoint.services.wiring import Services
from goldpoint.web.analysis import closer_look_routes
from goldpoint.web.analysis import routes as analysis_routes
from goldpoint.web.api import reference_routes
from goldpoint.web.api import routes as api_routes
from goldpoint.web.board import outlook_routes
from goldpoint.web.board import routes as board_routes
from goldpoint.web.http.errors import handle_errors
from goldpoint.web.http.guard import Guard
from goldpoint.web.http.languages import AcceptedLanguage
from goldpoint.web.http.limits import Limits
from goldpoint.web.http.rendering import load_templates
from goldpoint.web.http.uploads import MOST_BEING_READ
from goldpoint.web.http.visitors import SoleLearner, TokenCookie, Visitors, cookie_name
from goldpoint.web.people import device_routes, phone_routes, recovery_routes, setting_routes
from goldpoint.web.people.door import Door
from goldpoint.web.people.gate import Gate
from goldpoint.web.play import command_routes, friend_routes, page_routes, stream_routes
from goldpoint.web.review import (
    history_routes,
    link_routes,
    match_routes,
    review_routes,
    study_routes,
)
from goldpoint.web.training import (
    browse_routes,
    collection_drill_routes,
    collection_file_routes,
    collection_routes,
    course_routes,
    cube_school_routes,
    guess_routes,
    homework_routes,
    leak_routes,
    mistake_routes,
    moment_routes,
    placement_routes,
    principle_routes,
    profile_routes,
    puzzle_routes,
    question_routes,
    results_routes,
    today_routes,
)
from goldpoint.web.training.stages import covers
from goldpoint.web.transfer import file_routes
from goldpoint.web.transfer import routes as transfer_routes

ROUTES = (
    # Routes are tried in this order, and these are asked for most.
    command_routes,
    stream_routes,
    analysis_routes,
    closer_look_routes,
    api_routes,
    reference_routes,
    board_routes,
    outlook_routes,
    setting_routes,
    page_routes,
    history_routes,
    match_routes,
    review_routes,
    study_routes,
    browse_routes,
    question_routes,
    course_routes,
    mistake_routes,
    moment_routes,
    placement_routes,
    principle_routes,
    puzzle_routes,
    today_routes,
    profile_routes,
    leak_routes,
    cube_school_routes,
    guess_routes,
    collection_routes,
    collection_file_routes,
    collection_drill_routes,
    results_routes,
    transfer_routes,
    file_routes,
)
SHARED_ROUTES = (device_routes, recovery_routes, link_routes, friend_routes, homework_routes)

_STATIC_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
"""Windows may have other types in its registry, and browsers refuse a file of the wrong type."""


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    current_default_thread_limiter().total_tokens = THREADS
    async with app.state.door.tended() if app.state.door else nullcontext():
        yield


def create_app(
    services: Services, is_shared: bool = False, find_host: Callable[[], str | None] | None = None
) -> FastAPI:
    """Make the application. A personal site that can find its network address can pair phones."""
    # FastAPI's own reference pages load scripts from another site, so `/docs` is ours.
    app = FastAPI(
        title="Goldpoint",
        version=version("goldpoint"),
        lifespan=_lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.state.services = services
    app.state.limits = Limits()
    app.state.admission = (
        Visitors(services.access, app.state.limits) if is_shared else SoleLearner()
    )
    app.state.places_for_reading = asyncio.Semaphore(MOST_BEING_READ)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    if is_shared:
        app.add_middleware(TokenCookie, name=cookie_name(services.access))
    app.add_middleware(Guard, is_shared=is_shared)
    app.add_middleware(AcceptedLanguage)
    handle_errors(app)
    for routes in (*ROUTES, *(SHARED_ROUTES if is_shared else ())):
        app.include_router(routes.router)
    app.state.door = None
    if find_host and not is_shared:
        gate = Gate(app, services.devices, cookie=f"paired-{cookie_name(services.access)}")
        app.state.door = Door(AcceptedLanguage(gate), services.devices, find_host)
        app.include_router(phone_routes.router)
    for suffix, media_type in _STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/static", StaticFiles(packages=[("goldpoint.web", "static")]))

    @app.get("/healthz")
    def healthz() -> dict[str, str]:
        """Answers once games can be played."""
        services.learners.settings(PERSONAL)
        return {"status": "ok"}

    return app


def warm_up(services: Services) -> None:
    """Do the work that would otherwise slow the first verdict, and each page's first visit."""
    load_templates()
    services.coaching.advisor.warm_up()
    lessons()
    practices()
    covers()
    by_theme()
    # These last as long as the process, and walking them would slow every full collection.
    gc.freeze()
