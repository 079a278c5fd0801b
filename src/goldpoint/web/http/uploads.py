"""This module takes in a large body by way of a temporary file."""

from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import IO, Annotated

from fastapi import Depends, Request
from starlette.concurrency import run_in_threadpool

from goldpoint.services.errors import StorageError
from goldpoint.web.http.bodies import MEGABYTE, arriving
from goldpoint.web.http.dependencies import Admission, Learner

MAX_UPLOAD, MAX_SHARED_UPLOAD = 4096 * MEGABYTE, 1024 * MEGABYTE
"""These limits are for a backup. A match file has a lower limit of its own."""
MOST_BEING_READ = 5
"""Reading a file is what takes memory, so any files beyond this many wait their turn."""


async def _upload(request: Request, admission: Admission, _: Learner) -> AsyncIterator[IO[bytes]]:
    limit = MAX_SHARED_UPLOAD if admission.is_shared else MAX_UPLOAD
    # Closing it tries again any write that has failed.
    with _reporting_a_full_disk(), SpooledTemporaryFile(MEGABYTE) as file:
        async for chunk in arriving(request, limit):
            await run_in_threadpool(file.write, chunk)
        file.seek(0)
        async with request.app.state.places_for_reading:
            yield file


@contextmanager
def _reporting_a_full_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError("unavailable.no_room_for_upload") from error


Upload = Annotated[IO[bytes], Depends(_upload)]
"""An upload is the request's body, as a file that can be read more than once."""
