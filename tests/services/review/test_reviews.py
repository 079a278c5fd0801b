import json
import math
from datetime import UTC, datetime, timedelta
from io import BytesIO

import pytest

from goldpoint.coach.ideas import taught
from goldpoint.formats.matches.match_file import read_match
from goldpoint.rules.errors import IllegalError, InvalidError
from goldpoint.rules.position import START, Side
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.transfer.backup_file import VERSION
from goldpoint.services.wiring import open_services
from goldpoint.words.catalogue import say
from harness.games import Sitting
from harness.history import last_played, listed_games
from harness.loop import awaited
from harness.refusals import refused
from harness.site import Clock, reviewed, set_up

WHITE, BLACK = Side
BLUNDER, BEST = [(24, 3), (21, 1)], [(8, 3), (6, 1)]
BROKEN = "five-point"
"""The principle that `BLUNDER` breaks."""
MATCH = b"""3 point match

 Game 1
 Ann : 0                          Bo : 0
  1) 31: 24/20                    66: 24/18 24/18 13/7 13/7
  2)  Doubles => 2                 Drops
      Wins 1 point

 Game 2
 Ann : 1                          Bo : 0
  1)                              42: 8/4 6/4
"""


def finished(services, moves, before=lambda game: None):
    """The id of a game of one turn each, which White then resigns."""
    game = set_up(services, then=["31", "66"])
    Sitting(services, game).roll()
    before(game)
    Sitting(services, game).move(moves)
    Sitting(services, game).let_computer_play()
    Sitting(services, game).resign()
    return game


def test_a_finished_game_is_reviewed_and_its_mistake_becomes_one_card(services):
    reviews = [reviewed(services, finished(services, BLUNDER)) for _ in range(2)]
    white, black = reviews[0].tallies.values()
    assert (white.decisions, white.mistakes, black.rating) == (1, 1, 0)
    assert white.rating == pytest.approx(500 * white.by_idea[BROKEN], abs=0.1)
    assert black.luck > 0.1
    assert services.mistakes.counts(PERSONAL) == {BROKEN: (1, 1)}
    assert services.history.progress(PERSONAL)[0].weakest == BROKEN


def test_neither_a_hint_nor_a_second_try_flatters_the_rating(services):
    def hint(game):
        Sitting(services, game).hint()

    def first_try(game):
        Sitting(services, game).move(BLUNDER)
        Sitting(services, game).verdict(1)
        Sitting(services, game).retry()

    assert reviewed(services, finished(services, BEST, hint)).tallies[WHITE].rating is None
    assert reviewed(services, finished(services, BEST, first_try)).tallies[WHITE].mistakes == 1


def test_a_game_in_progress_is_not_reviewed(services):
    with pytest.raises(IllegalError):
        services.reviews.open(PERSONAL, set_up(services, START, "31"))


def test_a_card_comes_back_sooner_when_missed(place, engine):
    clock = Clock()
    with open_services(place, engine, clock=clock) as services:
        reviewed(services, finished(services, BLUNDER))
        name, waits = services.mistakes.soonest(PERSONAL)[0], []
        for moves in (BEST, BEST, BLUNDER):
            for _ in range(2):
                awaited(services.mistakes.answer(PERSONAL, name, moves, None))
            waits.append(services.mistakes.soonest(PERSONAL)[1])
            clock.days_ahead += waits[-1] + 0.01
        assert services.mistakes.soonest(PERSONAL, "race") is None
    assert 1 < waits[0] < waits[1] > waits[2]


def test_a_card_answered_an_hour_earlier_each_day_is_put_off_by_calendar_days(new_place, engine):
    def waits(hours_earlier):
        now, found = [datetime(2026, 3, 1, 20, tzinfo=UTC)], []
        with open_services(new_place(), engine, clock=lambda: now[0]) as services:
            reviewed(services, finished(services, BLUNDER))
            name = services.mistakes.soonest(PERSONAL)[0]
            for moves in (BLUNDER, BEST, BEST, BEST):
                awaited(services.mistakes.answer(PERSONAL, name, moves, None))
                found.append(math.ceil(services.mistakes.soonest(PERSONAL)[1]))
                now[0] += timedelta(days=found[-1], hours=-hours_earlier)
        return found

    earlier = waits(hours_earlier=1)
    assert earlier == waits(hours_earlier=0) == sorted(set(earlier))


@pytest.mark.parametrize(
    ("side", "mistakes"), [(WHITE, {"points", "the-cube"}), (BLACK, {"the-cube"})]
)
def test_an_import_is_seen_from_the_learners_side_and_is_made_once(services, side, mistakes):
    for data in (MATCH, MATCH.replace(b"\n", b"\r\n").lower()):
        services.imports.add(PERSONAL, BytesIO(data), side)
    games = listed_games(services)
    assert len(games) == 2
    for game in games:
        reviewed(services, game.id)
    first = listed_games(services)[1]
    assert (first.winner, first.viewer.seats[WHITE].name) == (
        (WHITE, "Ann") if side is WHITE else (BLACK, "Bo")
    )
    assert {taught().get(idea, idea) for idea in services.mistakes.counts(PERSONAL)} == mistakes
    assert last_played(services) is None
    with refused(IllegalError, "imported"):
        Sitting(services, games[0].id).resign()


