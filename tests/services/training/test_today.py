from datetime import UTC, date, datetime, timedelta

import pytest

from goldpoint.coach.reviews.review import Tally
from goldpoint.coach.reviews.standards import Standard, height_of_pr
from goldpoint.course.lesson_files import lessons
from goldpoint.course.puzzles.library import by_theme
from goldpoint.rules.position import START, Side
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.options import NewMatch, Options
from goldpoint.services.play.viewer import Viewer
from goldpoint.services.review.history import PastGame
from goldpoint.services.training.standing import heights_of_games, mean_heights, next_opponent
from harness.loop import awaited
from harness.puzzles import solve
from harness.site import finish_jobs, sit_down


def today(services):
    return services.today.overview(PERSONAL)


def lose_a_game(services):
    """With one blunder, which leaves the 5 point open."""
    sitting = sit_down(services, START, "31", level=1)
    sitting.move([(24, 3), (21, 1)])
    sitting.resign(1)
    finish_jobs(services)
    return sitting


def finish_lesson(services, name):
    for exercise in lessons()[name].exercises.values():
        awaited(services.course.answer(PERSONAL, name, exercise.name, exercise.answer.moves, None))


def test_a_newcomer_has_only_the_rules_before_them(services):
    found = today(services).round
    assert (found.drills, found.lesson.name, found.is_done) == (None, "direction", False)
    assert not services.arrivals.arrival(PERSONAL).has_begun


def test_a_puzzle_alone_does_not_show_that_the_rules_are_known(services):
    solve(services, is_right=False)
    assert today(services).round.lesson.name == "direction"


def test_a_round_ends_and_todays_own_mistakes_wait_for_tomorrow(services, clock):
    lose_a_game(services)
    assert today(services).round.drills == ((0, 0), (0, 5))
    while puzzle := services.today.next_item(PERSONAL):
        solve(services, puzzle, is_right=False)
    assert (today(services).round.is_done, today(services).cards_due) == (True, 1)

    clock.move(days=1)
    found = today(services)
    assert (found.round.drills, found.round.lesson.name) == (((0, 5), (0, 5)), "points")
    for _ in range(5):
        name = services.today.next_item(PERSONAL)
        exercise, _ = awaited(services.mistakes.open(PERSONAL, name))
        best = awaited(services.course.advisor.assessment(exercise.position, exercise.roll)).best
        marking = awaited(services.mistakes.answer(PERSONAL, name, best.moves, None))
        assert marking.is_right
        assert marking.comment.worse.best.result == best.result
    assert (today(services).round.drills.cards, today(services).cards_due) == ((5, 5), 1)
    met = [solve(services, services.today.next_item(PERSONAL)).puzzle for _ in range(2)]
    assert met[0].principle in found.weakest
    assert met[1].principle != met[0].principle or met[1].id == met[0].twin


def test_lessons_and_games_take_turns_to_end_the_round(services, clock):
    lose_a_game(services)
    clock.move(days=1)
    assert not today(services).round.has_its_ending
    finish_lesson(services, "points")
    assert today(services).round.has_its_ending
    clock.move(days=3)
    found = today(services)
    assert (found.round.lesson, found.round.has_its_ending, found.days_practised) == (
        None,
        False,
        2,
    )


def test_an_unfinished_game_is_resumed_and_so_is_a_match(services):
    sitting = sit_down(services, START, "31", stakes="match", length=5)
    assert services.arrivals.arrival(PERSONAL) == (True, sitting.id)
    sitting.resign(1)
    assert today(services).round.game_to_finish == sitting.id
    lose_a_game(services)
    assert services.arrivals.arrival(PERSONAL) == (True, None)


def test_a_day_is_the_learners_own(services, clock):
    services.learners.note_utc_offset(PERSONAL, -8 * 60)
    clock.move(hours=19)
    solve(services)
    clock.move(hours=2)
    found = today(services)
    assert (found.practised, found.round.drills.puzzles.done) == ({date(2026, 3, 10)}, 0)
    assert found.round.done_today.day == date(2026, 3, 11)


def test_a_weakness_comes_from_a_game_and_goes_once_its_puzzles_are_solved(services):
    lose_a_game(services)
    assert today(services).weakest == ["five-point"]
    for puzzle in by_theme()["five-point"][:5]:
        solve(services, puzzle)
    assert today(services).weakest == []


def test_a_game_teaches_its_costliest_error(services):
    sitting = lose_a_game(services)
    *_, tally, moment, principle = awaited(services.takeaways.takeaway(PERSONAL, sitting.id))
    assert (tally.mistakes, principle.id) == (1, "five-point")
    assert awaited(services.moments.open(PERSONAL, sitting.id, moment.seq)).position == START


def past(rating, level=1, day=0, winner=Side.BLACK, stakes=None):
    played_at = datetime(2026, 3, 1, 23, tzinfo=UTC) + timedelta(day)
    viewer = Viewer(PERSONAL, NewMatch(level=level).seats(PERSONAL))
    tally = Tally(25, rating * 25 / 500, 0, 0, {})
    played = "a", 1, played_at, Options(), stakes or Stakes(), viewer, False, True, tally
    return PastGame(*played, winner=winner, points=1, is_imported=False)


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ([], (1, False)),
        ([past(20), past(20)], (1, False)),
        ([past(20), past(30), past(25)], (2, True)),
        ([past(50), past(30), past(40)], (1, False)),
        ([past(5), past(5), past(5), past(5, level=2)], (2, False)),
        ([past(0.1, level=5)] * 3, (5, False)),
        ([past(50, winner=Side.WHITE)], (2, True)),
        ([past(50, winner=Side.WHITE, stakes=Stakes(Cube(), 5))], (1, False)),
        ([past(50, winner=Side.WHITE, stakes=Stakes(Cube(), 5, 4))], (2, True)),
        ([past(50, level=5, winner=Side.WHITE)], (5, False)),
    ],
)
def test_the_next_level_is_suggested_once_this_one_is_beaten_or_outplayed(games, expected):
    assert next_opponent(games) == expected


def test_the_standard_follows_the_last_five_games():
    games = [past(40), *(past(10, day=day) for day in range(1, 6))]
    heights = heights_of_games(games)
    assert (heights[date(2026, 3, 1)], heights[date(2026, 3, 6)]) == pytest.approx((0.5, 2.75))
    assert [Standard.at(height_of_pr(each)) for each in (99, 22, 11, 6, 0)] == list(Standard)


def test_a_first_puzzle_rating_does_not_turn_a_rise_into_a_dip():
    first, last = date(2026, 3, 1), date(2026, 3, 6)
    assert mean_heights({first: 3, last: 4}, {last: 1}) == {first: 2, last: 2.5}
