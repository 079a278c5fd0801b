"""Whichever order backups are loaded in, the later progress is kept."""

import json
from contextlib import ExitStack
from io import BytesIO
from itertools import pairwise

import pytest

from goldpoint.rules.position import START, Side
from goldpoint.services.errors import StorageError
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.review.reviewer import Reviewer
from goldpoint.services.review.summary import Summary
from goldpoint.services.training.questions import Question
from goldpoint.services.transfer import backups
from goldpoint.services.wiring import open_services
from goldpoint.store.database import Database
from goldpoint.store.play import logs
from harness.backups import SAMPLES, changed, load, saved, write_multiplied
from harness.games import Sitting
from harness.history import damaged_games, listed_games
from harness.loop import awaited
from harness.site import Clock, finish_jobs, reviewed, set_up
from tests.services.review.test_reviews import BEST, BLUNDER, MATCH, finished


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def new_site(new_place, engine, clock):
    with ExitStack() as stack:
        yield lambda: stack.enter_context(open_services(new_place(), engine, clock=clock))


def progress_in(backup):
    """All but what differs between two sites that hold the same."""
    games = [game | {"resealed_at": 0} for game in backup["games"]]
    attempts = [row | {"id": 0} for row in backup["attempts"]]
    return backup | {"games": games, "attempts": attempts}


def test_the_later_of_two_backups_wins_in_either_order(new_site, clock):
    home = new_site()
    reviewed(home, finished(home, BLUNDER))
    going = Sitting(home, set_up(home, START, "31", mode="two_players"))
    card = home.mistakes.soonest(PERSONAL)[0]
    home.learners.change_settings(PERSONAL, {"home": "left", "sound": False})
    for moves in (BEST, BLUNDER):
        awaited(home.course.answer(PERSONAL, "book", "31", moves, None))
    written = [saved(home)]
    for theme, moves in (("dark", BEST), ("light", BLUNDER)):
        awaited(home.mistakes.answer(PERSONAL, card, moves, None))
        awaited(home.course.answer(PERSONAL, "book", "31", BEST, None))
        home.learners.change_settings(PERSONAL, {"home": "right", "theme": theme})
        if theme == "dark":
            going.hint()
            going.move(BEST)
            going.verdict(0)
        else:
            going.resign()
            reviewed(home, going.id)
        written.append(saved(home))
        clock.days_ahead += 5
    assert len({backup["cards"][0]["due_at"] for backup in written}) == 3
    for order in ((0, 1, 2), (2, 1, 0), (1, 2, 0, 2)):
        away = new_site()
        for number in order:
            load(away, written[number])
        assert progress_in(saved(away)) == progress_in(written[-1])


def logs_by_match(site):
    """List each match as the logs of its games."""
    backup, matches = saved(site), {}
    for game in backup["games"]:
        log = [row["action"] for row in backup["actions"] if row["game_id"] == game["id"]]
        matches.setdefault(game["match_id"], []).append(json.dumps(log))
    return sorted(matches.values())


def played_apart(sites, plays):
    """Start one game, copy it to every site, and make a different play at each."""
    game = set_up(sites[0], START, "31", mode="two_players")
    start = saved(sites[0])
    for site, moves in zip(sites, plays, strict=True):
        load(site, start)
        Sitting(site, game).move(moves)
    return game


def test_a_game_that_was_played_on_in_three_ways_is_kept_once_in_each(new_site):
    sites = home, away, third = new_site(), new_site(), new_site()
    game = played_apart(sites, (BEST, BLUNDER, [(13, 3), (10, 1)]))
    earlier = saved(away)
    Sitting(away, game).resign()
    reviewed(away, game)
    every = sorted(match for site in sites for match in logs_by_match(site))
    written = (earlier, earlier, saved(away), saved(third), saved(away), earlier)
    assert [load(home, backup) for backup in written] == [1, 0, 1, 1, 0, 0]
    assert logs_by_match(home) == every
    assert [load(away, saved(home)), load(home, saved(away))] == [2, 0]
    assert logs_by_match(away) == logs_by_match(home) == every


def test_the_games_after_one_that_was_played_differently_stay_with_it(new_site):
    sites = home, away = new_site(), new_site()
    game = played_apart(sites, (BEST, BLUNDER))
    Sitting(away, game).resign()
    backup = saved(away)
    backup["games"].append(backup["games"][0] | {"id": "next", "number": 2, "seed": None})
    load(away, backup)
    both = sorted(logs_by_match(home) + logs_by_match(away))
    assert [load(home, backup) for _ in range(2)] == [2, 0]
    assert logs_by_match(home) == both


