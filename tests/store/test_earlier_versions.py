"""What earlier versions stored must keep opening. The fixtures are never written again."""

import json
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import JSON, MetaData, NullPool, create_engine, insert, make_url, select

from goldpoint.coach.ideas import taught
from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from goldpoint.store import schema
from goldpoint.store.backends.sqlite import FILE_NAME
from goldpoint.store.database import Database
from goldpoint.store.play.seats import Seat
from goldpoint.store.schema import LATEST
from goldpoint.store.tables import metadata
from goldpoint.web.app import create_app
from harness.games import Sitting
from harness.history import last_played, listed_games
from harness.site import finish_jobs, reviewed
from tests.services.review.test_reviews import BROKEN

FIXTURES = Path(__file__).parent / "fixtures"
WHITE, BLACK = Side
THAT_EVENING = datetime(2026, 1, 1, 20, tzinfo=UTC)
# The latest first: its actions, its stakes as it stands, and the winner and points.
VERSION_5_GAMES = [
    (2, Stakes(Cube(), jacoby=True), None),
    (1, Stakes(), (BLACK, 3)),
    (11, Stakes(Cube(4, WHITE), beavers=True), (WHITE, 4)),
    (1, Stakes(Cube()), (WHITE, 1)),
    (4, Stakes(Cube(2, WHITE), 3, 0, 1), None),
    (4, Stakes(Cube(), 3), (BLACK, 1)),
    (8, Stakes(), (BLACK, 2)),
]


def restore(name, place):
    """Lay a fixture's rows in an empty database, with the tables of the version that wrote it."""
    script = (FIXTURES / name).read_text(encoding="utf-8")
    if isinstance(place, Path):
        place.mkdir()
        with closing(sqlite3.connect(place / FILE_NAME)) as connection:
            connection.executescript(script)
        return
    source = create_engine("sqlite://")
    target = create_engine(make_url(place).set(drivername="postgresql+psycopg"), poolclass=NullPool)
    with source.connect() as dump, target.begin() as connection:
        dump.connection.driver_connection.executescript(script)
        connection.exec_driver_sql("SET TIME ZONE 'UTC'")
        schema.migrate(connection, dump.exec_driver_sql("SELECT * FROM alembic_version").scalar())
        tables = MetaData()
        tables.reflect(dump)
        for table in tables.sorted_tables:
            rows = dump.execute(select(table)).mappings().all()
            if rows and table.name != "alembic_version":
                for column in table.c:
                    if isinstance(column.type, JSON):
                        column.type = JSON(none_as_null=True)
                connection.execute(insert(table), rows)


@contextmanager
def opened(name, place, engine):
    restore(name, place)
    with open_services(place, engine, clock=lambda: THAT_EVENING) as services:
        yield services


@pytest.fixture
def version_5(place, engine):
    with opened("version_5.sql", place, engine) as services:
        yield services


def pages_of(saved):
    """The addresses that show what a backup holds."""
    paths = [
        "/review",
        "/learn",
        "/train",
        *(f"/mistakes/{card['name']}" for card in saved["cards"]),
    ]
    paths += [f"/games/{game['id']}{page}" for game in saved["games"] for page in ("", "/dice")]
    return paths + [f"/games/{review['game_id']}/review" for review in saved["reviews"]]


def assert_holds_the_sample(services, learner, removed_a_card=False):
    """Once its verdicts have been made again, by today's engine."""
    finish_jobs(services)
    tables = [Sitting(services, g.id, learner).game for g in listed_games(services, learner)]
    assert [
        (record.seq, game.stakes, game.result and (game.result.winner, game.result.points))
        for record in (table.record for table in tables)
        for game in [record.game]
    ] == VERSION_5_GAMES
    imported, coached = tables[2], tables[-1]
    assert [dict(game.seats) for game in tables] == [
        {WHITE: Seat(learner, name="Zoë" if seat.name else None), BLACK: seat}
        for seat in (
            Seat(level=1),
            Seat(level=1),
            Seat(name="Ann"),
            Seat(level=1),
            Seat(learner),
            Seat(learner),
            Seat(level=5),
        )
    ]
    assert [game for game in tables if game.is_imported] == [imported]
    assert (coached.hinted, coached.verdicts[2].grade) == ({4}, "blunder")
    by_idea = reviewed(services, coached.id, learner).tallies[WHITE].by_idea
    assert by_idea == {BROKEN: pytest.approx(0.2, abs=0.005)}
    assert all(throw.matches for throw in services.fairness.audit(learner, coached.id).throws)
    assert reviewed(services, tables[1].id, learner)
    counts = services.mistakes.counts(learner)
    lessons = [
        taught().get(idea, idea) for idea, (_, total) in counts.items() for _ in range(total)
    ]
    assert (lessons.count("points"), counts[BROKEN][1]) == (1, 1)
    assert lessons.count("the-cube") == 2 - removed_a_card
    assert services.course.progress(learner).attempts == {"book": [("31", False), ("31", True)]}
    assert services.learners.settings(learner).home == "left"


def test_the_present_version_has_a_fixture_with_rows_in_every_table():
    dump = (FIXTURES / f"version_{LATEST}.sql").read_text(encoding="utf-8")
    assert [table for table in metadata.tables if f'INSERT INTO "{table}"' not in dump] == []


