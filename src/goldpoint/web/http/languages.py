"""This module chooses each request's language: the learner's setting, or else the browser's."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from goldpoint.services.people.learners import NOBODY
from goldpoint.services.threads import in_thread
from goldpoint.words.language import Language, best_match, english, language, languages, speaking

_WISH = re.compile(r"\s*([\w-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?))?\s*", re.IGNORECASE)


def accepted_language(header: str) -> Language | None:
    """Find the language that an `Accept-Language` header likes best, of those that we have."""
    wishes = (_WISH.fullmatch(each) for each in header.split(","))
    weighted = [(wish[1], float(wish[2] or 1)) for wish in wishes if wish]
    weighted.sort(key=lambda each: -each[1])
    return best_match(code for code, weight in weighted if weight)


async def chosen_language(request: Request, visitor: str) -> Language | None:
    """Find the language that a learner has set, if the request is for a page.

    Programs name their own, and so do a page's scripts, so that an open page keeps to one language.
    """
    if visitor == NOBODY or request.scope["path"].startswith(("/api/", "/app/")):
        return None
    settings = await in_thread(request.app.state.services.learners.settings, visitor)
    return languages().get(settings.language)


def mark_language(headers: MutableHeaders) -> None:
    """Mark a reply with its language, and as varying with `Accept-Language`."""
    if "content-language" not in headers:
        headers["content-language"] = language().tag
        headers.add_vary_header("Accept-Language")


class AcceptedLanguage:
    """This middleware answers each request in the language that its header asks for."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_request = scope["type"] == "http"
        header = Headers(scope=scope).get("accept-language", "") if is_request else ""

        async def send_marked(event: Message) -> None:
            if event["type"] == "http.response.start":
                mark_language(MutableHeaders(scope=event))
            await send(event)

        is_for_programs = is_request and scope["path"].startswith("/api/")
        # A request's task inherits the language of the terminal, which has no say here.
        with speaking(accepted_language(header) or english()):
            await self._app(scope, receive, send_marked if is_for_programs else send)
