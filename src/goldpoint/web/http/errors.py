"""Failures as replies: JSON for programs, a page for people."""

import math
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException

from goldpoint.engine.protocol import EngineError
from goldpoint.rules.errors import InputError, InvalidError
from goldpoint.services.errors import NotFoundError, OverLimitError, SpentLinkError, StorageError
from goldpoint.services.people.settings import Settings
from goldpoint.web.http.rendering import render
from goldpoint.words.catalogue import say

_NOT_JSON = "malformed_json", "The request's body is not valid JSON."
_STATUSES = {InvalidError: 400, NotFoundError: 404, SpentLinkError: 410}


def error_reply(
    request: Request, status: int, code: str, message: str, wait_seconds: float = 0
) -> Response:
    # A message may quote its input, and JSON can carry half a character.
    message = message.encode(errors="replace").decode()
    headers = {"retry-after": str(math.ceil(wait_seconds))} if wait_seconds else None
    is_for_programs = request.scope["path"].startswith(("/api/", "/app/"))
    if not is_for_programs and "text/html" in request.headers.get("accept", ""):
        page = render("http/error.html", message=message, settings=Settings())
        return HTMLResponse(page, status, headers)
    return JSONResponse({"error": {"code": code, "message": message}}, status, headers)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(InputError)
    async def refused(request: Request, error: InputError) -> Response:
        return error_reply(request, _STATUSES.get(type(error), 422), error.code, say(error))

    @app.exception_handler(OverLimitError)
    async def throttled(request: Request, error: OverLimitError) -> Response:
        return error_reply(request, 429, error.code, say(error), error.wait_seconds)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"][1:]))
        if first["type"] == "json_invalid":
            return error_reply(request, 400, *_NOT_JSON)
        message = f"{field}: {first['msg']}." if field else "The request must be a JSON object."
        return error_reply(request, 400, "invalid_request", message)

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> Response:
        status = HTTPStatus(error.status_code)
        if status is HTTPStatus.BAD_REQUEST:
            return error_reply(request, status, *_NOT_JSON)
        reply = error_reply(request, status, status.name.lower(), f"{status.description}.")
        reply.headers.update(error.headers or {})
        return reply

    @app.exception_handler(EngineError)
    @app.exception_handler(StorageError)
    async def unavailable(request: Request, error: Exception) -> Response:
        return error_reply(request, 503, "unavailable", str(error))
