"""A decision has one verdict wherever it is shown, whatever is done to it."""

from io import BytesIO
from pathlib import Path
from random import Random

import pytest

from goldpoint.coach.grading.choices import choice_text
from goldpoint.coach.grading.closer_looks import DEPTHS
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.notation import parse_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import Side
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.invitations import Player
from goldpoint.services.play.options import NewMatch, Options
from goldpoint.services.wiring import open_services
from harness.backups import load, saved
from harness.engines import RenamedEngine
from harness.games import Sitting
from harness.history import listed_games
from harness.loop import awaited
from harness.matches import typed
from harness.site import Clock, finish_jobs, reviewed, seed_for
from harness.verdicts import all_cards, disagreements
from tests.services.review.test_reviews import BEST, BLUNDER

OPENING = "4HPwATDgc/ABMA"
MISJUDGED = "f2McABD0tg0ADA", "65", "22/11"
"""A play that is a mistake until it is searched two rolls ahead."""
SHORT_RACE = "XGID=--BBBBBB-A------a--ccccb--:0:0:1:00:0:0:0:0:10"


def played(services, position, roll, notation):
    """A reviewed game of one play, and that play's problem."""
    form = NewMatch(mode="two_players", position=position, roll=roll)
    table, game = (
        Sitting(services, services.matches.start(PERSONAL, form)),
        read_start(position, roll),
    )
    table.move(parse_play(game.position, game.roll, notation).moves)
    table.resign()
    reviewed(services, table.id)
    return table, Problem.in_game(game)


def look_closer(services, problem, method="search", learner=PERSONAL):
    awaited(
        services.closer_looks.start(learner, problem._replace(is_answer=False).game, method, None)
    )
    finish_jobs(services)


def friends_game(services, options):
    ann, bo = (services.access.enrol(letter * 64) for letter in "de")
    link = services.invitations.invite(ann, Player("Ann", True), options, is_coached=False)
    services.invitations.accept(bo, link, Player("Bo", True))
    game_id = str(services.invitations.follow(ann, link))
    return {Side.WHITE: Sitting(services, game_id, ann), Side.BLACK: Sitting(services, game_id, bo)}


def play_carelessly(seats, chance, turns):
    for _ in range(turns):
        now = seats[Side.WHITE].record.game
        if now.may_double and chance.random() < 0.2:
            seats[now.actor].cube(CubeAction.DOUBLE)
            seats[now.actor.opponent].cube(CubeAction.TAKE)
        while (now := seats[Side.WHITE].record.game).roll is None:
            seats[now.actor].roll()
        plays = legal_plays(now.position, now.roll)
        seats[now.actor].move(chance.choice(plays).moves if plays else [])
    seats[seats[Side.WHITE].record.game.actor].resign(3)


def kept_by(services, learner):
    """What no job and no friend may change."""
    backup = saved(services, learner)
    schedules = {card["name"]: card["schedule"] for card in backup["cards"]}
    rollouts = [look for look in backup["closer_looks"] if look["depth"] == DEPTHS["rollout"]]
    return schedules, backup["card_notes"], backup["removed_cards"], rollouts


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.full)])
@pytest.mark.full
def test_nothing_that_two_friends_do_gives_a_decision_two_verdicts(new_place, engine, seed):
    chance, place = Random(seed), new_place()

    def assert_agreement():
        finish_jobs(services)
        for each, names in removed.items():
            assert disagreements(services, each, names)[0] == []

    with open_services(place, engine, new_seed=lambda: f"dice {seed}") as services:
        seats = friends_game(services, Options(stakes="unlimited"))
        play_carelessly(seats, chance, turns=6)
        game_id, removed = seats[Side.WHITE].id, {seat.learner: set() for seat in seats.values()}
        assert_agreement()
        for side in (*Side, *Side):
            learner, friend = seats[side].learner, seats[side.opponent].learner
            friends_before = saved(services, friend)
            cards = sorted(all_cards(services, learner))
            services.card_browser.annotate(learner, chance.choice(cards), True, "Look again")
            if not removed[learner]:
                removed[learner].add(name := chance.choice(cards))
                services.mistakes.remove(learner, name)
            decisions = reviewed(services, game_id, learner).decisions
            plays = [each for each in decisions if isinstance(each.verdict, Verdict)]
            look_closer(services, Problem.of(chance.choice(plays).verdict), "search", learner)
            assert_agreement()
            assert saved(services, friend) == friends_before
        look_closer(services, Problem.of(chance.choice(decisions).verdict), "rollout", learner)
        assert_agreement()
        before = {each: kept_by(services, each) for each in removed}
        backup = saved(services, learner)

    with open_services(place, RenamedEngine(engine, "a later engine")) as services:
        assert_agreement()
        assert {each: kept_by(services, each) for each in removed} == before
        made_by = [row["evaluator"] for row in saved(services, learner)["verdicts"]]
        assert all(name.startswith("a later engine") for name in made_by)

    with open_services(new_place(), engine) as services:
        load(services, backup)
        removed = {PERSONAL: removed[learner]}
        assert_agreement()
        assert kept_by(services, PERSONAL) == before[learner]


