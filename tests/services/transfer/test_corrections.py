"""Importing a file again corrects a copy that an earlier release misread.

`misread/backup_6.json` is what that release made of the four files here, with a star and a note
on every card.
"""

from io import BytesIO
from pathlib import Path

import pytest

from goldpoint.formats.matches.match_file import read_match
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.position import NACKGAMMON, Side
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.review.past_matches import MatchFilter
from goldpoint.services.training.rows import LONGEST_NOTE
from goldpoint.words.catalogue import say
from harness.backups import load, saved
from harness.history import damaged_games, listed_games
from harness.matches import SAMPLES, typed, zipped
from harness.site import finish_jobs
from harness.verdicts import disagreements

MISREAD = Path(__file__).parent / "misread"
BACKUP = (MISREAD / "backup_6.json").read_bytes()
GALAXY, NACK = ((MISREAD / name).read_bytes() for name in ("galaxy.txt", "nackgammon.txt"))
FORFEITS = [(SAMPLES / name).read_bytes() for name in ("forfeit.mat", "galaxyforfeit.txt")]
EVERY_FILE = zipped({f"{n}.txt": data for n, data in enumerate([GALAXY, NACK, *FORFEITS])})
CORRECTED = "Your copy of one game had been misread. It is corrected, and will be reviewed again."
ALREADY = "You have this match already."

MATCH_TO_16, UNLIMITED = "cAkAAgAAAAAE", "cAkAAAAAAAAA"
OPENING, DOUBLE = "4HPwATDgc/ABMA:{} 3-1", "4HnwIGAzTvABAw:{} double"
"""The Galaxy game's cards. The first is a mistake under any rules, the second only in a match."""


@pytest.fixture
def services(services):
    load(services, BACKUP)
    return services


def add(services, data, sides=None):
    return " ".join(map(say, services.imports.add(PERSONAL, BytesIO(data), sides).messages))


def cards(services):
    """By question: whether each card is asked, its star and its note."""
    finish_jobs(services)
    backup = saved(services)
    notes = {row["name"]: (row["is_starred"], row["note"]) for row in backup["card_notes"]}
    return {
        row["question"]: (not row["is_cleared"], *notes.get(row["name"], (False, "")))
        for row in backup["cards"]
    }


def card_row(services, question):
    return next(row for row in saved(services)["cards"] if row["question"] == question)


def matches(services):
    return services.past_matches.page(PERSONAL, MatchFilter(), 0).matches


@pytest.mark.parametrize("is_remade", [False, True], ids=["at once", "once remade"])
@pytest.mark.full
def test_a_galaxy_game_gets_its_true_rules_and_its_cards_follow(services, is_remade):
    if is_remade:
        finish_jobs(services)
    ids = {game.id for game in listed_games(services)}
    schedule = card_row(services, OPENING.format(MATCH_TO_16))["schedule"]
    assert add(services, GALAXY).startswith(f"{CORRECTED} Backgammon Galaxy writes")
    found = cards(services)
    assert {game.id for game in listed_games(services)} == ids
    assert matches(services)[0].last.stakes == Stakes(Cube(), jacoby=True)
    assert found[OPENING.format(UNLIMITED)] == (True, True, f"On {OPENING.format(MATCH_TO_16)}")
    assert found[DOUBLE.format(UNLIMITED)] == (False, True, f"On {DOUBLE.format(MATCH_TO_16)}")
    assert not [question for question in found if MATCH_TO_16 in question]
    assert card_row(services, OPENING.format(UNLIMITED))["schedule"] == schedule
    assert disagreements(services, PERSONAL)[0] == []
    assert add(services, GALAXY) == ALREADY


def test_a_card_that_a_real_match_made_too_is_still_asked(services):
    add(services, typed("31: 24/20 | 66: 24/18(2) 13/7(2)", length=16), Side.WHITE)
    finish_jobs(services)
    add(services, GALAXY)
    found = cards(services)
    assert found[OPENING.format(MATCH_TO_16)] == found[OPENING.format(UNLIMITED)]
    assert found[OPENING.format(MATCH_TO_16)][0]


