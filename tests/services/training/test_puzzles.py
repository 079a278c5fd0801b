import pytest
from sqlalchemy import text

from goldpoint.coach.positions.kinds import Kind
from goldpoint.course.puzzles.library import by_theme, puzzles
from goldpoint.course.puzzles.ratings import NEW_LEARNER
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import InputError
from goldpoint.services.errors import NotFoundError
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.wiring import open_services
from goldpoint.store.training import puzzles as store
from harness.backups import changed, load, saved
from harness.loop import awaited
from harness.postgres import both_backends
from harness.puzzles import a_puzzle, solve
from harness.site import set_up

__all__ = ["both_backends"]


def rating(services):
    return services.puzzles.record(PERSONAL).rating


def test_an_answer_moves_both_ratings_once(services):
    puzzle = a_puzzle()
    first, again = solve(services, puzzle), solve(services, puzzle, is_right=False)
    assert first.marking.is_right
    assert first.change == round(first.rating.value) - round(NEW_LEARNER.value)
    assert (again.marking.is_right, again.change, rating(services)) == (False, None, first.rating)
    assert services.mistakes.counts(PERSONAL) == {}
    with services.access.database.reading() as connection:
        assert store.moved_ratings(connection)[puzzle.id] < puzzle.rating


@pytest.mark.parametrize("answer", ["double", "no double", "take", "pass"])
def test_a_cube_puzzle_is_marked_by_its_answer(services, answer):
    puzzle = a_puzzle(lambda each: each.answer == answer)
    marked = [solve(services, puzzle, is_right).marking for is_right in (False, True)]
    assert [each.is_right for each in marked] == [False, True]
    assert marked[1].cube_comment.principle.id == puzzle.principle


def test_a_miss_becomes_a_card_that_is_due_on_the_learners_next_day(services, clock):
    services.learners.note_utc_offset(PERSONAL, 11 * 60)
    missed = solve(services, is_right=False)
    assert services.mistakes.counts(PERSONAL) == {missed.puzzle.principle: (0, 1)}
    clock.move(hours=1)
    name, days = services.mistakes.soonest(PERSONAL)
    assert days == 0
    assert (
        awaited(services.mistakes.open(PERSONAL, name))[0].position == missed.puzzle.game.position
    )


def test_an_illegal_answer_and_an_unknown_name_change_nothing(services):
    with pytest.raises(InputError):
        awaited(services.puzzles.answer(PERSONAL, a_puzzle().id, [], None))
    with pytest.raises(NotFoundError):
        awaited(services.puzzles.answer(PERSONAL, "nothing", [], None))
    with pytest.raises(NotFoundError):
        services.puzzles.next_on(PERSONAL, "nothing")
    assert services.puzzles.record(PERSONAL).last is None


def test_the_next_puzzle_stays_until_it_is_answered_and_a_theme_runs_out(services):
    theme = min(by_theme(), key=lambda name: len(by_theme()[name]))
    set_up(services, stakes="unlimited")
    met = []
    while puzzle := services.puzzles.next_on(PERSONAL, theme):
        assert services.puzzles.next_on(PERSONAL, theme) == puzzle
        met.append(solve(services, puzzle).puzzle)
    assert len({each.id for each in met}) == len(met)
    assert [each for each in by_theme()[theme] if each not in met] == []


def test_a_twin_follows_its_puzzle_on_the_same_day_only(services, clock):
    puzzle = a_puzzle(lambda each: each.twin and not each.needs_the_cube)
    solve(services, puzzle)
    assert services.puzzles.next_on(PERSONAL, None) == puzzles()[puzzle.twin]
    other_kind = next(kind for kind in Kind if kind != puzzle.kind)
    assert services.puzzles.next_on(PERSONAL, other_kind).kind == other_kind
    assert services.puzzles.next_on(PERSONAL, puzzle.kind) == puzzles()[puzzle.twin]
    clock.move(days=1)
    assert services.puzzles.record(PERSONAL).awaited_twin is None