def notes_in(site):
    return [(row["is_starred"], row["note"]) for row in saved(site)["card_notes"]]


@pytest.mark.parametrize(
    ("earlier", "later", "kept"),
    [
        ((None, "Mine"), (True, None), (True, "Mine")),
        ((None, "Mine"), (True, "First"), (True, "Mine")),
        ((True, None), (None, "Mine"), (True, "Mine")),
        ((None, "Mine"), (None, "Better"), (False, "Better")),
        ((None, "Mine"), (None, ""), (False, "")),
    ],
)
def test_a_star_and_a_note_each_go_by_their_own_last_change(new_site, earlier, later, kept):
    home, away = new_site(), new_site()
    reviewed(home, finished(home, BLUNDER))
    card = home.mistakes.soonest(PERSONAL)[0]
    home.card_browser.annotate(PERSONAL, card, None, "First")
    load(away, saved(home))
    home.card_browser.annotate(PERSONAL, card, *earlier)
    away.card_browser.annotate(PERSONAL, card, *later)
    from_home, from_away = saved(home), saved(away)
    load(home, from_away)
    load(away, from_home)
    assert notes_in(home) == notes_in(away) == [kept]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_later_star_in_a_version_6_backup_leaves_a_note(new_site, order):
    site, name = new_site(), SAMPLES[6]["cards"][0]["name"]
    rows = [
        {"name": name, "is_starred": False, "note": "Mine", "changed_at": 1},
        {"name": name, "is_starred": True, "note": "", "changed_at": 2},
    ]
    for number in order:
        load(site, SAMPLES[6] | {"card_notes": [rows[number]]})
    assert notes_in(site) == [(True, "Mine")]


@pytest.mark.parametrize(
    ("order", "kept"),
    [
        ((0, 1, 0, 1), "Old\n\nRewritten"),
        ((1, 0, 1), "Rewritten\n\nOld"),
        ((1, 2, 1), "Rewritten!"),
    ],
)
def test_a_saved_position_keeps_the_text_of_every_backup_once(new_site, order, kept):
    home, away, written = new_site(), new_site(), []
    collection = home.collections.create(PERSONAL, "Openings")
    for note in ("Old", "Rewritten", "Rewritten!"):
        home.collections.save(PERSONAL, collection, Question("4HPwATDgc/ABMA", "31"), note)
        written.append(saved(home))
    for number in order:
        load(away, written[number])
    assert [row["note"] for row in saved(away)["saved_positions"]] == [kept]


def test_of_version_1_backups_the_one_played_later_has_the_settings(new_site):
    earlier = SAMPLES[1]
    later = changed(earlier, ("games", 0, "played_at"), "2026-02-01T00:00:00")
    later["settings"]["theme"] = "light"
    for order in ((earlier, later), (later, earlier)):
        site = new_site()
        site.learners.change_settings(PERSONAL, {"home": "right"})
        for backup in order:
            load(site, backup)
        assert saved(site)["settings"] == {"home": "right", "theme": "light"}


def test_closer_looks_and_hints_from_two_places_are_added_up_again(new_site):
    home = new_site()
    game = finished(home, BLUNDER)
    verdict = reviewed(home, game).decisions[0].verdict
    plain = saved(home)
    better = verdict.best_chances._replace(win=verdict.best_chances.win + 0.1)
    plays = [(verdict.best.moves, better, 9, True), (verdict.play.moves, verdict.chances, 9, False)]
    look = {
        "problem": plain["verdicts"][0]["problem"],
        "evaluator": "any",
        "depth": 9,
        "found_at": 1,
    }
    deeper = plain | {"closer_looks": [look | {"findings": {"plays": plays}}]}
    hinted = plain | {"hints": [{"game_id": game, "seq": 3}]}
    for order in ((deeper, hinted, plain), (hinted, deeper, plain)):
        site = new_site()
        assert [load(site, backup) for backup in order] == [1, 0, 0]
        finish_jobs(site)
        white, black = Summary.model_validate(saved(site)["reviews"][0]["summary"]).tallies.values()
        assert (white.loss, black.decisions) == (pytest.approx(verdict.loss + 0.2, abs=0.001), 0)
        assert saved(site)["verdicts"] == plain["verdicts"]


def test_a_hint_that_arrives_during_a_review_is_in_its_sums(new_site, monkeypatch):
    save, arriving = Reviewer._save, [3]

    def save_after_the_hint(reviewer, job, game, review):
        if arriving:
            with reviewer.database.writing() as connection:
                logs.add_hint(connection, game.id, arriving.pop())
        return save(reviewer, job, game, review)

    monkeypatch.setattr(Reviewer, "_save", save_after_the_hint)
    site = new_site()
    finished(site, BLUNDER)
    finish_jobs(site)
    _, black = Summary.model_validate(saved(site)["reviews"][0]["summary"]).tallies.values()
    assert black.decisions == 0


