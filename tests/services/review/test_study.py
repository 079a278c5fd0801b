from dataclasses import replace
from io import BytesIO

import pytest

from goldpoint.coach.grading.closer_looks import DEPTHS
from goldpoint.coach.reviews.match_report import side_report
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import START, Side
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.review.past_matches import MatchFilter
from goldpoint.services.training.browsing import CardFilter
from goldpoint.services.wiring import open_services
from goldpoint.web.review.readers import OWNER
from harness.loop import awaited
from harness.matches import TWO_GAMES
from harness.site import finish_jobs, reviewed
from tests.services.review.test_reviews import MATCH


def imported(services, text=MATCH):
    services.imports.add(PERSONAL, BytesIO(text), Side.WHITE)
    finish_jobs(services)
    return services.past_matches.page(PERSONAL, MatchFilter(), 0).matches[0]


def opening(match):
    return Game(START, Side.WHITE, Phase.MOVE, Roll.parse("31"), match.games[0].stakes)


def first_verdict(services, match):
    return reviewed(services, match.games[0].id).decisions[0].verdict


@pytest.mark.parametrize("side", Side)
def test_a_matchs_figures_are_the_sum_of_its_games(services, side):
    study = services.past_matches.report(PERSONAL, imported(services, TWO_GAMES.encode()).id)
    games = [(game.stakes, reviewed(services, game.id)) for game in study.match.games]
    report, tallies = side_report(games, side), [review.tallies[side] for _, review in games]
    assert len(games) == 2
    for figure in ("decisions", "loss", "mistakes"):
        whole = pytest.approx(sum(getattr(each, figure) for each in tallies))
        assert getattr(report.whole, figure) == whole
        assert getattr(report.checkers, figure) + getattr(report.cube, figure) == whole
    assert report.whole.luck == pytest.approx(sum(each.luck for each in tallies))
    assert sum(report.by_kind.values()) == pytest.approx(sum(report.by_score.values()))


@pytest.mark.parametrize(
    ("wanted", "count"),
    [({"name": "ZO"}, 1), ({"name": "%"}, 0), ({"against": "computer"}, 0), ({}, 2)],
)
def test_matches_are_filtered(services, wanted, count):
    imported(services), imported(services, TWO_GAMES.encode())
    assert len(services.past_matches.page(PERSONAL, MatchFilter(**wanted), 0).matches) == count


def test_a_link_reaches_its_own_match_alone_until_it_is_withdrawn(services):
    matches = services.past_matches
    imported(services), imported(services, TWO_GAMES.encode())
    shared, other = matches.page(PERSONAL, MatchFilter(), 0).matches
    with pytest.raises(NotFoundError):
        matches.share(services.access.enrol("a" * 64), shared.id)
    matches.share(PERSONAL, shared.id)
    token = matches.report(PERSONAL, shared.id).token
    assert matches.linked(token, shared.last.id) == (PERSONAL, shared.id, frozenset())
    with pytest.raises(NotFoundError):
        matches.linked(token, other.last.id)
    matches.withdraw(PERSONAL, shared.id)
    with pytest.raises(NotFoundError):
        matches.linked(token)


def test_a_deeper_search_replaces_the_verdict_of_its_own_position_alone(services):
    match = imported(services)
    game = opening(match)
    awaited(
        services.closer_looks.start(PERSONAL, replace(game, roll=Roll.parse("42")), "search", None)
    )
    finish_jobs(services)
    assert first_verdict(services, match).depth < DEPTHS["search"]
    awaited(services.closer_looks.start(PERSONAL, game, "search", None))
    finish_jobs(services)
    verdict = first_verdict(services, match)
    assert verdict.depth == DEPTHS["search"]
    step = awaited(services.steps.step(PERSONAL, match.games[0].id, 1, OWNER.as_viewer))
    assert verdict in step.table
    assert step.table[0].chances == verdict.best_chances


def test_a_stopped_rollout_replaces_nothing_and_is_its_owners_alone(services):
    match = imported(services)
    before = first_verdict(services, match)
    started = awaited(services.closer_looks.start(PERSONAL, opening(match), "rollout", None)).so_far
    with pytest.raises(NotFoundError):
        services.closer_looks.stop(services.access.enrol("a" * 64), started.id)
    assert services.closer_looks.status(PERSONAL, started.id).is_running
    assert not services.closer_looks.stop(PERSONAL, started.id).is_running
    assert first_verdict(services, match) == before


def test_stars_and_notes_go_through_a_backup(services, new_place, engine):
    imported(services)
    name = services.card_browser.page(PERSONAL, CardFilter(), 0).cards[0].name
    services.card_browser.annotate(PERSONAL, name, True, " Make\r\nthe\0 point \n")
    with open_services(new_place(), engine) as other:
        other.imports.add(PERSONAL, BytesIO(services.backups.write(PERSONAL)))
        (card,) = other.card_browser.page(PERSONAL, CardFilter(showing="starred"), 0).cards
    assert (card.name, card.note) == (name, "Make\nthe point")
