import re
from datetime import date
from io import BytesIO

import pytest
from sqlalchemy import update

from goldpoint.formats.matches.mat_writer import format_mat
from goldpoint.formats.matches.match_file import read_match
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.transfer.colours import turned
from goldpoint.store.tables import games
from goldpoint.words.catalogue import say
from harness.history import listed_games
from harness.matches import SAMPLES, random_match, typed, xg_file, xg_records, zipped
from tests.services.review.test_reviews import BEST, MATCH, finished

WHITE, BLACK = Side
ALREADY = "You have this match already."
GAMES = random_match(2, Stakes(Cube(), 25), most_games=3)


@pytest.fixture(autouse=True)
def unreviewed(services):
    services.jobs.close()


def mat(records, names=("Ann", "Bo")):
    return format_mat(names, records).encode()


def add(services, data, sides=None):
    return " ".join(map(say, services.imports.add(PERSONAL, BytesIO(data), sides).messages))


def stored(services):
    """The games of the latest match, in order."""
    exported = services.exports.as_mat(PERSONAL, listed_games(services)[0].id, True)
    return [game.record for game in read_match(exported.encode()).games]


def cut_short(record, actions):
    return Record.of(record.start, record.actions[:actions])


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("data", [MATCH, mat(GAMES)], ids=["short", "long"])
def test_each_exported_game_of_an_imported_match_is_recognised(services, data, side):
    add(services, data, side)
    for game in listed_games(services):
        assert add(services, services.exports.as_mat(PERSONAL, game.id, False).encode()) == ALREADY


def test_a_game_played_here_is_recognised(services):
    game = finished(services, BEST)
    assert add(services, services.exports.as_mat(PERSONAL, game, False).encode(), WHITE) == ALREADY
    assert len(listed_games(services)) == 1


def test_a_match_is_recognised_in_another_format_with_other_names_and_columns(services):
    add(services, mat(GAMES), WHITE)
    assert add(services, xg_file(xg_records(("B", "A"), list(map(turned, GAMES))))) == ALREADY


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize(
    ("part", "count"),
    [
        (GAMES[:1], "Two games"),
        (GAMES[2:], "Two games"),
        ([GAMES[0], GAMES[2]], "One game"),
        ([*GAMES[:2], cut_short(GAMES[2], 6)], "One game"),
        ([cut_short(GAMES[0], 4)], "Three games"),
    ],
)
def test_a_longer_copy_completes_a_match_without_asking_again(services, part, count, side):
    add(services, mat(part), side)
    whole = {
        game.id
        for game, record in zip(listed_games(services)[::-1], part, strict=True)
        if record in GAMES
    }
    assert add(services, mat(GAMES)) == f"{count} imported."
    assert stored(services) == (GAMES if side is WHITE else list(map(turned, GAMES)))
    assert sorted(game.number for game in listed_games(services)) == [1, 2, 3]
    assert whole <= {game.id for game in listed_games(services)}
    assert add(services, mat(part)) == add(services, mat(GAMES)) == ALREADY


def test_a_game_that_differs_keeps_the_learners_copy(services):
    add(services, mat(GAMES[:2]), WHITE)
    other = random_match(9, GAMES[1].start.stakes, most_games=1)
    assert "Game 2 differs from your copy" in add(services, mat([GAMES[0], *other]))
    assert stored(services) == GAMES[:2]


def test_a_short_game_that_recurs_by_chance_is_another_match(services):
    add(services, MATCH, WHITE)
    first_game = MATCH.partition(b" Game 2")[0]
    assert add(services, first_game.replace(b"Bo ", b"Cy "), WHITE) == "One game imported."
    rematch = MATCH.replace(b"42: 8/4 6/4", b"61: 13/7 8/7")
    assert add(services, rematch, WHITE).endswith("imported.")
    assert add(services, rematch) == ALREADY


def test_a_zip_is_asked_about_once_and_its_matches_are_taken_as_told(services):
    add(services, MATCH.replace(b"Ann", b"Eve"), WHITE)
    long = typed("31: 8/5 6/5", length=31)
    data = zipped(
        {
            "a": MATCH.replace(b"Ann", b"Eve"),
            "b": mat(GAMES),
            "c": mat(GAMES),
            "d": typed("31: 8/5 6/5"),
            "e": long,
        }
    )
    assert list(services.imports.add(PERSONAL, BytesIO(data)).unasked) == [1, 2, 3]
    assert len(listed_games(services)) == 2
    said = add(services, data, {1: BLACK, 2: BLACK})
    assert said.startswith(
        "One match imported. You have two of these matches already. One match is left out. "
    )
    assert "31" in said
    assert stored(services) == list(map(turned, GAMES))


def test_a_name_that_the_learner_has_chosen_before_is_not_asked_about(services):
    add(services, MATCH, WHITE)
    receipt = services.imports.add(PERSONAL, BytesIO(typed("31: 8/5 6/5").replace(b"Ann", b"ANN")))
    assert not receipt.unasked
    assert listed_games(services)[0].viewer.opponent.name == "Bo"


def test_a_match_is_listed_first_under_its_files_date(services):
    finished(services, BEST)
    add(services, b'; [EventDate "2019.03.04"]\n' + MATCH, WHITE)
    today = services.history.clock().date()
    days = [game.played_at.date() for game in listed_games(services)]
    assert days == [date(2019, 3, 4), date(2019, 3, 4), today]
    assert '"2019.03.04"' in services.exports.as_mat(PERSONAL, listed_games(services)[0].id, False)
    add(services, typed("31: 8/5 6/5", tags=['EventDate "2999.01.01"']), WHITE)
    assert listed_games(services)[0].played_at.date() == today


def test_a_beaver_in_a_later_game_can_be_read_back(services):
    first = typed("31: 8/5 6/5", "| Wins 1 point", length=0).replace(b"Ann", b"Edda")
    later = re.sub(rb"0 point match|Noor : 0", b"", (SAMPLES / "raccoon.mat").read_bytes())
    add(services, first + later, WHITE)
    assert stored(services)[1].game.result.points == 8


def test_importing_a_match_again_replaces_what_is_damaged_of_it(services):
    add(services, mat(GAMES), WHITE)
    spoiled = listed_games(services)[1].id
    with services.imports.database.writing() as connection:
        connection.execute(update(games).filter_by(id=spoiled).values(start="x"))
    assert add(services, mat(GAMES)) == "One game imported."
    services.history.delete(PERSONAL, spoiled)
    assert stored(services) == GAMES


def test_a_note_on_one_of_several_matches_says_which(services):
    data = zipped({"a": MATCH, "b": (SAMPLES / "contradict.mat").read_bytes()})
    assert "Edda against Noor: Line 17: " in add(services, data, WHITE)