def test_a_game_played_here_is_exported_and_read_back(services):
    game = finished(services, BEST)
    (back,) = read_match(services.exports.as_mat(PERSONAL, game, True).encode()).games
    record = Sitting(services, game).record
    assert [turn.play.result for turn in back.record.turns] == [t.play.result for t in record.turns]
    assert back.winner is BLACK


def test_deleting_a_game_keeps_its_cards(services):
    game = finished(services, BLUNDER)
    reviewed(services, game)
    services.history.delete(PERSONAL, game)
    assert listed_games(services) == []
    assert services.mistakes.counts(PERSONAL)


def test_a_card_can_be_removed(client, services):
    reviewed(services, finished(services, BLUNDER))
    page = client.get("/mistakes?idea=points")
    address = f"{page.url.path}/remove?idea=points"
    assert f'action="{address}"' in page.text
    assert client.post(address).url.path == "/mistakes"
    assert services.mistakes.counts(PERSONAL) == {}
    assert client.post(address).status_code == 404


@pytest.fixture
def backup(services):
    reviewed(services, finished(services, BLUNDER))
    Sitting(services, set_up(services, START, then=["65"])).roll()
    services.learners.change_settings(PERSONAL, {"home": "left"})
    awaited(services.course.answer(PERSONAL, "book", "31", BEST, None))
    return services.backups.write(PERSONAL)


def test_a_backup_loads_whole_and_once_without_the_seeds_of_unfinished_games(
    backup, new_place, engine
):
    written = json.loads(backup)
    assert sorted(game["seed"] is None for game in written["games"]) == [False, True]
    with open_services(new_place(), engine) as fresh:
        assert [fresh.backups.load(PERSONAL, BytesIO(backup)) for _ in range(2)] == [2, 0]
        again = json.loads(fresh.backups.write(PERSONAL))
        game = last_played(fresh)
        Sitting(fresh, game).move([(24, 6), (18, 5)])
        Sitting(fresh, game).let_computer_play()
        Sitting(fresh, game).resign()
        audit = fresh.fairness.audit(PERSONAL, game)
    assert (audit.unchecked, [throw.matches for throw in audit.throws]) == (1, [True])
    for game in again["games"]:
        game["resealed_at"] = 0
    assert again == written


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b'"move",[24,3]', b'"move",[23,3]'),
        lambda data: data.replace(b'"cards"', b'"carts"'),
        lambda data: data.replace(b'backup": %d' % VERSION, b'backup": %d' % (VERSION + 1)),
        lambda data: data.replace(b'"left"', b"7"),
    ],
)
def test_a_damaged_backup_adds_nothing(backup, new_place, engine, damage):
    with open_services(new_place(), engine) as fresh:
        empty = fresh.backups.write(PERSONAL)
        with refused(InvalidError, "backup"):
            fresh.backups.load(PERSONAL, BytesIO(damage(backup)))
        assert fresh.backups.write(PERSONAL) == empty


def test_a_first_try_counts_even_if_the_second_is_never_made(services):
    game = set_up(services, START, "31")
    Sitting(services, game).move(BLUNDER)
    Sitting(services, game).verdict(0)
    Sitting(services, game).retry()
    Sitting(services, game).resign()
    assert reviewed(services, game).tallies[WHITE].mistakes == 1


def test_a_later_backup_brings_a_game_up_to_date(services, new_place, engine):
    game = set_up(services, START, "31")
    services.imports.add(PERSONAL, BytesIO(MATCH), WHITE)
    earlier = services.backups.write(PERSONAL)
    Sitting(services, game).resign()
    with open_services(new_place(), engine) as fresh:
        fresh.imports.add(PERSONAL, BytesIO(MATCH), WHITE)
        backups = (earlier, services.backups.write(PERSONAL), earlier)
        assert [fresh.backups.load(PERSONAL, BytesIO(each)) for each in backups] == [1, 1, 0]
        assert Sitting(fresh, game).game.is_finished


def test_deleting_a_middle_game_spoils_neither_the_match_nor_its_backup(services):
    games = [set_up(services, stakes="match")]
    for _ in range(2):
        Sitting(services, games[-1]).resign()
        games.append(services.matches.play_again(PERSONAL, games[-1]))
    saved = services.backups.write(PERSONAL)
    services.history.delete(PERSONAL, games[1])
    assert services.matches.play_again(PERSONAL, games[0]) == games[2]

    services.history.delete(PERSONAL, games[2])
    following = Sitting(services, services.matches.play_again(PERSONAL, games[0]))
    following.roll()
    following.settled()
    assert services.backups.load(PERSONAL, BytesIO(saved)) == 2
    assert len(listed_games(services)) == 4


def test_an_import_is_known_from_its_export_and_can_be_made_whole_again(services):
    services.imports.add(PERSONAL, BytesIO(MATCH), BLACK)
    game = listed_games(services)[0].id
    exported = services.exports.as_mat(PERSONAL, game, True)
    assert "already" in say(*services.imports.add(PERSONAL, BytesIO(exported.encode())).messages)
    services.history.delete(PERSONAL, game)
    services.imports.add(PERSONAL, BytesIO(MATCH), BLACK)
    assert len(listed_games(services)) == 2