def test_two_cards_that_become_one_keep_both_notes(services):
    add(services, typed("31: 24/20", length=0, tags=['Jacoby "On"']), Side.WHITE)
    finish_jobs(services)
    name = card_row(services, OPENING.format(UNLIMITED))["name"]
    services.card_browser.annotate(PERSONAL, name, None, "Make the point.")
    add(services, GALAXY)
    both = f"Make the point.\n\nOn {OPENING.format(MATCH_TO_16)}"
    assert cards(services)[OPENING.format(UNLIMITED)] == (True, True, both)


def test_a_joined_note_that_is_too_long_to_type_can_be_edited_but_not_lengthened(services):
    add(services, typed("31: 24/20", length=0, tags=['Jacoby "On"']), Side.WHITE)
    finish_jobs(services)
    name = card_row(services, OPENING.format(UNLIMITED))["name"]
    services.card_browser.annotate(PERSONAL, name, None, "a" * LONGEST_NOTE)
    add(services, GALAXY)
    edited = services.card_browser.note(PERSONAL, name)[1:]
    assert len(edited) > LONGEST_NOTE
    services.card_browser.annotate(PERSONAL, name, None, edited)
    with pytest.raises(InvalidError):
        services.card_browser.annotate(PERSONAL, name, None, f"{edited}!")
    assert services.card_browser.note(PERSONAL, name) == edited


def test_a_removed_card_stays_away(services):
    finish_jobs(services)
    services.mistakes.remove(PERSONAL, card_row(services, OPENING.format(MATCH_TO_16))["name"])
    add(services, GALAXY)
    assert not [question for question in cards(services) if question.endswith("3-1")]


@pytest.mark.parametrize("data", FORFEITS, ids=["White", "Black"])
def test_a_forfeited_match_is_won(services, data):
    before = cards(services)
    assert add(services, data).startswith(CORRECTED)
    assert cards(services) == before
    match = matches(services)[0]
    assert (match.winner, match.score[Side.WHITE]) == (Side.WHITE, 5)
    assert (len(matches(services)), add(services, data)) == (4, ALREADY)


def test_a_game_that_was_cut_off_is_read_from_its_board(services):
    assert add(services, NACK).startswith("Your copies of two games had been misread.")
    finish_jobs(services)
    exported = services.exports.as_mat(PERSONAL, matches(services)[0].last.id, True)
    games = read_match(exported.encode()).games
    assert [(game.record.start.position, game.turns) for game in games] == [
        (NACKGAMMON, 2),
        (NACKGAMMON, 4),
    ]
    assert (len(matches(services)), add(services, NACK)) == (4, ALREADY)


def test_the_old_backup_undoes_no_correction(services):
    assert add(services, EVERY_FILE).startswith("Your copies of five games had been misread.")
    before = cards(services), saved(services)["games"]
    assert load(services, BACKUP) == 0
    assert (cards(services), saved(services)["games"]) == before
    assert not damaged_games(services)


def test_the_first_game_of_a_longer_match_is_not_taken_for_a_misreading(services):
    rows = "31: 8/5 6/5 | 42: 8/4 6/4", "Wins 1 point"
    real = typed(*rows, length=16, tags=['Site "BackgammonGalaxy"'])
    add(services, real + b"\n Game 2\n Ann : 1   Bo : 0\n  1) 31: 8/5 6/5\n", Side.WHITE)
    assert add(services, real) == ALREADY
    assert matches(services)[0].length == 16


FIRST_GAME = GALAXY.replace(b"31: 24/21 21/20", b"43: 24/20 13/10")
WHOLE_MATCH = FIRST_GAME + b"\n Game 2\n edda : 1        noor : 0\n  1) 31: 8/5 6/5\n"


@pytest.mark.parametrize("files", [(FIRST_GAME, WHOLE_MATCH), (WHOLE_MATCH, FIRST_GAME)])
def test_a_galaxy_match_and_its_first_game_alone_are_one_match(services, files):
    before = {game.id for game in listed_games(services)}
    for data in files:
        add(services, data, Side.WHITE)
    finish_jobs(services)
    new = [game for game in listed_games(services) if game.id not in before]
    assert [game.stakes.length for game in new] == [16, 16]
    assert [add(services, data) for data in files] == [ALREADY, ALREADY]
    assert disagreements(services, PERSONAL)[0] == []
