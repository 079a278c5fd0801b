"""These routes serve "What happens next", as a sheet over any page or as a page to share."""

from typing import Annotated
from urllib.parse import urlencode

from fastapi import Query
from fastapi.responses import HTMLResponse
from pydantic import BaseModel

from goldpoint.rules.position import Side
from goldpoint.services.threads import in_thread
from goldpoint.services.wiring import Services
from goldpoint.web.board.outlook import Column, OutlookView, outlook_view
from goldpoint.web.http.dependencies import Page, UseCases
from goldpoint.web.http.rendering import render
from goldpoint.web.http.routing import new_router
from goldpoint.web.http.wire import Fragment

router = new_router(include_in_schema=False)


class TwoPlays(BaseModel):
    position: str
    roll: str
    better: str
    worse: str
    mover: Side = Side.WHITE
    you: Side | None = None
    """`you` is the reader's side, if they have one."""
    played: Column | None = None
    """`played` names the play that was made, if either was."""

    @property
    def query(self) -> str:
        """Encode the same question for a reader who has no side."""
        return urlencode(self.model_dump(exclude={"you", "played"}))


@router.get("/app/outlook")
async def sheet(asked: Annotated[TwoPlays, Query()], services: UseCases) -> Fragment:
    view = await _view(asked, services)
    return Fragment(html=render("board/outlook_sheet.html", view=view, asked=asked))


@router.get("/next", response_class=HTMLResponse)
async def own_page(asked: Annotated[TwoPlays, Query()], services: UseCases, page: Page) -> str:
    view = await _view(asked, services)
    return await in_thread(
        page, "board/outlook_page.html", view=view, asked=asked, near=asked.you or asked.mover
    )


async def _view(asked: TwoPlays, services: Services) -> OutlookView:
    found = await services.outlooks.play_out(asked.position, asked.roll, asked.better, asked.worse)
    return outlook_view(found, asked.mover, asked.you, asked.played)
