"""A game is dated by the learner's own day, and an imported one by its file."""

from datetime import UTC, datetime
from io import BytesIO

import pytest

from goldpoint.rules.position import Side
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.options import NewMatch
from goldpoint.services.review.past_matches import MatchFilter
from goldpoint.services.wiring import open_services
from harness.games import Sitting
from tests.services.review.test_reviews import MATCH

NOW = datetime(2026, 3, 10, 10, 30, tzinfo=UTC)
DAYS = [(-11 * 60, 9), (0, 10), (14 * 60, 11)]
"""Each offset from UTC, with its day of March at `NOW`."""


@pytest.fixture
def services(place, engine):
    with open_services(place, engine, clock=lambda: NOW) as opened:
        yield opened


def assert_dated(client, services, game_id, day):
    match_id = Sitting(services, game_id).game.match_id
    for page in ("/review", f"/matches/{match_id}"):
        assert f"{day} Mar 2026" in client.get(page).text
    for file in ("game.mat", "match.mat"):
        assert f'"2026.03.{day:02}"' in client.get(f"/games/{game_id}/{file}").text


def import_match(services, tags=""):
    services.imports.add(PERSONAL, BytesIO(tags.encode() + MATCH), Side.WHITE)
    return services.past_matches.page(PERSONAL, MatchFilter(), 0).matches[0].last.id


@pytest.mark.parametrize(("offset", "day"), DAYS)
def test_a_game_played_here_has_the_learners_date(client, services, offset, day):
    services.learners.note_utc_offset(PERSONAL, offset)
    assert_dated(client, services, services.matches.start(PERSONAL, NewMatch()), day)


@pytest.mark.parametrize(("offset", "day"), DAYS)
def test_a_file_with_no_date_has_the_day_on_which_it_came(client, services, offset, day):
    services.learners.note_utc_offset(PERSONAL, offset)
    assert_dated(client, services, import_match(services), day)


@pytest.mark.parametrize("day", [4, 10])
@pytest.mark.parametrize("offset", [-11 * 60, 14 * 60])
def test_a_files_date_is_the_same_in_every_zone(client, services, offset, day):
    services.learners.note_utc_offset(PERSONAL, offset)
    game_id = import_match(services, f'; [EventDate "2026.03.{day:02}"]\n')
    assert_dated(client, services, game_id, day)
