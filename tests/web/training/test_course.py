import re

import pytest

from goldpoint.course.exercises import CountingExercise, CubeExercise
from goldpoint.course.progress import units
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.plays import legal_plays
from goldpoint.services.people.learners import PERSONAL
from tests.course.test_lessons import EXERCISES


def answer(client, path, **given):
    """Give either `moves` or `choice`."""
    (kind,) = given
    return client.post(f"/app/course/{path}", json={"kind": kind, **given}).json()


@pytest.mark.full
def test_every_exercise_opens_and_takes_its_answer_until_the_course_is_done(client):
    for path, exercise in EXERCISES.items():
        assert client.get(f"/course/{path}").status_code == 200
        if isinstance(exercise, CountingExercise):
            reply = answer(client, path, choice=exercise.answer)
        elif isinstance(exercise, CubeExercise):
            right = exercise.actions.index(exercise.answer)
            wrong = answer(client, path, choice=1 - right)["card"]
            assert 'class="score-note"' in wrong["html"].partition('<a href="/learn/')[0]
            assert ("What if?" in wrong["html"]) == ("twin" in wrong["pictures"])
            reply = answer(client, path, choice=right)
            assert 'class="maxim"' in reply["card"]["html"]
            assert exercise.right in reply["card"]["spoken"], path
        else:
            play = exercise.answers[0] if hasattr(exercise, "answers") else exercise.answer
            reply = answer(client, path, moves=play.moves)
        assert reply["is_right"], path
    assert client.get("/learn").text.count("✓ Done") == len(
        {path.split("/")[0] for path in EXERCISES}
    )


@pytest.mark.full
def test_a_tempting_play_is_shown_its_consequence_and_explained(client):
    for path, exercise in EXERCISES.items():
        if tempting := getattr(exercise, "tempting", None):
            reply = answer(client, path, moves=tempting.moves)
            assert not reply["is_right"]
            can_reply = tempting.result.has_contact and any(
                legal_plays(tempting.result.flipped(), roll) for roll in ROLLS
            )
            assert reply["card"]["plays_out"] == ("reply" if can_reply else "other"), path
            assert re.search('class="(reason|score-note)"', reply["card"]["html"]), path


@pytest.mark.parametrize(
    "body",
    [
        {"moves": [[8, 3], [6, 1]]},
        {"kind": "moves", "moves": [[8, 3], [6, 1]], "choice": 1},
        {"kind": "choice"},
    ],
)
def test_an_answer_is_either_moves_or_a_choice(client, body):
    assert client.post("/app/course/book/31", json=body).status_code == 400


def test_a_play_near_the_best_is_accepted(client):
    reply = answer(client, "book/52", moves=[[24, 2], [13, 5]])
    assert reply["is_right"]
    assert "13/11 13/8" in reply["card"]["html"]


def test_an_illegal_answer_is_refused_and_not_counted(client, services):
    assert (
        answer(client, "direction/first-move", moves=[[24, 4]])["error"]["code"] == "illegal_play"
    )
    assert services.course.progress(PERSONAL).attempts == {}


@pytest.mark.parametrize("path", ["none", "direction/none", "book/77", "count-pips/x"])
def test_an_unknown_lesson_is_not_found(client, path):
    assert client.get(f"/course/{path}").status_code == 404


def test_a_lesson_resumes_at_its_first_unsolved_exercise(client):
    answer(client, "direction/first-move", moves=[[24, 4], [20, 2]])
    assert client.get("/course/direction").url.path == "/course/direction/the-corner"
    assert "Learn the rules" in client.get("/").text


def test_the_path_links_every_lesson_and_the_five_minute_page_those_of_its_sections(client):
    def linked(page):
        return set(re.findall(r'href="/course/([\w-]+)"', page))

    page = client.get("/learn/rules").text
    with_sections = [unit for unit in units().values() if unit.section]
    assert linked(client.get("/learn").text) == set(units())
    assert linked(page) == {unit.name for unit in with_sections}
    assert all(f'id="{unit.section}"' in page for unit in with_sections)


def test_the_glossary_is_in_alphabetical_order(client):
    listed = client.get("/learn/rules").text.partition('class="glossary"')[2]
    names = re.findall("<dt>(.*?)</dt>", listed)
    assert names[:3] == ["Anchor", "Back checkers", "Back game"]
    assert names == sorted(names, key=str.lower)
