"""The web application."""

import mimetypes
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from goldpoint.services.suite import Services
from goldpoint.web.errors import handle_errors
from goldpoint.web.guard import Guard
from goldpoint.web.routes import analysis, api, course, files, pages, play, study


def create_app(services: Services) -> FastAPI:
    # FastAPI's own reference pages load scripts from another site, so `/docs` is ours.
    app = FastAPI(title="Goldpoint", version=version("goldpoint"), docs_url=None, redoc_url=None)
    app.state.services = services
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.add_middleware(Guard)
    handle_errors(app)
    for routes in (analysis, api, course, files, pages, play, study):
        app.include_router(routes.router)
    # Windows may have this registered as plain text, which browsers will not run as a module.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(packages=[("goldpoint.web", "static")]))

    @app.get("/healthz")
    async def healthz() -> dict[str, str]:
        """Answers once games can be played."""
        return {"status": "ok"}

    return app