def listed(site):
    """Each game's number, learner and count of actions, once all are reviewed."""
    games = listed_games(site)
    assert all(reviewed(site, game.id) for game in games)
    assert len(games) == len(saved(site)["games"])
    names = [game.viewer.seats[Side.WHITE].name for game in games]
    lengths = [Sitting(site, game.id).record.seq for game in games]
    return sorted(zip((game.number for game in games), names, lengths, strict=True))


@pytest.mark.parametrize(
    "part",
    [MATCH[: MATCH.index(b"  2)")], MATCH[:15] + MATCH[MATCH.index(b" Game 2") :]],
    ids=["start", "end"],
)
def test_an_imported_match_that_was_completed_is_completed_by_its_backup(new_site, part):
    home, away = new_site(), new_site()
    home.imports.add(PERSONAL, BytesIO(part), Side.WHITE)
    listed(home)
    written = [saved(home)]
    home.imports.add(PERSONAL, BytesIO(MATCH), Side.WHITE)
    whole = listed(home)
    for backup in (*written, saved(home), *written):
        load(away, backup)
    assert listed(away) == whole


def test_a_game_from_before_a_change_of_sides_keeps_its_own_side(new_site):
    site = new_site()
    site.imports.add(PERSONAL, BytesIO(MATCH), Side.WHITE)
    before = saved(site)
    first, second = (game["id"] for game in before["games"])
    names, mark = site.players.lineup(PERSONAL, first)
    site.players.change(PERSONAL, first, names, Side.BLACK, mark)
    site.history.delete(PERSONAL, second)
    assert [load(site, before) for _ in range(2)] == [1, 0]
    assert [game[:2] for game in listed(site)] == [(1, "Bo"), (2, "Ann")]


def test_an_answer_given_while_the_clock_ran_ahead_loses_to_a_true_one(new_site, clock):
    home = new_site()
    reviewed(home, finished(home, BLUNDER))
    card, written = home.mistakes.soonest(PERSONAL)[0], []
    for clock.days_ahead in (400, 0):
        awaited(home.mistakes.answer(PERSONAL, card, BEST, None))
        written.append(saved(home))
    for order in (written, written[::-1]):
        site = new_site()
        for backup in order:
            load(site, backup)
        assert saved(site)["cards"] == written[1]["cards"] != written[0]["cards"]


def test_a_load_that_is_interrupted_anywhere_is_completed_by_another(new_site, monkeypatch):
    monkeypatch.setattr(backups, "ROWS_AT_A_TIME", 1)
    whole, broken = new_site(), new_site()
    for site in (whole, broken):
        site.jobs.close()
    load(whole, SAMPLES[6])
    writing, allowed = Database.writing, [0]

    def failing(database):
        allowed[0] -= 1
        if allowed[0] < 0:
            raise StorageError("unavailable.database_failed")
        return writing(database)

    counts = set()
    with monkeypatch.context() as patched:
        patched.setattr(Database, "writing", failing)
        for transactions in (1, 2, 3, 2, 1, 2, 2):
            # Each card is written first, in a transaction of its own.
            allowed[0] = len(SAMPLES[6]["cards"]) + transactions
            with pytest.raises(StorageError):
                load(broken, SAMPLES[6])
            assert damaged_games(broken) == []
            counts.add(len(listed_games(broken)))
    assert counts == {1, 3, 6, 7}
    load(broken, SAMPLES[6])
    assert progress_in(saved(broken)) == progress_in(saved(whole))


def test_others_write_between_the_pieces_of_a_download_and_of_a_load(new_site, monkeypatch):
    site, writing, games = new_site(), Database.writing, []
    site.jobs.close()

    def counting(database):
        games.append(len(saved(site)["games"]))
        return writing(database)

    with monkeypatch.context() as patched:
        patched.setattr(Database, "writing", counting)
        site.backups.load(PERSONAL, write_multiplied(SAMPLES[6], 5, BytesIO()))
    assert games[-1] == 35
    assert max(after - before for before, after in pairwise(games)) <= 12


def test_a_download_holds_no_connection_while_it_waits_for_its_reader(new_site):
    site = new_site()
    site.backups.load(PERSONAL, write_multiplied(SAMPLES[6], 2, BytesIO()))
    whole = len(list(site.backups.stream(PERSONAL)))
    # More of them than either database has connections.
    downloads = [site.backups.stream(PERSONAL) for _ in range(12)]
    assert len(list(zip(*downloads, strict=True))) == whole > 1
