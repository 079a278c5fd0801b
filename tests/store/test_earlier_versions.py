"""What earlier versions stored must keep opening. The fixtures are never written again."""

import json
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from goldpoint.rules.position import Side
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from goldpoint.store.schema import LATEST
from goldpoint.store.sqlite import FILE_NAME
from goldpoint.store.tables import metadata
from goldpoint.web.app import create_app
from tests.support.site import reviewed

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


@contextmanager
def opened(name, folder, engine):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript((FIXTURES / name).read_text(encoding="utf-8"))
    with open_services(folder, engine, clock=lambda: THAT_EVENING) as services:
        yield services


@pytest.fixture
def version_5(tmp_path, engine):
    with opened("version_5.sql", tmp_path, engine) as services:
        yield services


def pages_of(saved):
    """The addresses that show what a backup holds."""
    paths = ["/games", "/course", *(f"/mistakes/{card['name']}" for card in saved["cards"])]
    paths += [f"/games/{game['id']}{page}" for game in saved["games"] for page in ("", "/dice")]
    return paths + [f"/games/{review['game_id']}/review" for review in saved["reviews"]]


def assert_holds_version_5(services, learner):
    tables = [services.games.table(learner, g.id) for g in services.history.page(learner, 0)[0]]
    assert [
        (record.seq, game.stakes, game.result and (game.result.winner, game.result.points))
        for record in (table.record for table in tables)
        for game in [record.game]
    ] == VERSION_5_GAMES
    imported, coached = tables[2], tables[-1]
    assert imported.options.imported == ("Zoë", "Ann")
    assert (coached.hinted, coached.verdicts[2].grade) == ({4}, "blunder")
    assert services.reviews.review(coached).tallies[WHITE].by_idea == {"points": 0.1946}
    assert all(throw.matches for throw in services.fairness.audit(learner, coached.id).throws)
    assert reviewed(services, tables[1].id, learner)
    counts = services.mistakes.counts(learner)
    assert {idea: total for idea, (_, total) in counts.items()} == {"points": 1, "the-cube": 2}
    assert services.course.progress(learner).attempts == {"book": [("31", False), ("31", True)]}
    assert services.learners.settings(learner).home == "left"


def test_the_present_version_has_a_fixture_with_rows_in_every_table():
    dump = (FIXTURES / f"version_{LATEST}.sql").read_text(encoding="utf-8")
    assert [table for table in metadata.tables if f'INSERT INTO "{table}"' not in dump] == []


def test_version_5_opens_whole(version_5):
    assert_holds_version_5(version_5, PERSONAL)
    assert version_5.mistakes.counts(PERSONAL)["points"] == (0, 1)


def test_version_5_still_knows_its_club_member(version_5):
    member = version_5.access.learner("a" * 64)
    assert version_5.access.owner_of_link("b" * 64) == member != PERSONAL
    assert_holds_version_5(version_5, member)


def test_version_5_plays_on_with_the_same_dice(version_5):
    game = version_5.games.last_played(PERSONAL)
    version_5.games.move(PERSONAL, game, 2, [(8, 3), (6, 1)])
    assert str(version_5.games.let_computer_play(PERSONAL, game, 3).record.turns[1].roll) == "6-5"


def test_every_page_of_version_5_opens(version_5):
    paths = pages_of(json.loads(version_5.backups.write(PERSONAL)))
    with TestClient(create_app(version_5), base_url="http://localhost") as client:
        assert [path for path in paths if client.get(path).status_code != 200] == []


def test_a_backup_of_version_5_loads_whole(services):
    services.imports.add(PERSONAL, (FIXTURES / "version_5.json").read_bytes())
    assert_holds_version_5(services, PERSONAL)


def test_a_game_stored_before_the_cube_opens_and_plays_on(tmp_path, engine):
    with opened("before_the_cube.sql", tmp_path, engine) as services:
        game = services.games.last_played(PERSONAL)
        table = services.games.table(PERSONAL, game)
        assert table.record.game.stakes == Stakes()
        assert table.verdicts[table.record.turns[0].scored.seq].grade == "blunder"
        services.games.move(PERSONAL, game, 7, [(13, 5), (13, 2)])
        assert len(services.games.let_computer_play(PERSONAL, game, 8).record.turns) == 4
