import pytest
from playwright.sync_api import expect

from goldpoint.course.drills import DRILLS
from goldpoint.course.exercises import CountingExercise
from goldpoint.course.lesson_files import Part, lessons
from goldpoint.course.practice import practices
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import BAR, START
from harness.browser import BoardPage


def make(screen, play):
    for step in play.steps:
        screen.tap(step.origin, step.target)
    screen.primary.click()


@pytest.mark.full
def test_a_beginner_goes_from_the_first_visit_to_the_first_game_with_mistakes(site, new_page):
    screen = BoardPage(new_page("upright"))
    page, mistakes = screen.page, 0
    page.goto(site.url)
    page.get_by_role("link", name="I'm new: teach me").tap()
    fits = "card => card.scrollHeight <= card.clientHeight"
    for lesson in (each for each in lessons().values() if each.part is Part.RULES):
        for exercise in lesson.exercises.values():
            expect(page.locator(".task")).to_have_text(exercise.task)
            screen.settle()
            assert screen.card.evaluate(fits), exercise.name
            if isinstance(exercise, CountingExercise):
                tries = [exercise.answer % 3 + 1, exercise.answer]
            else:
                plays = legal_plays(exercise.position, exercise.roll)
                tries = [*[p for p in plays if not exercise.accepts(p)][:1], exercise.answers[0]]
            for attempt in tries:
                screen.press(str(attempt)) if isinstance(attempt, int) else make(screen, attempt)
                is_right = attempt is tries[-1]
                expect(page.locator(".grade")).to_have_text("✓ Right" if is_right else "Not quite")
                screen.press("Next" if is_right else "Try again")
                mistakes += not is_right
    assert mistakes > 15

    page.get_by_role("button", name="Play my first game").tap()
    screen.wait_for("opening")
    expect(page.locator(".player.black")).to_contain_text("Clover")
    expect(page.locator("input[name=coach]")).to_be_checked()
    screen.open_menu()
    page.get_by_role("link", name="Learn").tap()
    expect(page.locator("#next")).to_contain_text("Next: Points")
    expect(page.locator(".tiles .done")).to_have_count(12)


def test_a_wrong_answer_is_played_out_and_a_term_explains_itself(site, page):
    screen = BoardPage(page, site.url + "/course/hitting/stay-safe")
    page.get_by_role("button", name="blots").click()
    expect(page.locator(":popover-open")).to_contain_text("A lone checker on a point")
    page.keyboard.press("Escape")
    screen.tap(13, 7)
    screen.primary.click()
    screen.says("and hit.")
    expect(page.locator(f"#board .checker.white[data-point='{BAR}']")).to_be_attached()
    screen.press("The answer")
    assert screen.arrows() == ["13/8", "9/8"]


def test_an_exercise_can_be_done_by_typing(site, page):
    screen = BoardPage(page, site.url + "/course/points")
    page.keyboard.type("t8/5 6/5\n")
    screen.wait_for("confirm")
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("Right.")
    page.keyboard.press("Enter")
    page.wait_for_url("**/points/the-four-point")


def test_the_book_drill_moves_on_after_a_miss(site, page):
    screen = BoardPage(page, site.url + "/course/book")
    screen.tap(24, 20)
    screen.primary.click()
    expect(screen.card).to_contain_text("The book play is 8/5 6/5")
    screen.press("Next")
    page.wait_for_url("**/book/42")


def test_a_practice_position_ends_in_a_debrief(site, sit):
    site.choose(pause="never")
    for taps, words in (((13, 7, 8, 7), "Goal reached"), ((24, 18, 6, 5), "Goal missed")):
        screen = sit(practices()["hit"].position, "61", practice="hit")
        expect(screen.card).to_contain_text("Goal: Hit a blot this turn.")
        screen.tap(*taps)
        screen.primary.click()
        expect(screen.page.get_by_role("dialog")).to_contain_text(words)
    expect(screen.page.get_by_role("dialog")).to_contain_text("found a better play; choose yours")
    screen.press("Next")
    expect(screen.card).to_contain_text(practices()["hit-runner"].note)
    screen.page.goto(site.url + "/learn")
    screen.page.get_by_role("heading", name="Practice positions").click()
    expect(screen.page.get_by_role("button", name="✓ Three targets")).to_be_visible()


def test_a_practice_positions_note_goes_once_its_board_has(site, sit):
    site.choose(coach=False)
    screen = sit(practices()["home"].position, "61", practice="home")
    expect(screen.card.locator(".set-up")).to_be_visible()
    screen.finish_turn()
    expect(screen.card.locator(".set-up")).to_be_hidden()


def test_a_row_of_the_book_is_shown_on_a_board(site, page):
    page.goto(site.url + "/learn/rules")
    page.get_by_role("button", name="13/7 8/7").click()
    arrows = page.locator("#openings .arrow")
    assert arrows.evaluate_all("all => all.map(each => each.dataset.step)") == ["13/7", "8/7"]


def test_a_reason_links_to_the_lesson_on_its_idea(site, sit):
    site.choose(pause="never")
    screen = sit(START, "31")
    screen.tap(24, 20)
    screen.go_on()
    screen.card.get_by_role("link", name="Make your 5 point when you can.").click()
    screen.page.wait_for_url("**/learn/five-point")
    screen.page.get_by_role("link", name="Points").click()
    screen.page.wait_for_url("**/course/points/*")


def test_the_theme_button_holds_during_an_exercise(site, page):
    screen = BoardPage(page, site.url + "/course/hitting/stay-safe")
    screen.press("Switch between light and dark")
    screen.tap(13, 7)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")


@pytest.mark.full
def test_the_debrief_is_still_offered_after_a_reload(site, sit):
    screen = sit(practices()["hit"].position, "61", practice="hit")
    screen.page.route("**/debrief", lambda route: route.abort())
    screen.tap(13, 7, 8, 7)
    with screen.page.expect_response("**/commands"):
        screen.primary.click()
    screen.page.unroute("**/debrief")
    screen.page.reload()
    expect(screen.page.get_by_role("dialog")).to_contain_text("Goal reached")


@pytest.mark.full
def test_a_drill_shows_its_count_after_each_answer_and_then_ends(site, page):
    screen = BoardPage(page, site.url + "/course/count-pips")
    for solved in range(5):
        expect(page.locator("#tally")).to_have_text(f"{solved} of 5")
        right = DRILLS["count-pips"].exercise(page.url.split("/")[-1]).answer
        page.locator(f"[data-choice='{right}']").click()
        expect(page.locator("#tally")).to_contain_text(f"{solved + 1} of 5")
        with page.expect_navigation():
            screen.press("Next")
    expect(page.get_by_role("heading")).to_have_text("Count the pips: done")
