from io import BytesIO

import pytest

from goldpoint.rules.errors import IllegalError, InvalidError
from goldpoint.rules.position import Side
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.review.reviewer import Reviewer
from goldpoint.services.wiring import open_services
from harness.history import listed_games
from harness.processes import wait_until
from harness.site import reviewed
from tests.services.review.test_reviews import BEST, BLUNDER, BROKEN, MATCH, finished

WHITE, BLACK = Side
NAMES = {WHITE: "Ann", BLACK: "Bo"}


def import_as(services, side):
    services.imports.add(PERSONAL, BytesIO(MATCH), side)
    return listed_games(services)[1].id


def change(services, game, names=NAMES, own_side=BLACK):
    mark = services.players.lineup(PERSONAL, game).mark
    services.players.change(PERSONAL, game, names, own_side, mark)


def standing(services):
    """All that depends on the learner's side, once every review is done."""
    for game in listed_games(services):
        reviewed(services, game.id)
    trend, cards = services.history.progress(PERSONAL)
    games = [(game.viewer.seats, game.tally, game.winner) for game in listed_games(services)]
    return games, trend.recent, cards


@pytest.fixture
def as_black(new_place, engine):
    with open_services(new_place(), engine) as fresh:
        import_as(fresh, BLACK)
        return standing(fresh)


def test_changing_sides_gives_what_importing_as_that_side_would(services, as_black):
    game = import_as(services, WHITE)
    as_white = standing(services)
    change(services, game)
    assert standing(services) == as_black != as_white
    change(services, game, {WHITE: "Bo", BLACK: "Ann"})
    assert standing(services) == as_white


def test_sides_can_be_changed_just_as_a_review_ends(services, as_black, monkeypatch):
    save, changed = Reviewer._save, []

    def change_then_save(reviewer, job, game, review):
        if game.record.game.result and not changed:
            change(services, game.id)
            changed.append(game.id)
        return save(reviewer, job, game, review)

    monkeypatch.setattr(Reviewer, "_save", change_then_save)
    import_as(services, WHITE)
    wait_until(lambda: changed)
    assert standing(services) == as_black


@pytest.mark.parametrize(("moves", "is_kept"), [(BLUNDER, True), (BEST, False)])
def test_a_card_stays_if_the_learner_made_that_mistake_too(services, moves, is_kept):
    finished(services, moves)
    game = import_as(services, WHITE)
    assert BROKEN in standing(services)[2]
    change(services, game)
    assert (BROKEN in standing(services)[2]) == is_kept


def test_a_change_that_is_sent_twice_is_made_once(services):
    game = import_as(services, WHITE)
    mark = services.players.lineup(PERSONAL, game).mark
    for _ in range(2):
        services.players.change(PERSONAL, game, NAMES, BLACK, mark)
    assert reviewed(services, game)
    assert listed_games(services)[1].winner is BLACK


def test_renaming_changes_nothing_else(services):
    game = import_as(services, WHITE)
    before = standing(services)
    change(services, game, {WHITE: " Иван\u202e ", BLACK: "x" * 200}, WHITE)
    assert services.players.lineup(PERSONAL, game).names == {WHITE: "Иван", BLACK: "x" * 100}
    assert standing(services)[1:] == before[1:]


def test_only_a_learners_own_imports_are_changed_and_never_to_blanks(services):
    game = import_as(services, WHITE)
    with pytest.raises(InvalidError):
        change(services, game, {WHITE: "Ann", BLACK: " \0"})
    with pytest.raises(NotFoundError):
        services.players.change("another", game, NAMES, BLACK, "")
    with pytest.raises(IllegalError):
        change(services, finished(services, BEST))
