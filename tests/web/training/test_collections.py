"""Collections and homework: filling, drilling, who sees what, and what they survive."""

import csv
import re
from io import BytesIO, StringIO
from urllib.parse import urlencode
from zipfile import ZipFile

import pytest
from markupsafe import Markup

from goldpoint.services.training.collections.rows import MOST_POSITIONS
from goldpoint.web.app import ROUTES, SHARED_ROUTES
from harness.postgres import both_backends
from tests.web.people.test_shared import club, link_from

__all__ = ["both_backends", "club"]

START = "XGID=-b----E-C---eE---c-e----B-:0:0:1:{}:0:0:0:0:10"
IDS = [START.format(asked) for asked in ("31", "42", "D")]
BEST, WRONG, WRONG_ANOTHER_WAY = [(8, 3), (6, 1)], [(24, 3), (21, 1)], [(24, 1), (23, 3)]
TRAP = '=1+1;@<b>"x"</b>'
GNUBG = """ GNU Backgammon  Position ID: 4HPwATDgc/ABMA
                 Match ID   : cIkaAAAAAAAA
 +13-14-15-16-17-18------19-20-21-22-23-24-+     O: gnubg
 | X           O    |   | O              X |     0 points
"""


def text_of(reply):
    return Markup(reply.text).striptags()


def collection_of(client, name="Openings", ids=IDS):
    address = client.post("/collections", data={"name": name}).url.path
    client.post(address, data={"ids": "\n".join(ids)}).raise_for_status()
    return address


def xgids_in(client, address):
    found = re.search(r'id="xgids".*?>(.*?)<', client.get(address).text, re.DOTALL)
    return found[1].split() if found else []


def positions_in(client, address):
    return re.findall(r'id="position-(\w+)"', client.get(address).text)


def set_homework(teacher, address):
    return re.search(r'value="http://[^/]*(/homework/.*?)"', teacher.post(f"{address}/link").text)[
        1
    ]


def answer(pupil, link, moves):
    address = pupil.get(f"{link}/next").url.path
    return pupil.post(f"/app{address}", json={"kind": "moves", "moves": moves}).json()


def sheet(teacher, address):
    text = teacher.get(f"{address}/results.csv").content.decode("utf-8-sig")
    return list(csv.reader(StringIO(text)))


@pytest.fixture
def school(club):
    """A teacher's homework, whose first position Ann has got right and Bo wrong."""
    teacher, ann, bo = (club.browser() for _ in range(3))
    address = collection_of(teacher)
    link = set_homework(teacher, address)
    for pupil, name, moves in ((ann, "Ann", BEST), (bo, "Bo", WRONG)):
        pupil.post(link, data={"name": name})
        answer(pupil, link, moves)
    return teacher, ann, bo, address, link


def test_a_list_goes_in_and_comes_out_the_same_and_twice_adds_nothing(client):
    address = collection_of(client)
    assert xgids_in(client, address) == IDS
    again = client.post(
        address, data={"ids": "\ufeff" + "\r\n\r\n".join(f" {each} " for each in IDS)}
    )
    assert "Added 0 positions. 3 were there already." in again.text


def test_a_link_keeps_the_dice_or_the_double_that_it_names(client):
    site, position = "http://localhost", urlencode({"position": START.format("00")})
    links = [f"{site}/analysis?{position}&roll=3-1", f"{site}/question?{position}&doubled=true"]
    assert xgids_in(client, collection_of(client, ids=links)) == IDS[::2]


def test_a_bad_line_is_named_and_the_list_stays_to_be_corrected(client):
    address = collection_of(client, ids=[])
    reply = client.post(address, data={"ids": f"{IDS[0]}\nXGID=-b--\n4HPwATDgc/ABMA"})
    said = text_of(reply)
    assert all(
        words in said
        for words in ("Added one position", "Line 2:", "Line 3: That position has no dice")
    )
    assert "XGID=-b--\n" in reply.text


def test_a_list_past_the_limit_adds_nothing(client):
    address = collection_of(client, ids=[])
    reply = client.post(address, data={"ids": "\n".join([IDS[0]] * (MOST_POSITIONS + 1))})
    assert (reply.status_code, xgids_in(client, address)) == (400, [])


