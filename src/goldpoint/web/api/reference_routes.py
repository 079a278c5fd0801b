"""This route serves the page that describes the API."""

from fastapi import Request
from fastapi.responses import HTMLResponse

from goldpoint.web.http.dependencies import Page
from goldpoint.web.http.routing import new_router

router = new_router(include_in_schema=False, default_response_class=HTMLResponse)


@router.get("/docs")
def api_reference(request: Request, page: Page) -> str:
    return page("api/api.html", api=request.app.openapi())
