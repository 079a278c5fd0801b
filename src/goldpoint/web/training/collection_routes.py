"""These routes list, show, fill and change a learner's collections."""

from dataclasses import replace
from typing import Annotated

from fastapi import Form, Query, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from goldpoint.formats.position_lists import positions_in_text
from goldpoint.rules.messages import Message
from goldpoint.services.training.collections import rows
from goldpoint.services.training.collections.keeping import AddedPositions, xgid_of
from goldpoint.services.training.problems import exercise_of
from goldpoint.services.training.questions import problem_asked
from goldpoint.services.training.rows import LONGEST_NOTE
from goldpoint.web.http.dependencies import IsShared, Learner, Page, UseCases
from goldpoint.web.http.guard import is_loopback
from goldpoint.web.http.routing import new_router
from goldpoint.web.training.question_routes import Asked
from goldpoint.web.training.small_boards import address_of_exercise, diagram_of_exercise
from goldpoint.words.catalogue import say

router = new_router(include_in_schema=False)

Text = Annotated[str, Form()]
_PAGE = 24
_TEMPLATE = "training/collections/collection.html"


@router.get("/collections", response_class=HTMLResponse)
def shelf(services: UseCases, learner: Learner, is_shared: IsShared, page: Page) -> str:
    found = services.collections.shelf(learner)
    return page("training/collections/shelf.html", shelf=found, limits=rows, is_shared=is_shared)


@router.post("/collections")
def create(services: UseCases, learner: Learner, name: Text = "") -> Response:
    return _to_collection(services.collections.create(learner, name))


@router.get("/collections/save", response_class=HTMLResponse)
def saving(asked: Asked, services: UseCases, learner: Learner, page: Page) -> str:
    exercise = exercise_of(problem_asked(asked).text)
    return page(
        "training/collections/save.html",
        exercise=exercise,
        diagram=diagram_of_exercise(exercise),
        own=services.collections.shelf(learner).own,
        limits=rows,
        longest_note=LONGEST_NOTE,
    )


@router.post("/collections/save")
def save(
    asked: Asked,
    services: UseCases,
    learner: Learner,
    collection: Text = "",
    name: Text = "",
    note: Text = "",
    answer: Annotated[bool, Form()] = False,
) -> Response:
    """Save a position into a collection or, if none is chosen, into a new one of that name."""
    collection = collection or services.collections.create(learner, name)
    question = replace(asked, is_doubled=answer)
    saved = services.collections.save(learner, collection, question, note)
    return _to_position(services, learner, collection, saved)


@router.get("/collections/{collection_id}", response_class=HTMLResponse)
def collection(
    collection_id: str,
    request: Request,
    services: UseCases,
    learner: Learner,
    page: Page,
    number: Annotated[int, Query(alias="page", ge=0, le=10**6)] = 0,
) -> str:
    return page(_TEMPLATE, **_context(request, services, learner, collection_id, number))


@router.post("/collections/{collection_id}")
def paste(
    collection_id: str,
    request: Request,
    services: UseCases,
    learner: Learner,
    page: Page,
    ids: Text = "",
) -> Response:
    """Add a list of IDs. If some cannot be read, the list stays in its box to be corrected."""
    filling = services.collections.fill(learner, collection_id, positions_in_text(ids))
    context = _context(request, services, learner, collection_id, 0)
    report = {"report": report_of(filling), "pasted": ids if filling.faults else ""}
    return HTMLResponse(page(_TEMPLATE, **context | report))


@router.post("/collections/{collection_id}/rename")
def rename(collection_id: str, services: UseCases, learner: Learner, name: Text = "") -> Response:
    services.collections.rename(learner, collection_id, name)
    return _to_collection(collection_id)


@router.post("/collections/{collection_id}/delete")
def delete(collection_id: str, services: UseCases, learner: Learner) -> Response:
    services.collections.delete(learner, collection_id)
    return RedirectResponse("/collections", 303)


@router.post("/collections/{collection_id}/positions/{name}/note")
def annotate(
    collection_id: str, name: str, services: UseCases, learner: Learner, note: Text = ""
) -> Response:
    services.collections.annotate(learner, collection_id, name, note)
    return _to_position(services, learner, collection_id, name)


@router.post("/collections/{collection_id}/positions/{name}/remove")
def remove(collection_id: str, name: str, services: UseCases, learner: Learner) -> Response:
    services.collections.remove(learner, collection_id, name)
    return _to_collection(collection_id)


def report_of(filling: AddedPositions) -> list[str]:
    """Say what was added, and then give a line for each position that could not be."""
    counts = [say(Message.of("filling.added", count=filling.added))]
    if filling.known:
        counts.append(say(Message.of("filling.known", count=filling.known)))
    return [" ".join(counts), *map(say, filling.faults)]


def _context(
    request: Request, services: UseCases, learner: str, collection_id: str, number: int
) -> dict[str, object]:
    opened = services.collections.open(learner, collection_id)
    shown, token = opened.positions[number * _PAGE :][:_PAGE], opened.collection.token
    exercises = [exercise_of(each.question) for each in shown]
    return {
        "opened": opened,
        "boards": [
            (saved, each, diagram_of_exercise(each), address_of_exercise(each))
            for saved, each in zip(shown, exercises, strict=True)
        ],
        "page": number,
        "first": number * _PAGE,
        "has_more": len(opened.positions) > (number + 1) * _PAGE,
        "xgids": "\n".join(map(xgid_of, opened.positions)),
        "link": token and f"{request.base_url}homework/{token}",
        "is_local": is_loopback(request.url.hostname or ""),
        "is_shared": request.app.state.admission.is_shared,
        "limits": rows,
        "longest_note": LONGEST_NOTE,
        "report": [],
        "pasted": "",
    }


def _to_collection(collection_id: str) -> Response:
    return RedirectResponse(f"/collections/{collection_id}", 303)


def _to_position(services: UseCases, learner: str, collection_id: str, name: str) -> Response:
    names = [each.name for each in services.collections.open(learner, collection_id).positions]
    number = names.index(name) // _PAGE if name in names else 0
    return RedirectResponse(f"/collections/{collection_id}?page={number}#position-{name}", 303)
