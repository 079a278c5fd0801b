"""What is left in a SQLite site's files once a learner is erased."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from goldpoint.services.people.idle import IdleSweeper
from goldpoint.store.backends.sqlite import FILE_NAME
from harness.friends import accept, invite
from harness.site import finish_jobs
from tests.services.review.test_reviews import MATCH
from tests.web.people.test_shared import ann, club

__all__ = ["ann", "club"]

PRIVATE = ["Wilhelmina", "Quetzalcoatl", "A note of mine", "Long forgotten"]


def readable(folder):
    everything = b"".join(path.read_bytes() for path in folder.iterdir())
    return [text for text in PRIVATE if text.encode() in everything]


def leave_in_free_pages(folder, text):
    """Delete rows as an earlier version did, where SQLite's default leaves their bytes."""
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as connection:
        connection.execute("PRAGMA secure_delete = OFF")
        connection.execute("CREATE TABLE gone AS SELECT ?", [text * 20_000])
        connection.execute("DROP TABLE gone")


@pytest.mark.parametrize("is_asked_for", [True, False], ids=["erased", "idle"])
def test_no_name_or_note_stays_readable(club, ann, place, is_asked_for):
    bo = club.browser()
    accept(bo, invite(ann.browser, "Wilhelmina"))
    invite(ann.browser, "Wilhelmina")
    ann.browser.post("/app/import?side=white", content=MATCH.replace(b"Ann", b"Quetzalcoatl"))
    ann.browser.post(f"/app/mistakes/{ann.card}/notes", json={"note": "A note of mine"})
    finish_jobs(club.services)
    leave_in_free_pages(place, "Long forgotten")
    assert readable(place) == PRIVATE
    club.clock.days_ahead = 0 if is_asked_for else 40
    bo.get("/review")
    if is_asked_for:
        ann.browser.post("/erase").raise_for_status()
    else:
        assert IdleSweeper(club.services.access, timedelta(30)).sweep() == 1
    assert readable(place) == []
    assert len(bo.get("/backup").json()["games"]) == 1
