"""This route is the game page's stream. It is not public, and may change."""

import json
from collections.abc import AsyncIterator
from contextlib import aclosing

from fastapi import Response
from sse_starlette import EventSourceResponse

from goldpoint.rules.errors import GoldpointError
from goldpoint.services.play.news import News
from goldpoint.services.play.streams import STREAM_SECONDS, Events
from goldpoint.services.threads import in_thread
from goldpoint.web.http.dependencies import UseCases, Visitor
from goldpoint.web.http.limits import STREAMS
from goldpoint.web.http.routing import new_router
from goldpoint.web.play import wire
from goldpoint.web.play.cards import advice_card
from goldpoint.web.play.game import GameViews
from goldpoint.words.catalogue import say

router = new_router(STREAMS, include_in_schema=False)


@router.get("/app/games/{game_id}/news")
async def news(
    game_id: str, seq: int, judged: int, services: UseCases, visitor: Visitor, brief: bool = False
) -> Response:
    """Stream to a page that has the log up to `seq`, and the verdicts up to `judged`."""
    events = await services.streams.open(visitor, game_id, judged, brief)
    # A quiet stream repeats who is there, so it needs no pings.
    return EventSourceResponse(_lines(events, GameViews(seq)), ping=0, send_timeout=STREAM_SECONDS)


async def _lines(events: Events, views: GameViews) -> AsyncIterator[str]:
    try:
        async with aclosing(events):
            async for event in events:
                if isinstance(event, News):
                    yield await in_thread(_line, event, views)
                else:
                    yield wire.Attendance(sides=event.sides).model_dump_json()
    except GoldpointError as error:
        # The status has been sent already.
        yield json.dumps({"error": say(error)})


def _line(news: News, views: GameViews) -> str:
    card = advice_card(news.verdict) if news.verdict else None
    game = views.next_view(news.viewed)
    return wire.News(game=game, verdict=card, is_late=news.is_late).model_dump_json()
