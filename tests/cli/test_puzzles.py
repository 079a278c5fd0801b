import json

from goldpoint.course.puzzles.library import by_theme, puzzles
from harness.processes import run


def test_the_themes_are_listed_with_their_counts():
    lines = [line.split() for line in run("puzzles").stdout.splitlines()]
    assert [words[-5:-3] for words in lines[1:-1]] == [
        [theme, str(len(found))] for theme, found in by_theme().items()
    ]


def test_each_line_of_json_is_a_puzzle_that_the_api_can_judge(client):
    listed = list(map(json.loads, run("puzzles", "--json").stdout.splitlines()))
    assert len(listed) == len(puzzles())
    assert list(listed[0]) == ["id", "position", "roll", "answer", "tempting", "themes", "rating"]
    assert {len(each["themes"]) for each in listed} == {2}
    cubes = {each["answer"] for each in listed if each["roll"] is None}
    assert cubes == {"double", "no double", "take", "pass"}
    first = next(each for each in listed if each["roll"])
    asked = {"position": first["position"], "roll": first["roll"], "play": first["answer"]}
    assert client.post("/api/v1/judge", json=asked).json()["grade"] == "best"
