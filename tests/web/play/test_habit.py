"""The line about a habit, and how the server learns when a learner's day begins."""

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import select

from goldpoint.store import tables
from goldpoint.store.people import learners
from goldpoint.web.app import create_app
from goldpoint.web.http import rendering
from goldpoint.web.http.dependencies import UTC_OFFSET
from tests.services.play.test_habits import blundered, clock, services
from tests.services.review.test_reviews import BROKEN

__all__ = ["clock", "services"]


def offsets(services):
    with services.access.database.reading() as connection:
        return list(connection.scalars(select(tables.learners.c.utc_offset).order_by("utc_offset")))


def write(client, offset):
    client.post("/app/settings", json={}, headers={UTC_OFFSET: offset}).raise_for_status()


def test_the_line_appears_from_the_third_time_on(services):
    habit = rendering._environment.get_template("play/habit.html").module.habit
    lines = [habit(blundered(services).verdict(0)).strip() for _ in range(4)]
    link = f'<a href="/learn/{BROKEN}">Read more</a>'
    said = [
        f'<p class="habit">That has caught you for the {nth} time today. {link}</p>'
        for nth in ("third", "fourth")
    ]
    assert lines == ["", "", *said]


def test_the_offset_is_written_only_when_it_changes(services, client, monkeypatch):
    def save(connection, learner, minutes):
        written.append(minutes)
        save_utc_offset(connection, learner, minutes)

    written, save_utc_offset = [], learners.save_utc_offset
    monkeypatch.setattr(learners, "save_utc_offset", save)
    for offset in ("-480", "-480", "0", "0", "345"):
        write(client, offset)
    assert (written, offsets(services)) == ([-480, 0, 345], [345])


@pytest.mark.parametrize("offset", ["", "NaN", "1.5", "841", "-721", "9" * 5000])
def test_an_impossible_offset_is_ignored(services, client, offset):
    write(client, "60")
    write(client, offset)
    assert offsets(services) == [60]


def test_on_a_shared_site_reading_still_stores_nothing(services):
    with TestClient(create_app(services, is_shared=True), base_url="https://club.test") as client:
        client.get("/review", headers={UTC_OFFSET: "60"}).raise_for_status()
        assert offsets(services) == [None]
        write(client, "60")
        assert offsets(services) == [None, 60]
