"""My games and the drills go by principle, and by lesson for what is not yet regrouped."""

import pytest

from goldpoint.coach.ideas import OTHER, taught
from goldpoint.coach.wording.ideas import teaching
from goldpoint.services.people.learners import PERSONAL
from harness.backups import load, saved
from harness.site import reviewed
from tests.services.review.test_reviews import BLUNDER, BROKEN, finished

OF_POINTS = [name for name, lesson in taught().items() if lesson == "points"]
OF_HITS = [name for name, lesson in taught().items() if lesson == "hits"]


def store_under(services, ideas):
    """One game that lost most under the first idea, and a due card named after each."""
    game = finished(services, BLUNDER)
    reviewed(services, game)
    services.jobs.close()
    backup = saved(services)
    (card,) = backup["cards"]
    services.history.delete(PERSONAL, game)
    services.mistakes.remove(PERSONAL, card["name"])
    backup["cards"] = [card | {"name": idea.replace("-", ""), "idea": idea} for idea in ideas]
    losses = {idea: 0.1 / place for place, idea in enumerate(ideas, 1)}
    backup["reviews"][0]["summary"]["white"]["by_idea"] = losses
    load(services, backup)


def link(principle):
    return f'<a href="/learn/{principle}">{teaching(principle).title}</a>'


def test_the_costliest_principle_is_recommended_with_its_maxim(services, client):
    principles = [BROKEN, *OF_HITS[:6]]
    store_under(services, [OTHER, *principles, "a-retired-principle"])
    page = client.get("/review").text
    assert f"Work on this next: {link(BROKEN)}" in page
    assert teaching(BROKEN).maxim in page


def test_an_old_group_shows_under_its_lesson(services, client):
    store_under(services, ["hits", BROKEN])
    page, lesson = client.get("/review").text, '<a href="/course/hits">Hitting well</a>'
    assert f"Work on this next: {lesson}" in page


@pytest.mark.parametrize(
    ("asked", "drilled"),
    [
        ("points", ["points", *OF_POINTS[:2]]),
        (OF_POINTS[0], OF_POINTS[:1]),
        ("race", []),
        (OTHER, [OTHER, "retired"]),
        ("retired", [OTHER, "retired"]),
    ],
)
def test_a_drill_takes_its_own_cards_only(services, client, asked, drilled):
    store_under(services, ["points", *OF_POINTS[:2], "hits", OF_HITS[0], OTHER, "retired"])
    page, met = client.get(f"/mistakes?idea={asked}"), []
    while page.url.path != "/mistakes":
        assert f"{len(drilled) - len(met)} due" in page.text
        met.append(page.url.path.rpartition("/")[2])
        page = client.post(f"{page.url.path}/remove?idea={asked}")
    assert sorted(met) == sorted(idea.replace("-", "") for idea in drilled)


def test_what_could_never_be_a_group_is_refused(client):
    assert client.get("/mistakes", params={"idea": "a b&c"}).status_code == 400
