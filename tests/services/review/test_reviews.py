import json
import threading

import pytest

from goldpoint.coach.review import Idea
from goldpoint.formats.matches.match_file import read_match
from goldpoint.rules.errors import IllegalError, InvalidError
from goldpoint.rules.position import START, Side
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from tests.support.site import Clock, reviewed, set_up

WHITE, BLACK = Side
BLUNDER, BEST = [(24, 3), (21, 1)], [(8, 3), (6, 1)]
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
    services.games.roll(PERSONAL, game, 0)
    before(game)
    seq = services.games.table(PERSONAL, game).record.seq
    services.games.move(PERSONAL, game, seq, moves)
    table = services.games.let_computer_play(PERSONAL, game, seq + 1)
    services.games.resign(PERSONAL, game, table.record.seq)
    return game


def test_a_finished_game_is_reviewed_and_its_mistake_becomes_one_card(services):
    reviews = [reviewed(services, finished(services, BLUNDER)) for _ in range(2)]
    white, black = reviews[0].tallies.values()
    assert (white.decisions, white.mistakes, black.rating) == (1, 1, 0)
    assert white.rating == pytest.approx(500 * white.by_idea["points"], abs=0.1)
    assert black.luck > 0.1
    assert services.mistakes.counts(PERSONAL) == {"points": (1, 1)}
    assert services.history.trend(PERSONAL).weakest is Idea.POINTS


def test_neither_a_hint_nor_a_second_try_flatters_the_rating(services):
    def hint(game):
        services.coaching.subject(services.games.table(PERSONAL, game), 1)

    def first_try(game):
        services.coaching.subject(services.games.move(PERSONAL, game, 1, BLUNDER), 1)
        services.games.take_back(PERSONAL, game, 2)

    assert reviewed(services, finished(services, BEST, hint)).tallies[WHITE].rating is None
    assert reviewed(services, finished(services, BEST, first_try)).tallies[WHITE].mistakes == 1


def test_a_game_in_progress_is_not_reviewed(services):
    with pytest.raises(IllegalError):
        services.reviews.request(services.games.table(PERSONAL, set_up(services, START, "31")))


class Held:
    """An engine that keeps the reviewing thread waiting, and answers every other at once."""

    def __init__(self, engine):
        self.engine, self.reached, self.released = engine, threading.Event(), threading.Event()
        self.cube, self.evaluate, self.rolls = engine.cube, engine.evaluate, engine.rolls

    def run(self, task):
        if threading.current_thread().name == "reviews":
            self.reached.set()
            self.released.wait(60)
        return self.engine.run(task)


def test_a_review_holds_up_no_live_game_and_goes_on_after_a_restart(place, engine):
    held = Held(engine)
    with open_services(place, held) as services:
        game = finished(services, BLUNDER)
        assert held.reached.wait(60)
        live = set_up(services, START, "42", turn=BLACK)
        assert services.games.let_computer_play(PERSONAL, live, 0).record.turns
        threading.Timer(0.3, held.released.set).start()
    with open_services(place, engine) as services:
        assert reviewed(services, game).tallies[WHITE].mistakes == 1


def test_a_card_comes_back_sooner_when_missed(place, engine):
    clock = Clock()
    with open_services(place, engine, clock=clock) as services:
        reviewed(services, finished(services, BLUNDER))
        name, waits = services.mistakes.soonest(PERSONAL)[0], []
        for moves in (BEST, BEST, BLUNDER):
            for _ in range(2):
                services.mistakes.answer(PERSONAL, name, moves, None)
            waits.append(services.mistakes.soonest(PERSONAL)[1])
            clock.days_ahead += waits[-1] + 0.01
        assert services.mistakes.soonest(PERSONAL, Idea.RACE) is None
    assert 1 < waits[0] < waits[1] > waits[2]


@pytest.mark.parametrize(
    ("side", "mistakes"), [(WHITE, {"points", "the-cube"}), (BLACK, {"the-cube"})]
)
def test_an_import_is_seen_from_the_learners_side_and_is_made_once(services, side, mistakes):
    for data in (MATCH, MATCH.replace(b"\n", b"\r\n").lower()):
        services.imports.add(PERSONAL, data, side)
    games, _ = services.history.page(PERSONAL, 0)
    assert len(games) == 2
    for game in games:
        reviewed(services, game.id)
    first = services.history.page(PERSONAL, 0)[0][1]
    assert (first.winner, first.options.imported[0]) == (
        (WHITE, "Ann") if side is WHITE else (BLACK, "Bo")
    )
    assert services.mistakes.counts(PERSONAL).keys() == mistakes
    assert services.games.last_played(PERSONAL) is None
    with pytest.raises(IllegalError, match="imported"):
        services.games.resign(PERSONAL, games[0].id, 2)