def test_version_5_opens_whole(version_5):
    assert_holds_the_sample(version_5, PERSONAL)
    assert version_5.mistakes.counts(PERSONAL)[BROKEN] == (0, 1)


@pytest.mark.parametrize("version", [11, LATEST])
def test_a_later_version_opens_whole_from_its_database_and_its_backup(new_place, engine, version):
    with opened(f"version_{version}.sql", new_place(), engine) as services:
        assert_holds_the_sample(services, PERSONAL, removed_a_card=version >= 12)
    with open_services(new_place(), engine) as services:
        services.imports.add(PERSONAL, BytesIO((FIXTURES / f"version_{version}.json").read_bytes()))
        assert_holds_the_sample(services, PERSONAL, removed_a_card=version >= 12)


def test_version_11_keeps_its_rating_and_its_day(new_place, engine):
    backup = json.loads((FIXTURES / "version_11.json").read_bytes())
    with opened("version_11.sql", new_place(), engine) as services:
        kept = json.loads(services.backups.write(PERSONAL))
        assert services.puzzles.record(PERSONAL).rating.value > 1000
    assert (len(backup["puzzle_attempts"]), len(backup["days"])) == (2, 1)
    assert (kept["puzzle_attempts"], kept["days"]) == (backup["puzzle_attempts"], backup["days"])


def test_version_11_gives_a_notes_date_to_its_star_and_its_text(new_place, engine):
    backup = json.loads((FIXTURES / "version_11_studied.json").read_bytes())
    with opened("version_11_studied.sql", new_place(), engine) as services:
        kept = json.loads(services.backups.write(PERSONAL))["card_notes"]
    assert backup["card_notes"]
    for old, new in zip(backup["card_notes"], kept, strict=True):
        moment = old.pop("changed_at")
        dates = {"starred_at": old["is_starred"] * moment, "noted_at": bool(old["note"]) * moment}
        assert new == old | dates


def test_version_11_keeps_what_friends_had_under_way(new_place, engine):
    with opened("version_11.sql", new_place(), engine) as services:
        ann, bo = (services.access.learner(letter * 64) for letter in "de")
        yours, theirs, invitations = services.friends.going(ann)
        offers = [viewed.game.offer and viewed.game.offer.level for viewed in yours]
        assert (set(offers), theirs, len(invitations)) == ({None, 1}, [], 1)
        assert {viewed.viewer.opponent.name for viewed in yours} == {"Bø"}
        finish_jobs(services)
        assert [game.winner for game in listed_games(services, bo)].count(WHITE) == 1
    with open_services(new_place(), engine) as services:
        services.imports.add(PERSONAL, BytesIO((FIXTURES / "version_11_friend.json").read_bytes()))
        games = listed_games(services)
        assert [(game.viewer.side, game.viewer.opponent.name) for game in games] == [
            (BLACK, "Ann")
        ] * 3


@pytest.mark.parametrize("backend", ["sqlite"])
def test_logs_are_laid_out_by_game_with_their_damage_and_without_stray_rows(place):
    def rows():
        with closing(sqlite3.connect(place / FILE_NAME)) as connection:
            tables = (connection.execute(f"SELECT {logs[name]} FROM {name}") for name in logs)
            return [list(table) for table in tables]

    logs = {"actions": "*", "verdicts": "game_id, seq, verdict"}
    restore("version_5.sql", place)
    with closing(sqlite3.connect(place / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE actions SET action = x'ff' WHERE seq = 1")
    before = rows()
    with closing(sqlite3.connect(place / FILE_NAME)) as connection, connection:
        connection.execute("INSERT INTO actions VALUES ('of no game', 0, '[]')")
    Database(place).close()
    assert rows() == [sorted(table) for table in before] != before


def test_version_5_still_knows_its_club_member(version_5):
    member = version_5.access.learner("a" * 64)
    assert member != PERSONAL
    assert version_5.access.offer("b" * 64, member).is_own
    assert_holds_the_sample(version_5, member)


def test_version_5_plays_on_with_the_same_dice(version_5):
    game = last_played(version_5)
    Sitting(version_5, game).move([(8, 3), (6, 1)])
    assert str(Sitting(version_5, game).let_computer_play().turns[1].roll) == "6-5"


def test_every_page_of_version_5_opens(version_5):
    paths = pages_of(json.loads(version_5.backups.write(PERSONAL)))
    with TestClient(create_app(version_5), base_url="http://localhost") as client:
        assert [path for path in paths if client.get(path).status_code != 200] == []


def test_a_backup_of_version_5_loads_whole(services):
    services.imports.add(PERSONAL, BytesIO((FIXTURES / "version_5.json").read_bytes()))
    assert_holds_the_sample(services, PERSONAL)


def test_a_game_stored_before_the_cube_opens_and_plays_on(place, engine):
    with opened("before_the_cube.sql", place, engine) as services:
        game = last_played(services)
        table = Sitting(services, game).game
        assert table.record.game.stakes == Stakes()
        assert table.verdicts[table.record.turns[0].scored.seq].grade == "blunder"
        Sitting(services, game).move([(13, 5), (13, 2)])
        assert len(Sitting(services, game).let_computer_play().turns) == 4
