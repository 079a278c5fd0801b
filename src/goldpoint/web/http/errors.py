"""This module turns failures into replies: JSON for programs, and a page for people."""

import math
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException

from goldpoint.engine.protocol import EngineError
from goldpoint.rules.errors import GoldpointError, InvalidError
from goldpoint.rules.messages import Message
from goldpoint.services.errors import NotFoundError, OverLimitError, SpentLinkError, StorageError
from goldpoint.services.people.settings import Settings
from goldpoint.web.http.languages import mark_language
from goldpoint.web.http.rendering import render
from goldpoint.words.catalogue import say
from goldpoint.words.validation import invalid_value


class TurnedAwayError(GoldpointError):
    """A `TurnedAwayError` refuses a request before it reaches a route."""


_STATUS_BY_KIND = {
    InvalidError: 400,
    NotFoundError: 404,
    SpentLinkError: 410,
    OverLimitError: 429,
    EngineError: 503,
    StorageError: 503,
}
_STATUS_TURNED_AWAY = {
    "foreign_host": 400,
    "cross_site": 403,
    "not_paired": 403,
    "not_found": 404,
    "too_slow": 408,
    "too_large": 413,
    "busy": 503,
}


def error_reply(request: Request, error: GoldpointError) -> Response:
    """Reply with the status and the sentence for a failure that a player may be told about."""
    if isinstance(error, TurnedAwayError):
        status = _STATUS_TURNED_AWAY[error.code]
    else:
        kinds = (code for kind, code in _STATUS_BY_KIND.items() if isinstance(error, kind))
        status = next(kinds, 422)
    reply = _reply(request, status, error.code, say(error))
    if isinstance(error, OverLimitError):
        reply.headers["retry-after"] = str(math.ceil(error.wait_seconds))
    elif error.code == "busy":
        reply.headers["retry-after"] = "1"
    return reply


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(GoldpointError)
    async def failed(request: Request, error: GoldpointError) -> Response:
        return error_reply(request, error)

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        return error_reply(request, _malformed(request, error))

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> Response:
        status = HTTPStatus(error.status_code)
        if status is HTTPStatus.BAD_REQUEST:
            return error_reply(request, InvalidError("malformed_json.body"))
        if status is HTTPStatus.NOT_FOUND:
            return error_reply(request, NotFoundError("not_found.page"))
        reply = _reply(request, status, status.name.lower(), say(_refusal(status)))
        reply.headers.update(error.headers or {})
        return reply


def _refusal(status: HTTPStatus) -> Message:
    if status is HTTPStatus.METHOD_NOT_ALLOWED:
        return Message.of("http_status.wrong_method")
    return Message.of("http_status.refused", status=status.value)


def _malformed(request: Request, error: RequestValidationError) -> InvalidError:
    first = error.errors()[0]
    if _wants_a_page(request):
        return _malformed_for_people(first)
    if first["type"] == "json_invalid":
        return InvalidError("malformed_json.body")
    if field := ".".join(map(str, first["loc"][1:])):
        return InvalidError("invalid_request.field", field=field, cause=invalid_value(first))
    return InvalidError("invalid_request.not_an_object")


def _malformed_for_people(finding: Mapping[str, Any]) -> InvalidError:
    if finding["loc"][0] != "body":
        return InvalidError("invalid_request.address")
    if finding["type"] == "string_too_long":
        return InvalidError("invalid_request.long_entry", count=finding["ctx"]["max_length"])
    return InvalidError("invalid_request.form")


def _wants_a_page(request: Request) -> bool:
    is_for_programs = request.scope["path"].startswith(("/api/", "/app/"))
    return not is_for_programs and "text/html" in request.headers.get("accept", "")


def _reply(request: Request, status: int, code: str, message: str) -> Response:
    # A message may quote its input, and JSON can carry half a character.
    message = message.encode(errors="replace").decode()
    reply: Response
    if _wants_a_page(request):
        is_form = request.method == "POST" and status == 400
        may_be_lost = request.app.state.admission.is_shared and status == 404
        context = {"is_form": is_form, "may_be_lost": may_be_lost}
        page = render("http/error.html", message=message, settings=Settings(), **context)
        reply = HTMLResponse(page, status)
    else:
        reply = JSONResponse({"error": {"code": code, "message": message}}, status)
    mark_language(reply.headers)
    return reply