def test_a_game_played_here_is_exported_and_read_back(services):
    game = finished(services, BEST)
    (back,) = read_match(services.exports.as_mat(PERSONAL, game, True).encode()).games
    record = services.games.table(PERSONAL, game).record
    assert [turn.play.result for turn in back.record.turns] == [t.play.result for t in record.turns]
    assert back.winner is BLACK
    with pytest.raises(InvalidError):
        services.exports.as_mat(PERSONAL, set_up(services, START.flipped(), practice="hit"), False)


def test_deleting_a_game_keeps_its_cards(services):
    game = finished(services, BLUNDER)
    reviewed(services, game)
    services.history.delete(PERSONAL, game)
    assert services.history.page(PERSONAL, 0) == ([], False)
    assert services.mistakes.counts(PERSONAL)


@pytest.fixture
def backup(services):
    reviewed(services, finished(services, BLUNDER))
    services.games.roll(PERSONAL, set_up(services, START, then=["65"]), 0)
    services.learners.change_settings(PERSONAL, {"home": "left"})
    services.course.mark(PERSONAL, services.course.unit("book"), "31", BEST, None)
    return services.backups.write(PERSONAL)


def test_a_backup_loads_whole_and_once_without_the_seeds_of_unfinished_games(
    backup, new_place, engine
):
    written = json.loads(backup)
    assert sorted(game["seed"] is None for game in written["games"]) == [False, True]
    with open_services(new_place(), engine) as fresh:
        assert [fresh.backups.load(PERSONAL, backup) for _ in range(2)] == [2, 0]
        again = json.loads(fresh.backups.write(PERSONAL))
        game = fresh.games.last_played(PERSONAL)
        fresh.games.move(PERSONAL, game, 1, [(24, 6), (18, 5)])
        fresh.games.let_computer_play(PERSONAL, game, 2)
        fresh.games.resign(PERSONAL, game, 4)
        audit = fresh.fairness.audit(PERSONAL, game)
    assert (audit.unchecked, [throw.matches for throw in audit.throws]) == (1, [True])
    for game in again["games"]:
        game["resealed_at"] = 0
    assert again == written


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b'"move", [24, 3]', b'"move", [23, 3]'),
        lambda data: data.replace(b'"cards"', b'"carts"'),
        lambda data: data.replace(b'"goldpoint_backup": 1', b'"goldpoint_backup": 2'),
        lambda data: data.replace(b'"left"', b"7"),
    ],
)
def test_a_damaged_backup_adds_nothing(backup, new_place, engine, damage):
    with open_services(new_place(), engine) as fresh:
        empty = fresh.backups.write(PERSONAL)
        with pytest.raises(InvalidError, match="backup"):
            fresh.backups.load(PERSONAL, damage(backup))
        assert fresh.backups.write(PERSONAL) == empty


def test_a_first_try_counts_even_if_the_second_is_never_made(services):
    game = set_up(services, START, "31")
    services.coaching.subject(services.games.move(PERSONAL, game, 0, BLUNDER), 0)
    services.games.take_back(PERSONAL, game, 1)
    services.games.resign(PERSONAL, game, 2)
    assert reviewed(services, game).tallies[WHITE].mistakes == 1


def test_a_later_backup_brings_a_game_up_to_date(services, new_place, engine):
    game = set_up(services, START, "31")
    services.imports.add(PERSONAL, MATCH, WHITE)
    earlier = services.backups.write(PERSONAL)
    services.games.resign(PERSONAL, game, 0)
    with open_services(new_place(), engine) as fresh:
        fresh.imports.add(PERSONAL, MATCH, WHITE)
        backups = (earlier, services.backups.write(PERSONAL), earlier)
        assert [fresh.backups.load(PERSONAL, each) for each in backups] == [1, 1, 0]
        assert fresh.games.table(PERSONAL, game).is_finished


def test_deleting_a_middle_game_spoils_neither_the_match_nor_its_backup(services):
    games = [set_up(services, stakes="match")]
    for _ in range(2):
        services.games.resign(PERSONAL, games[-1], 0)
        games.append(services.games.play_again(PERSONAL, games[-1]))
    saved = services.backups.write(PERSONAL)
    services.history.delete(PERSONAL, games[1])
    assert services.games.play_again(PERSONAL, games[0]) == games[2]

    services.history.delete(PERSONAL, games[2])
    services.games.roll(PERSONAL, services.games.play_again(PERSONAL, games[0]), 0)
    assert services.backups.load(PERSONAL, saved) == 2
    assert len(services.history.page(PERSONAL, 0)[0]) == 4


def test_an_import_is_known_from_its_export_and_can_be_made_whole_again(services):
    services.imports.add(PERSONAL, MATCH, BLACK)
    game = services.history.page(PERSONAL, 0)[0][0].id
    exported = services.exports.as_mat(PERSONAL, game, True)
    assert "already" in services.imports.add(PERSONAL, exported.encode()).message
    services.history.delete(PERSONAL, game)
    services.imports.add(PERSONAL, MATCH, BLACK)
    assert len(services.history.page(PERSONAL, 0)[0]) == 2