def test_the_cube_waits_until_it_is_known_or_asked_for(services, clock):
    def cubes_among_mixed():
        count = 0
        for _ in range(40):
            clock.move(days=1)
            count += services.puzzles.next_on(PERSONAL, None).needs_the_cube
        return count

    assert cubes_among_mixed() == 0
    assert services.puzzles.next_on(PERSONAL, "race-lead").needs_the_cube
    services.course.record(PERSONAL, "matches", "two-away", True)
    assert cubes_among_mixed() > 0


def test_a_rating_goes_on_when_the_clock_is_set_back(services, clock):
    first = solve(services)
    clock.move(days=-30)
    assert rating(services) == first.rating
    assert solve(services).rating == rating(services) != first.rating


def test_the_rating_and_the_days_survive_a_restart_and_a_backup(new_place, engine, clock):
    place = new_place()
    with open_services(place, engine, clock=clock) as services:
        for is_right in (True, False, True):
            solve(services, is_right=is_right)
            clock.move(days=1)
        before, backup = services.today.overview(PERSONAL), saved(services)
        own = rating(services)
    assert before.days_practised == 3
    for where in (place, new_place()):
        with open_services(where, engine, clock=clock) as services:
            load(services, backup)
            assert (rating(services), services.today.overview(PERSONAL)) == (own, before)
            assert saved(services) == backup


def test_a_merge_rates_the_answers_of_two_devices_in_the_order_of_time(new_place, engine, clock):
    chosen = [each for each in puzzles().values() if each.roll][:6]
    with (
        open_services(new_place(), engine, clock=clock) as phone,
        open_services(new_place(), engine, clock=clock) as laptop,
        open_services(new_place(), engine, clock=clock) as only_one,
    ):
        for number, puzzle in enumerate(chosen):
            for device in ((phone, laptop)[number % 2], only_one):
                solve(device, puzzle, is_right=number % 3 > 0)
            clock.move(days=1)
        from_phone, from_laptop = saved(phone), saved(laptop)
        load(phone, from_laptop)
        for backup in (from_phone, from_phone):
            load(laptop, backup)
        assert rating(phone) == rating(laptop) == rating(only_one)
        assert saved(phone)["days"] == saved(laptop)["days"] == saved(only_one)["days"]


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("puzzle_attempts", 0, "puzzle_rating"), 1e300),
        (("puzzle_attempts", 0, "puzzle_doubt"), 0),
        (("puzzle_attempts", 0, "moment"), 2**63 - 1),
        (("days", 0, "day"), "2026-02-30"),
        (("days", 0, "puzzles"), -1),
    ],
)
def test_a_backup_with_an_impossible_value_is_refused_by_its_place(services, path, value):
    solve(services)
    with pytest.raises(InputError) as refusal:
        load(services, changed(saved(services), path, value))
    assert refusal.value.message.arguments["place"] == ".".join(map(str, path))


def test_damaged_rows_are_passed_over(services):
    first, second = solve(services), solve(services)
    with services.access.database.writing() as connection:
        connection.execute(
            text(f"UPDATE puzzle_attempts SET doubt = -1 WHERE puzzle = '{second.puzzle.id}'")
        )
        connection.execute(text("UPDATE puzzle_ratings SET doubt = -1"))
        connection.execute(text("UPDATE days SET day = '2026-03-1x'"))
    assert rating(services) == first.rating
    assert services.today.overview(PERSONAL).practised == set()
    assert (len(saved(services)["puzzle_attempts"]), saved(services)["days"]) == (1, [])


def test_a_missed_puzzles_card_accepts_whatever_the_puzzle_does(services):
    puzzle, advisor = puzzles()["0db97f623f"], services.course.advisor
    close = puzzle.play(puzzle.accepted[-1])
    game, roll = puzzle.game, Roll.parse(puzzle.roll)
    # The puzzle's own figures are from a deeper search than the ordinary one.
    assert awaited(advisor.judge(game.position, roll, close, game.stakes)).grade.is_error
    solve(services, puzzle, is_right=False)
    name, _ = services.mistakes.soonest(PERSONAL)
    assert awaited(services.mistakes.answer(PERSONAL, name, close.moves, None)).is_right
