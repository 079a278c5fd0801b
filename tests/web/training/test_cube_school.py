"""The cube school's pages."""

from io import BytesIO

import pytest
from markupsafe import Markup

from goldpoint.course.puzzles.library import puzzles
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from harness.loop import awaited


def text_of(reply):
    return Markup(reply.text).striptags()


@pytest.mark.parametrize(
    ("query", "said"),
    [
        (
            "own=2&other=2",
            ["Take point: 32.3% wins", "Risk 32.3 \N{MINUS SIGN} 0.0 = 32.3", "cube on 1: 0.91"],
        ),
        ("own=4&other=2", ["Take point: 18.6% wins", "so you redouble at once"]),
        ("own=3&other=1", ["There is no take point", "once the Crawford game is past"]),
        ("own=25&other=25&cube=16", ["50.0%"]),
    ],
)
def test_a_score_shows_its_sums(client, query, said):
    text = text_of(client.get(f"/cube?{query}"))
    assert [each for each in said if each not in text] == []


def test_a_race_is_counted_and_a_fight_is_refused(client):
    text = text_of(client.get("/cube/race", params={"position": "3vYQAAB/9wAAAA"}))
    assert "The count6655" in text.replace(" 66 ", "66")
    assert "By the count: no double, take. By the engine: no double, take" in text
    assert "By the count" in client.get("/cube/race").text
    refused = client.get("/cube/race?position=4HPwATDgc/ABMA")
    assert refused.status_code == 422
    assert "not a race yet" in refused.text
    assert 'value="4HPwATDgc/ABMA"' in refused.text


def test_another_race_is_one_that_has_not_been_shown(services):
    shown = [""]
    for _ in range(15):
        shown.append(awaited(services.cube_school.race(shown[-1])).another)
    assert len(set(shown)) == len(shown)


def test_the_drill_marks_all_three_and_keeps_only_a_first_answer(
    client, services, evaluator, new_place, engine
):
    address = client.get("/cube/drill").url.path
    game = puzzles()[address.rpartition("/")[2]].game
    values = evaluator.cube(game.position, game.movers_stakes)
    is_take, is_double = values.double_take < 1, min(values.double_take, 1) >= values.no_double
    right = {
        "double": "double" if is_double else "no double",
        "take": "take" if is_take else "pass",
    }
    assert client.get(f"{address}/answer").url.path == address
    text = text_of(client.post(address, data={"wins": 50, **right}))
    assert f"White wins {100 * values.chances.win:.0f} games in 100, and you said 50" in text
    assert text.count("✓ right") == 2
    assert "you said 50" in client.post(address, data={"wins": 70, **right}).text
    assert client.get(address).url.path == f"{address}/answer"
    assert client.get("/cube/drill").url.path != address
    with open_services(new_place(), engine) as other:
        other.imports.add(PERSONAL, BytesIO(services.backups.write(PERSONAL)))
        assert other.cube_school.answers(PERSONAL) == services.cube_school.answers(PERSONAL)