def zipped(*contents):
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for number, content in enumerate(contents):
            archive.writestr(f"{number}.txt", content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "count"),
    [
        (GNUBG.encode(), 1),
        ((GNUBG + IDS[0]).encode(), 2),
        ("\r\n".join(IDS).encode("utf-16"), 3),
        (zipped(IDS[0], GNUBG), 2),
        (b"\x00\x01 not\n\x02 a\n\x03 position", 0),
    ],
    ids=["diagram", "diagram and XGID", "UTF-16 list", "zip", "junk"],
)
def test_files_as_people_save_them(client, content, count):
    address = collection_of(client, ids=[])
    lines = client.post(f"/app{address}/files", content=content).json()
    assert len(xgids_in(client, address)) == count
    assert len(lines) == (1 if count else 2)


def test_a_saved_position_is_drilled_like_a_card_and_then_shows_its_note(club):
    client = club.browser()
    saving = f"/collections/save?position={IDS[0]}"
    address = client.post(saving, data={"name": "Mine", "note": "Make it"}).url.path
    due = client.get(f"{address}/drill")
    assert "Make it" not in due.text
    reply = client.post(f"/app{due.url.path}", json={"kind": "moves", "moves": BEST}).json()
    assert (reply["tally"], "Make it" in reply["card"]["html"]) == ("0 due", True)
    assert client.get(f"{address}/drill").url.path == address
    club.clock.days_ahead = 10
    assert client.get(f"{address}/drill").url == due.url
    assert "each mistake is kept here" in client.get("/review/mistakes").text


def test_the_owner_sees_first_answers_and_the_commonest_wrong_one(club, school):
    teacher, _, bo, address, link = school
    cy = club.browser()
    cy.post(link, data={"name": "Bo"})
    answer(cy, link, WRONG_ANOTHER_WAY)
    bo.post(
        f"/app{link}/{positions_in(teacher, address)[0]}", json={"kind": "moves", "moves": BEST}
    )
    assert [row[:4] for row in sheet(teacher, address)[3:]] == [
        ["Ann", "1", "1", "right: 8/5 6/5"],
        ["Bo", "0", "1", "wrong: 24/20"],
        ["Bo (2)", "0", "1", "wrong: 24/20"],
    ]
    assert "1 of 3 right Find the best play with 3-1. Wrong: 24/20 (2 pupils)" in text_of(
        teacher.get(f"{address}/results")
    )
    assert "You chose 24/20" in text_of(bo.get("/review/mistakes"))


def test_nobody_answers_without_a_name_and_a_closed_link_is_dead(club, school):
    teacher, ann, _, address, link = school
    first, stranger = f"{link}/{positions_in(teacher, address)[0]}", club.browser()
    assert "will see your name and your first answer" in stranger.get(link).text
    assert stranger.get(first).status_code == 422
    teacher.post(f"{address}/link/close")
    assert {ann.get(each).status_code for each in (link, first, f"{link}/next")} == {404}
    reopened = set_homework(teacher, address)
    assert (reopened != link, "you have 1 right" in ann.get(reopened).text) == (True, True)


def test_a_pupil_is_shut_out_of_the_owners_pages_and_the_owner_of_the_pupils(club, school):
    teacher, ann, bo, address, link = school
    names = {"collection_id": address.rpartition("/")[2], "name": positions_in(teacher, address)[0]}
    routes = [route for module in (*ROUTES, *SHARED_ROUTES) for route in module.router.routes]
    owners = [route for route in routes if "{collection_id}" in route.path]
    before = teacher.get("/backup").json()
    for route in owners:
        path, (method,) = route.path.format(**names), route.methods
        body = (
            {"json": {"kind": "moves", "moves": BEST}}
            if path.startswith("/app")
            else {"data": {"pupil": "a", "name": "a"}}
        )
        assert ann.request(method, path, **body).status_code == 404, path
    saving = ann.post(
        f"/collections/save?position={IDS[0]}", data={"collection": names["collection_id"]}
    )
    assert (saving.status_code, len(owners) > 12, teacher.get("/backup").json()) == (
        404,
        True,
        before,
    )
    assert "Bo" not in text_of(ann.get(link)) + str(ann.get("/backup").json())
    assert teacher.get(f"/mistakes/{names['name']}").status_code == 404
    seen = teacher.get("/backup").text + teacher.get(f"{address}/results").text
    assert club.services.access.learner(bo.cookies[club.cookie]) not in seen


