"""Following a device link from a browser that has progress of its own."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from goldpoint.services.errors import StorageError
from goldpoint.services.transfer.backup_file import TABLES
from goldpoint.services.transfer.backups import Backups
from goldpoint.store.tables import metadata
from harness.friends import Friends, accept, invite
from harness.player import Player
from harness.postgres import both_backends
from harness.puzzles import a_puzzle, answer_to
from harness.site import finish_jobs
from tests.services.review.test_reviews import BLUNDER, MATCH
from tests.web.people.test_shared import START, ann, club, link_from, rows

__all__ = ["ann", "both_backends", "club"]

OFFER = "Merge and carry on"
MERGE = {"own_progress": "merge"}


def solve_a_puzzle(browser):
    puzzle = a_puzzle()
    answer = {"kind": "moves", "moves": answer_to(puzzle)[0]}
    browser.post(f"/app/puzzles/{puzzle.id}", json=answer).raise_for_status()


def answer_a_lesson(browser):
    browser.post("/app/course/book/31", json={"kind": "moves", "moves": BLUNDER}).raise_for_status()


def import_a_match(browser):
    browser.post("/app/import?side=white", content=MATCH).raise_for_status()


def start_a_game(browser):
    return Player(browser, mode="two_players").start()


def merge(browser, into):
    browser.post(link_from(into), data=MERGE).raise_for_status()


def backup(browser):
    return browser.get("/backup").json()


def game_ids(browser):
    return sorted(game["id"] for game in backup(browser)["games"])


def test_every_table_of_a_learners_is_in_a_backup_or_goes_with_the_matches():
    owned = [table for table in metadata.tables.values() if "learner_id" in table.c]
    others = {table.name for table in owned if not {"game_id", "match_id"} & set(table.c.keys())}
    assert others - TABLES.keys() <= {"keys", "invitations", "inquiries"}


@pytest.mark.parametrize(
    "progress", [solve_a_puzzle, answer_a_lesson, import_a_match, start_a_game, invite]
)
@pytest.mark.full
def test_any_progress_is_spoken_of_and_is_not_cut_off_unasked(club, progress):
    phone, link = club.browser(), link_from(club.browser())
    phone.post("/app/settings", json={"theme": "dark"}).raise_for_status()
    assert OFFER not in phone.get(link).text
    progress(phone)
    token = phone.cookies[club.cookie]
    # The page that was opened before the progress was made is sent now.
    assert OFFER in phone.post(link).text
    assert phone.cookies[club.cookie] == token


def test_a_merge_into_an_empty_learner_changes_nothing_but_the_owner(club, ann):
    phone, desk = ann.browser, club.browser()
    for progress in (solve_a_puzzle, import_a_match, invite):
        progress(phone)
    phone.post(f"/app/mistakes/{ann.card}/notes", json={"note": "Hm"}).raise_for_status()
    phone.post(f"/matches/{rows(club)['matches'][0].id}/share").raise_for_status()
    link = link_from(desk)
    finish_jobs(club.services)
    saved, stored = backup(phone), rows(club)
    phone.post(link, data=MERGE).raise_for_status()
    finish_jobs(club.services)
    now = rows(club)
    for browser in (phone, desk):
        # An answer's id gives only its order.
        assert backup(browser) | {"attempts": []} == saved | {"attempts": []}
    assert now["games"] == stored["games"]
    fewer = {name: len(stored[name]) - len(now[name]) for name in now}
    assert {name: count for name, count in fewer.items() if count} == {"learners": 1}


def test_both_keep_their_progress_on_every_device(club):
    desk, phone, tablet = (club.browser() for _ in range(3))
    answer_a_lesson(desk)
    solve_a_puzzle(phone)
    games = sorted(start_a_game(each).view["id"] for each in (desk, phone))
    tablet.post(link_from(phone))
    before = {"cookie": f"{club.cookie}={phone.cookies[club.cookie]}"}
    merge(phone, into=desk)
    for browser in (desk, phone, tablet):
        assert all(browser.get(f"/app/games/{game}").is_success for game in games)
        assert [len(backup(browser)[table]) for table in ("attempts", "puzzle_attempts")] == [1, 1]
    assert club.browser().get("/backup", headers=before).json()["games"] == []


@pytest.mark.parametrize("seat", [0, 1], ids=["host", "guest"])
def test_a_match_with_a_friend_goes_on_and_an_invitation_stays_open(club, seat):
    desk, pair = club.browser(), [club.browser(), club.browser()]
    link, open_link = invite(pair[0], coach="off"), invite(pair[seat])
    accept(pair[1], link)
    Friends(link, *pair).until(lambda view: len(view["turns"]) == 2)
    games = rows(club)["games"]
    merge(pair[seat], into=desk)
    assert rows(club)["games"] == games
    pair[seat] = desk
    friends = Friends(link, *pair)
    friends.until(lambda view: len(view["turns"]) == 5)
    friends.resign()
    assert {player.fetch()["phase"] for player in (friends.ann, friends.bo)} == {"over"}
    accept(club.browser(), open_link, "Cy")
    assert len(game_ids(desk)) == 2


def test_a_match_between_the_two_goes_on_on_one_screen(club):
    desk, phone = club.browser(), club.browser()
    accept(phone, link := invite(desk, coach="off"))
    mover, _ = Friends(link, desk, phone).until(lambda view: len(view["turns"]) == 2)
    mover.send({"kind": "resign", "seq": mover.view["seq"], "level": 1})
    merge(phone, into=desk)
    mover.view = mover.fetch()
    while len(mover.view["turns"]) < 5:
        mover.step()
    assert desk.get(link).url.path == f"/games/{mover.view['id']}"
    assert game_ids(desk) == [mover.view["id"]]


def test_what_both_have_is_kept_once_and_as_far_as_either_played_it(club):
    desk, phone = club.browser(), club.browser()
    player = start_a_game(phone).reach_own_dice()
    desk.post("/app/import", content=phone.get("/backup").content).raise_for_status()
    for browser in (desk, phone):
        import_a_match(browser)
    player.step()
    games, actions = game_ids(desk), len(backup(phone)["actions"])
    merge(phone, into=desk)
    assert (game_ids(desk), len(backup(desk)["actions"])) == (games, actions)


def test_a_game_that_each_played_on_differently_is_kept_both_ways(club):
    desk, phone = club.browser(), club.browser()
    played = Player(phone, mode="two_players", position=START, roll="31").start().view["id"]
    desk.post("/app/import", content=phone.get("/backup").content).raise_for_status()
    (copy,) = game_ids(desk)
    for browser, game, moves in ((phone, played, BLUNDER), (desk, copy, [[8, 3], [6, 1]])):
        move = {"kind": "move", "seq": 0, "moves": moves}
        browser.post(f"/app/games/{game}/commands", json=move).raise_for_status()
    merge(phone, into=desk)
    assert game_ids(desk) == sorted([played, copy])


def test_a_merge_that_fails_loses_nothing_and_another_try_completes_it(club, monkeypatch):
    def fail(*_, **__):
        raise StorageError("unavailable.database_failed")

    desk, phone = club.browser(), club.browser()
    solve_a_puzzle(phone)
    game, link = start_a_game(phone).view["id"], link_from(desk)
    with monkeypatch.context() as patch:
        patch.setattr(Backups, "load", fail)
        assert phone.post(link, data=MERGE).status_code == 503
    assert len(backup(phone)["puzzle_attempts"]) == 1
    assert OFFER in phone.get(link).text
    phone.post(link, data=MERGE).raise_for_status()
    assert (game_ids(phone), len(backup(desk)["puzzle_attempts"])) == ([game], 1)


@pytest.mark.parametrize(
    ("later", "is_starred", "note"),
    [
        ({"is_starred": True}, True, "Make the point"),
        ({"note": "Make the point first"}, False, "Make the point first"),
        ({"note": "x" * 500}, False, "Make the point\n\n" + "x" * 500),
    ],
    ids=["star", "longer note", "other note"],
)
def test_no_note_is_lost_in_a_merge_or_to_an_earlier_backup(club, ann, later, is_starred, note):
    desk, phone = ann.browser, club.browser()
    phone.post("/app/import", content=desk.get("/backup").content).raise_for_status()
    for browser, change in ((desk, {"note": "Make the point"}), (phone, later)):
        browser.post(f"/app/mistakes/{ann.card}/notes", json=change).raise_for_status()
    earlier = [browser.get("/backup").content for browser in (desk, phone)]
    merge(phone, into=desk)
    merged = backup(desk)["card_notes"]
    assert [(row["is_starred"], row["note"]) for row in merged] == [(is_starred, note)]
    for each in earlier:
        desk.post("/app/import", content=each).raise_for_status()
    assert backup(desk)["card_notes"] == merged


def test_two_taps_merge_once(club):
    desk, phone = club.browser(), club.browser()
    answer_a_lesson(phone)
    code, token = link_from(desk).rpartition("/")[2], phone.cookies[club.cookie]
    with ThreadPoolExecutor(2) as taps:
        tokens = set(taps.map(club.services.device_links.follow, [code] * 2, [token] * 2, [1, 1]))
    assert (len(tokens), len(backup(desk)["attempts"])) == (1, 1)


def test_progress_that_is_left_behind_is_not_merged_and_stays_on_its_other_device(club):
    desk, phone, tablet = (club.browser() for _ in range(3))
    desks, phones = (start_a_game(each).view["id"] for each in (desk, phone))
    tablet.post(link_from(phone))
    phone.post(link_from(desk), data={"own_progress": "leave"}).raise_for_status()
    assert [game_ids(each) for each in (desk, phone, tablet)] == [[desks], [desks], [phones]]