@pytest.mark.usefixtures("unchecked")
def test_a_card_that_is_no_longer_a_mistake_is_kept_with_its_note_and_not_asked(client, services):
    table, problem = played(services, *MISJUDGED)
    services.card_browser.annotate(PERSONAL, problem.card_name, True, "Why not run?")
    assert services.mistakes.soonest(PERSONAL) == (problem.card_name, 0)
    look_closer(services, problem)

    assert reviewed(services, table.id).decisions[0].verdict.grade is Grade.BEST
    (card,) = all_cards(services, PERSONAL).values()
    assert (card.is_cleared, card.is_starred, card.note) == (True, True, "Why not run?")
    assert (services.mistakes.soonest(PERSONAL), services.mistakes.due(PERSONAL)) == (None, 0)
    assert "No longer a mistake" in client.get("/review/mistakes").text
    for address in (f"/mistakes/{card.name}", f"/games/{table.id}/moments/0"):
        assert "your choice was no mistake" in client.get(address).text
    assert "It left out the plays marked" in client.get(f"/app/games/{table.id}/study/0").text
    assert disagreements(services, PERSONAL) == ([], 1)


@pytest.mark.usefixtures("unchecked")
def test_a_card_is_cleared_even_if_its_game_is_gone(services):
    table, problem = played(services, *MISJUDGED)
    services.history.delete(PERSONAL, table.id)
    started = awaited(
        services.closer_looks.start(
            PERSONAL,
            problem.game,
            "search",
            parse_play(problem.position, problem.roll, MISJUDGED[2]),
        )
    )
    finish_jobs(services)
    assert services.closer_looks.status(PERSONAL, started.so_far.id).so_far.is_finished
    assert all_cards(services, PERSONAL)[problem.card_name].is_cleared


@pytest.mark.usefixtures("unchecked")
def test_a_card_stays_while_any_play_that_was_made_there_is_a_mistake(services):
    played(services, *MISJUDGED)
    _, problem = played(services, *MISJUDGED[:2], "8/2* 7/2")
    look_closer(services, problem)
    assert disagreements(services, PERSONAL) == ([], 2)
    assert not all_cards(services, PERSONAL)[problem.card_name].is_cleared


@pytest.mark.usefixtures("unchecked")
def test_a_closer_look_holds_in_a_later_game_too(services):
    _, problem = played(services, *MISJUDGED)
    look_closer(services, problem)
    form = NewMatch(position=MISJUDGED[0], roll=MISJUDGED[1])
    table = Sitting(services, services.matches.start(PERSONAL, form))
    assert table.hint().examined.assessment.depth == DEPTHS["search"]
    table.move(parse_play(problem.position, problem.roll, MISJUDGED[2]).moves)
    assert table.verdict(0).examined.verdict.grade is Grade.BEST


@pytest.mark.full
def test_a_search_never_replaces_a_rollout(services):
    table, problem = played(services, SHORT_RACE, "21", "9/7 2/1")
    for method in ("search", "rollout", "search"):
        look_closer(services, problem, method)
    assert table.game.verdicts[0].depth == DEPTHS["rollout"]
    assert services.closer_looks.to_show(PERSONAL, problem.game).so_far.look.method == "rollout"
    assert disagreements(services, PERSONAL) == ([], 1)


@pytest.mark.full
def test_a_short_rollout_never_replaces_one_to_the_end(client, services):
    table, problem = played(services, SHORT_RACE, "21", "9/7 2/1")
    for method in ("rollout", "full_rollout", "rollout"):
        look_closer(services, problem, method)
    assert table.game.verdicts[0].depth == DEPTHS["full_rollout"]
    assert "a full rollout" in client.get(f"/app/games/{table.id}/study/0").text
    load(services, saved(services))
    assert disagreements(services, PERSONAL) == ([], 1)


