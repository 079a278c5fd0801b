"""Change one value of a real backup: it is refused and adds nothing, or everything opens."""

import json
import random
import re
from collections import Counter

import pytest

from goldpoint.rules.plays import legal_plays
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.training.mistakes import exercise_of
from harness.backups import GONE, SAMPLES, changed, places

ANYWHERE = [GONE, None, "x", -1, float("nan"), [], {}]
BY_KIND = {
    int: [0, 7, 25, 2**31, 10**30, 1.5, True],
    float: [0, 1, -0.005, 999.0, -999.0, 1e308, 1e-300],
    str: ["", "\ud800", "a\0", "<b>é", "9" * 300, "8999-12-31T23:59:59Z", "1900-01-01T00:00:00Z"],
    type(None): [0, 1, 0.5, "2026-01-01T00:00:00Z"],
}


def changes(backup):
    """Each path with each value to try there, among them those of the same field in other rows."""
    found = list(places(backup))
    peers = {}
    for path, value in found:
        peers.setdefault((path[0], *path[2:]), {})[repr(value)] = value
    for path, value in found:
        others = sorted(peers[path[0], *path[2:]].items())
        others = random.Random(repr(path)).sample(others, min(len(others), 3))
        values = [*ANYWHERE, *BY_KIND.get(type(value), []), *(other for _, other in others)]
        if isinstance(value, int):
            values += [not value] if isinstance(value, bool) else [value - 1, value + 1]
        yield from ((path, each) for each in values if repr(each) != repr(value))


def rows_by_game(backup):
    """For each game, a text that differs if any row of the game or of its match does."""
    rows = [row for table in backup.values() if isinstance(table, list) for row in table]
    return {
        game["id"]: json.dumps(
            [row for row in rows if {game["id"], game["match_id"]} & set(map(str, row.values()))]
        )
        for game in backup["games"]
    }


def answer_to(card):
    exercise = exercise_of(card["question"])
    if not hasattr(exercise, "roll"):
        return {"kind": "choice", "choice": 0}
    plays = legal_plays(exercise.position, exercise.roll)
    return {"kind": "moves", "moves": plays[-1].moves if plays else []}


def failing_pages(client, backup, sample):
    """Open all that shows the backup, but for games and cards that are just as in the sample."""
    listing = client.get("/review")
    assert "A damaged game" not in listing.text
    paths = ["/", "/learn", "/course/book", "/mistakes"]
    known = rows_by_game(sample)
    for game, rows in rows_by_game(backup).items():
        if known.get(game) != rows:
            paths += [f"/games/{game}", f"/games/{game}/dice"]
            paths += re.findall(rf'href="(/games/{game}/[^"]+)"', listing.text)
            paths += [f"/app/games/{game}/news?seq=0&judged=-1&brief=true"]
    replies = [listing, *map(client.get, paths)]
    for page in [reply for reply in replies if reply.url.path.endswith("/review")]:
        replies += map(client.get, set(re.findall(r'href="(/games/\w+/[^"]+)"', page.text)))
    for card in (card for card in backup["cards"] if card not in sample["cards"]):
        replies.append(client.get(f"/mistakes/{card['name']}"))
        replies.append(client.post(f"/app/mistakes/{card['name']}", json=answer_to(card)))
    return [reply.url.path for reply in replies if reply.status_code != 200]


def try_changes(client, services, sample, chosen):
    """How many were loaded and how many refused. Fails with all those that did harm."""
    services.jobs.close()
    outcomes, harm = Counter(), []
    for path, value in chosen:
        backup = changed(sample, path, value)
        reply = client.post("/app/import", content=json.dumps(backup))
        outcomes[reply.status_code] += 1
        again = client.get("/backup").json()
        if reply.status_code != 200:
            assert reply.status_code in (400, 422), (path, value)
            assert not any(again[key] for key in again if key != "goldpoint_backup"), (path, value)
            continue
        for table in ("games", "actions", "verdicts", "hints", "cards"):
            assert len(again[table]) == len(backup[table]), (path, value)
        if pages := failing_pages(client, backup, sample):
            harm.append((path, value, pages))
        client.post("/app/import", content=client.get("/backup").content).raise_for_status()
        services.access.erase(PERSONAL)
        services.learners.enrol(PERSONAL)
    assert harm == []
    return outcomes[200], outcomes[400]


@pytest.mark.parametrize("version", SAMPLES)
@pytest.mark.parametrize("count", [20, pytest.param(500, marks=pytest.mark.full)])
def test_a_changed_backup_is_refused_or_opens_everywhere(client, services, version, count):
    chosen = random.Random(count).sample(list(changes(SAMPLES[version])), count)
    assert all(try_changes(client, services, SAMPLES[version], chosen))


@pytest.mark.parametrize("version", SAMPLES)
def test_every_page_of_an_unchanged_backup_opens(client, version):
    client.post("/app/import", content=json.dumps(SAMPLES[version])).raise_for_status()
    assert failing_pages(client, SAMPLES[version], {"games": [], "cards": []}) == []