def test_names_and_notes_stay_text(club):
    teacher, pupil = club.browser(), club.browser()
    address = collection_of(teacher, TRAP)
    first = positions_in(teacher, address)[0]
    teacher.post(f"{address}/positions/{first}/note", data={"note": f"{TRAP}\n-2"})
    link = set_homework(teacher, address)
    pupil.post(link, data={"name": TRAP})
    pages = [answer(pupil, link, WRONG)["card"]["html"]]
    pages += [
        teacher.get(each).text
        for each in ("/collections", address, f"{address}/results", f"{address}/drill")
    ]
    pages += [pupil.get(each).text for each in (link, f"{link}/next", "/collections", "/train")]
    assert all(TRAP in Markup(page).unescape() and '<b>"x"' not in page for page in pages)
    _, _, notes, row = sheet(teacher, address)
    assert (notes[3], row[0]) == ("'=1+1;'@<b>\"x\"</b>\n'-2", "'=1+1;'@<b>\"x\"</b>")


def test_a_backup_brings_back_the_collection_and_its_answers_but_opens_no_link(club, school):
    teacher, ann, _, address, link = school
    teacher.post(
        f"{address}/positions/{positions_in(teacher, address)[1]}/note", data={"note": "Hm"}
    )
    backup, expected = teacher.get("/backup").content, sheet(teacher, address)
    teacher.post("/app/import", content=backup).raise_for_status()
    assert (teacher.get("/backup").content, sheet(teacher, address)) == (backup, expected)
    teacher.post("/erase")
    assert ann.get(link).status_code == 404
    teacher.post("/app/import", content=backup).raise_for_status()
    restored = re.search(r'href="(/collections/\w+)"', teacher.get("/collections").text)[1]
    assert (sheet(teacher, restored), ann.get(link).status_code) == (expected, 404)


def test_a_copy_of_a_backup_stays_apart_from_its_original_in_a_merge(club, school):
    teacher, _, _, address, link = school
    other = club.browser()
    other.post("/app/import", content=teacher.get("/backup").content).raise_for_status()
    assert "homework</span>" not in other.get("/collections").text
    other.post(link_from(teacher), data={"own_progress": "merge"})
    assert teacher.get("/collections").text.count("Openings") == 2
    other.post("/app/import", content=teacher.get("/backup").content).raise_for_status()
    assert link in teacher.get(address).text


def test_a_merge_keeps_the_link_and_makes_one_pupil_of_two(club, school):
    teacher, ann, bo, address, link = school
    answer(bo, link, [(8, 4), (6, 2)])
    bo.post(link_from(ann), data={"own_progress": "merge"})
    laptop = club.browser()
    laptop.post("/games")
    teacher.post(link_from(laptop), data={"own_progress": "merge"})
    assert sheet(laptop, address)[3:] == [["Ann", "2", "2", "right: 8/5 6/5", "right: 8/4 6/4", ""]]
    assert "you have 2 right" in bo.get(link).text


def test_erasing_a_pupil_takes_their_name_and_erasing_the_owner_leaves_their_cards(school):
    teacher, ann, bo, address, _ = school
    ann.post("/erase")
    assert [row[0] for row in sheet(teacher, address)[3:]] == ["A former pupil", "Bo"]
    assert "Ann" not in teacher.get("/backup").text
    teacher.post("/erase")
    assert "You chose 24/20" in text_of(bo.get("/review/mistakes"))
    assert "Openings" not in bo.get("/collections").text


def test_a_german_teachers_sheet_is_split_at_semicolons_and_no_comma_frees_a_formula(club, school):
    teacher, _, _, address, link = school
    club.browser().post(link, data={"name": "Cy,=1"})
    teacher.headers["accept-language"] = "de"
    text = teacher.get(f"{address}/results.csv").content.decode("utf-8-sig")
    rows = list(csv.reader(StringIO(text), delimiter=";"))
    assert [row[:2] for row in rows[3:]] == [["Ann", "1"], ["Bo", "0"], ["Cy,'=1", "0"]]
