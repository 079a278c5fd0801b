"""The coach counts how often today a learner has broken one principle."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from io import BytesIO

import pytest
from sqlalchemy import func, select

from goldpoint.rules.position import START, Side
from goldpoint.services.errors import StorageError
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from goldpoint.store import tables
from goldpoint.store.people import learners
from goldpoint.store.play import live_errors
from goldpoint.store.play.seats import Seat
from goldpoint.web.http.dependencies import UTC_OFFSET
from harness.backups import load, saved
from harness.boards import board
from harness.games import Sitting
from harness.history import last_played, listed_games
from harness.loop import awaited
from harness.site import sit_down
from tests.services.review.test_reviews import BEST, BLUNDER, BROKEN, MATCH
from tests.store.test_damaged_rows import run

NOON = datetime(2026, 3, 10, 12, tzinfo=UTC)
MISSED_HIT = board("24x2 13x5 8x3 6x5", "1x2 12x5 17 19x3 20x2 22x2")


@dataclass
class StoppedClock:
    now: datetime = NOON

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return StoppedClock()


@pytest.fixture
def services(place, engine, clock):
    with open_services(place, engine, clock=clock) as opened:
        yield opened


def blundered(services, **options):
    table = sit_down(services, START, "31", **options)
    table.move(BLUNDER)
    return table


def times(table):
    return table.verdict(0).times_today


def rows(services):
    with services.access.database.reading() as connection:
        return connection.scalar(select(func.count()).select_from(tables.live_errors))


def fail(*arguments):
    raise StorageError("unavailable.database_failed")


def test_each_error_counts_once_and_keeps_its_count(services):
    tables = [blundered(services) for _ in range(3)]
    for _ in range(2):
        assert [times(table) for table in tables] == [1, 2, 3]

    def ask(*question):
        return awaited(services.coaching.advice(*question))

    assert [ask(PERSONAL, table.id, 0).times_today for table in tables] == [1, 2, 3]
    other = ask(PERSONAL, tables[2].id, 0, "24/23 24/21")
    assert (other.comment.principle.id, other.times_today, rows(services)) == (BROKEN, 0, 3)


def test_only_errors_against_the_same_principle_add_up(services):
    assert times(blundered(services)) == 1
    sound, unlike = sit_down(services, START, "31"), sit_down(services, MISSED_HIT, "61")
    assert sound.hint().times_today == 0
    sound.move(BEST)
    unlike.move([(13, 6), (8, 1)])
    assert [times(sound), times(unlike), times(blundered(services))] == [0, 1, 2]


def test_a_second_try_that_repeats_the_error_counts_once(services):
    table = blundered(services)
    assert times(table) == 1
    table.retry()
    seq = table.record.seq
    table.move(BLUNDER)
    asked = awaited(services.coaching.advice(PERSONAL, table.id, seq))
    assert (asked.times_today, table.verdict(seq).times_today) == (1, 1)
    assert times(blundered(services)) == 2


def test_a_friend_is_never_told_the_count_of_the_one_who_erred(services):
    friend = services.access.enrol("a" * 64)
    seats = {Side.WHITE: Seat(PERSONAL, name="Ann"), Side.BLACK: Seat(friend, name="Bo")}
    tables = [blundered(services, seats=seats) for _ in range(3)]
    assert [times(table) for table in tables] == [1, 2, 3]
    told = awaited(services.coaching.advice(friend, tables[2].id, 0))
    assert (told.comment.principle.id, told.times_today) == (BROKEN, 0)


def test_neither_an_import_nor_two_players_on_one_screen_count(services):
    services.imports.add(PERSONAL, BytesIO(MATCH), Side.WHITE)
    imported = Sitting(services, listed_games(services)[1].id)
    said = [
        imported.verdict(imported.record.turns[0].seq),
        blundered(services, mode="two_players").verdict(0),
    ]
    assert [(each.comment.principle.id, each.times_today) for each in said] == [(BROKEN, 0)] * 2
    assert rows(services) == 0


def test_errors_are_a_learners_own_and_go_with_their_game_or_learner(services):
    first, member = blundered(services), services.access.enrol("a" * 64)
    load(services, saved(services), member)
    theirs = Sitting(services, last_played(services, member), member)
    assert [times(first), times(theirs), times(blundered(services))] == [1, 1, 2]
    services.history.delete(PERSONAL, first.id)
    services.access.erase(member)
    assert rows(services) == 1


@pytest.mark.parametrize("minutes", [0, -8 * 60, 5 * 60 + 45, 14 * 60])
def test_the_count_starts_again_at_the_learners_midnight(services, clock, minutes):
    services.learners.note_utc_offset(PERSONAL, minutes)
    midnight, counts = NOON + timedelta(hours=12, minutes=-minutes), []
    for minutes_past in (-1439, -1, 0, 1439, 1440):
        clock.now = midnight + timedelta(minutes=minutes_past)
        counts.append(times(blundered(services)))
    assert counts == [1, 2, 1, 2, 1]


def test_a_game_that_is_reopened_days_later_adds_nothing_to_today(services, clock):
    seen, unseen = blundered(services), blundered(services)
    assert times(seen) == 1
    clock.now += timedelta(days=5)
    seen.let_computer_play()
    assert [times(seen), times(unseen), times(blundered(services))] == [0, 0, 1]


@pytest.mark.parametrize("step", ["principle_at", "add", "count_up_to"])
def test_a_storage_failure_loses_only_the_count(services, monkeypatch, step):
    monkeypatch.setattr(live_errors, step, fail)
    said = next(each.verdict for each in blundered(services).news() if each.verdict)
    assert (said.comment.principle.id, said.times_today) == (BROKEN, 0)


def test_a_move_is_acknowledged_though_its_offset_cannot_be_stored(services, client, monkeypatch):
    monkeypatch.setattr(learners, "save_utc_offset", fail)
    table, play = sit_down(services, START, "31"), {"kind": "move", "seq": 0, "moves": BEST}
    reply = client.post(f"/app/games/{table.id}/commands", json=play, headers={UTC_OFFSET: "60"})
    assert (reply.status_code, table.record.turns[0].seq) == (200, 0)


def test_a_damaged_offset_counts_as_none(services):
    run(services, "UPDATE learners SET utc_offset = 99999")
    assert times(blundered(services)) == 1
