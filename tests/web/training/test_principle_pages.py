import pytest
from markupsafe import Markup

from goldpoint.coach.ideas import taught
from goldpoint.coach.kinds import Kind
from goldpoint.coach.wording.ideas import teaching
from goldpoint.course.illustrations import illustrations
from tools.coach.illustrate import examined


def test_the_index_links_to_every_principle_and_names_every_kind_of_game(client):
    page = client.get("/learn/principles").text
    assert [name for name in taught() if f'href="/learn/{name}"' not in page] == []
    assert [kind for kind in Kind if f'id="kind-{kind}"' not in page] == []


@pytest.mark.parametrize("name", taught())
def test_a_principles_boards_are_explained_by_it_and_have_a_twin(name):
    found = examined(illustrations()[name])
    assert (found.principle, found.gap is not None) == (name, True)


@pytest.mark.parametrize("name", ["five-point", "play-to-the-score", "one-win-in-four"])
def test_a_page_has_the_maxim_both_sides_of_it_and_two_boards(client, name):
    page, said = client.get(f"/learn/{name}").text, teaching(name)
    words = Markup(page).striptags()
    assert all(text in words for text in (said.maxim, said.holds, said.fails))
    assert page.count("data-diagram=") == 2
    assert f'href="/course/{said.lesson}"' in page


def test_an_unknown_principle_is_not_found(client):
    assert client.get("/learn/no-such-thing").status_code == 404
