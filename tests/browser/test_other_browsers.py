import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from goldpoint.rules.notation import format_play
from goldpoint.rules.position import BAR, OFF
from harness.boards import BUILDER
from harness.browser import SPOT_OF
from harness.webdrivers import firefox, webkit

pytestmark = pytest.mark.full


@pytest.fixture(scope="module", params=[firefox, webkit])
def driver(request):
    with request.param() as opened:
        yield opened


def element(driver, selector):
    return WebDriverWait(driver, 30).until(lambda _: driver.find_element(By.CSS_SELECTOR, selector))


def wait_for(driver, phase):
    element(driver, f"#game[data-phase={phase}]")


def spot(driver, point):
    found = driver.execute_script(f"return ({SPOT_OF})(arguments[0])", [point, BAR, OFF])
    return [round(each) for each in found]


def tap(driver, origin, target):
    actions = ActionChains(driver, duration=0)
    for point in (origin, target):
        actions.w3c_actions.pointer_action.move_to_location(*spot(driver, point)).click()
    actions.perform()


def drag(driver, origin, target):
    actions = ActionChains(driver, duration=50)
    pointer = actions.w3c_actions.pointer_action
    pointer.move_to_location(*spot(driver, origin)).pointer_down()
    pointer.move_by(0, 12).move_to_location(*spot(driver, target)).pointer_up()
    actions.perform()


@pytest.mark.parametrize(("move", "window"), [(tap, (1280, 880)), (drag, (500, 900))])
def test_a_whole_coached_turn(site, driver, move, window):
    address = site.game(BUILDER, then=["61", "32"])
    driver.set_window_size(*window)
    driver.get(address)
    wait_for(driver, "roll")
    element(driver, "#primary").click()
    wait_for(driver, "move")
    move(driver, 13, 6)
    wait_for(driver, "confirm")
    element(driver, "#primary").click()
    wait_for(driver, "paused")
    element(driver, "[data-action=reveal]").click()
    assert "5 point" in element(driver, "#card .reason").text
    assert element(driver, "#card .grade").text == "Blunder"
    assert "13/6" in element(driver, "#moves [data-seq]").get_property("textContent")
    assert not element(driver, "#too-old").is_displayed()

    element(driver, "[data-action='play on']").click()
    wait_for(driver, "roll")
    assert "Black played 3-2" in element(driver, "#status").text
    mine, theirs = site.record(address).turns
    assert (format_play(mine.play.steps), theirs.side) == ("13/6", "black")