def test_a_closer_look_never_marks_down_a_book_play(services):
    table, problem = played(services, OPENING, "64", "24/14")
    look_closer(services, problem)
    verdict = table.game.verdicts[0]
    assert (verdict.depth, verdict.grade) == (DEPTHS["search"], Grade.BEST)


def test_a_removed_card_comes_back_only_with_a_later_game(place, engine):
    clock = Clock()
    with open_services(place, engine, clock=clock) as services:
        _, problem = played(services, OPENING, "31", "24/20")
        earlier = saved(services)
        services.mistakes.remove(PERSONAL, problem.card_name)
        look_closer(services, problem)
        load(services, earlier)
        finish_jobs(services)
        assert all_cards(services, PERSONAL) == {}

        removal = saved(services)
        clock.days_ahead = 1
        played(services, OPENING, "31", "24/20")
        load(services, removal)
        assert list(all_cards(services, PERSONAL)) == [problem.card_name]


def test_a_removal_reaches_another_device_by_a_backup(services, new_place, engine):
    _, problem = played(services, OPENING, "31", "24/20")
    with open_services(new_place(), engine) as other:
        load(other, saved(services))
        services.mistakes.remove(PERSONAL, problem.card_name)
        load(other, saved(services))
        finish_jobs(other)
        assert all_cards(other, PERSONAL) == {}


def test_friends_see_the_same_grades_until_their_game_is_over(place, engine):
    with open_services(place, engine, new_seed=lambda: seed_for("31")) as services:
        ann, bo = friends_game(services, Options()).values()
        look_closer(services, Problem.in_game(read_start(OPENING, "31")), learner=ann.learner)
        ann.roll()
        ann.move(BLUNDER)
        awaited(services.coaching.with_verdict(ann.viewed, ann.record.turns[0]))
        assert ann.game.verdicts == bo.game.verdicts
        bo.resign(3)
        assert ann.game.verdicts[1].best.moves == tuple(BEST)
        assert ann.game.assessment(1).depth == DEPTHS["search"] > bo.game.assessment(1).depth


def _cube_decisions(services, *rows):
    match = typed("31: 8/5 6/5 | 21: 24/23 13/11", *rows, length=0)
    services.imports.add(PERSONAL, BytesIO(match), Side.WHITE)
    review = reviewed(services, listed_games(services)[0].id)
    assert disagreements(services, PERSONAL)[0] == []
    verdicts = ((each.side, each.verdict) for each in review.decisions)
    return {each.action: (side, each) for side, each in verdicts if isinstance(each, CubeVerdict)}


def test_a_beaver_and_a_raccoon_are_each_graded_for_whoever_chose_it(services):
    made = _cube_decisions(services, "Doubles => 2 | Beavers => 4", "Beavers => 8 |", "65: 24/13 |")
    (taker, beaver), (doubler, raccoon) = made[CubeAction.BEAVER], made[CubeAction.RACCOON]
    taken = beaver.values.double_take
    assert (taker, doubler, taken > 0.04) == (Side.BLACK, Side.WHITE, True)
    assert (beaver.loss, beaver.best) == (pytest.approx(taken, abs=1e-4), CubeAction.TAKE)
    assert raccoon.grade is Grade.BEST


def test_the_beaver_that_costs_most_of_a_point_is_a_blunder(client, services):
    file = Path(__file__).with_name("wrong_beaver.mat")
    services.imports.add(PERSONAL, BytesIO(file.read_bytes()), Side.BLACK)
    game_id = listed_games(services)[0].id
    beaver = reviewed(services, game_id).decisions
    (beaver,) = [each for each in beaver if choice_text(each.verdict) == "beaver"]
    assert (beaver.side, beaver.loss) == (Side.WHITE, pytest.approx(0.6, abs=0.05))
    card = client.get(f"/app/games/{game_id}/study/{beaver.seq}").json()["html"]
    assert "Blunder" in card
    assert "and a beaver -1.2" in card
    assert "maxim" not in card
    assert "You beavered here" in client.get(f"/games/{game_id}/moments/{beaver.seq}").text


def test_a_card_names_the_jacoby_rule_before_it_is_answered(client, services):
    jacoby = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:1:0:10"
    _, problem = played(services, jacoby, "31", "24/20")
    for address in (f"/mistakes/{problem.card_name}", "/review/mistakes"):
        assert "Jacoby rule" in client.get(address).text
