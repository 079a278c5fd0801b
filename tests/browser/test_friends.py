"""Two friends and a watcher, each in a browser of their own."""

import random
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect

from harness.browser import BoardPage, axe_violations
from harness.friends import accept_in, invite_in, meet
from harness.postgres import fresh_database
from harness.processes import serving, wait_until
from harness.proxy import proxy, spare_port
from harness.relay import relay
from harness.views import is_in_view, out_of_reach

pytestmark = pytest.mark.shared

TO_ACT = ("opening", "roll", "move", "confirm", "paused", "doubled")


@pytest.fixture
def ours():
    """These tests start servers, relays and a proxy of their own."""
    return "http://127.0.0.1:", "https://127.0.0.1:"


@pytest.fixture
def new_page(new_page):
    """The proxy's certificate is its own."""
    return partial(new_page, ignore_https_errors=True, reduced_motion="reduce")


def next_to_act(*players):
    """None once the game is over for all of them."""

    def found():
        phases = [player.phase for player in players]
        ready = [player for player, phase in zip(players, phases, strict=True) if phase in TO_ACT]
        return ready or (set(phases) == {"over"} and [None])

    return wait_until(found)[0]


def act(player):
    """Make a whole play, or else press on."""
    if player.phase == "paused":
        player.press("Play on")
        return
    while player.phase == "move":
        player.make_a_step(random.Random(0))
    player.page.evaluate("document.querySelector('#primary').click()")


def play(ann, bo, acts):
    for _ in range(acts):
        if player := next_to_act(ann, bo):
            act(player)


def assert_alike(*people):
    def are_alike():
        shown = [[each.checkers(side) for side in ("white", "black")] for each in people]
        return all(each == shown[0] for each in shown)

    wait_until(are_alike)


def reach(phase, ann, bo):
    """Play until one of them is in that phase. Return that one, and the other."""
    while (player := next_to_act(ann, bo)).phase != phase:
        act(player)
    return player, bo if player is ann else ann


def cut_and_mend(line, ann, bo):
    """One of them rolls while nothing gets through."""
    roller, _ = reach("roll", ann, bo)
    line.drops = "replies"
    act(roller)
    roller.says("Trying again")
    line.drops = None


def play_a_match(new_page, url, line, restart):
    """To two points: a doubled game, played to its last checker through every mishap."""
    link, ann, bo = meet(new_page(), new_page("short"), url, length=2, coach="off")
    watcher = BoardPage(new_page())
    watcher.page.goto(link)
    play(ann, bo, 2)
    doubler, taker = reach("roll", ann, bo)
    doubler.press("Double")
    doubler.press("Double to 2")
    taker.wait_for("doubled")
    taker.press("Take")

    for mishap in (bo.page.reload, lambda: cut_and_mend(line, ann, bo), restart):
        play(ann, bo, 6)
        mishap()
        reach("roll", ann, bo)
        assert_alike(ann, bo, watcher)
        expect(watcher.page.locator(".presence.here")).to_have_count(2)
    while player := next_to_act(ann, bo, watcher):
        act(player)

    assert_alike(ann, bo, watcher)
    results = {each.page.locator("#result h2").inner_text() for each in (ann, bo, watcher)}
    assert results in (
        {"You win the match", "Ann wins the match"},
        {"You win the match", "Bo wins the match"},
    )
    for player, button in ((ann, "Rematch"), (bo, "Accept")):
        player.press(button)
        player.wait_for("opening")
    watcher.press("Watch the next game")
    expect(watcher.page).to_have_url(ann.page.url)
    assert bo.page.url == ann.page.url


class Servers:
    """Each keeps its port when it is killed and started again."""

    def __init__(self, stack, place, count):
        self._stack, self._place = stack, place
        self._ports = [spare_port() for _ in range(count)]
        self._running = [self._start(port) for port in self._ports]
        self.urls = [server.url for server in self._running]

    def restart(self):
        for server in self._running:
            server.process.kill()
            server.process.wait()
        self._running = [self._start(port) for port in self._ports]

    def _start(self, port):
        return self._stack.enter_context(serving(self._place, "--shared", port=port))


@pytest.mark.full
@pytest.mark.parametrize("hosting", ["one server", "two servers behind nginx"])
def test_friends_play_a_match_through_a_reload_a_cut_line_and_a_restart(
    new_page, tmp_path, hosting
):
    with ExitStack() as stack:
        if hosting == "one server":
            servers = Servers(stack, tmp_path / "club", 1)
            (url,) = servers.urls
        else:
            servers = Servers(stack, stack.enter_context(fresh_database()), 2)
            url = stack.enter_context(proxy(tmp_path, *servers.urls))
        line = stack.enter_context(relay(url))
        scheme = url.partition(":")[0]
        play_a_match(new_page, line.url.replace("http", scheme), line, servers.restart)


def test_each_sees_their_own_side_and_the_others_moves(new_page, site):
    _, ann, bo = meet(new_page(), new_page("short"), site.url)
    for player, side in ((ann, "white"), (bo, "black")):
        home = player.page.locator(f"#board .checker.{side}[data-point='6']").first.bounding_box()
        x, y = player.spot(6)
        assert abs(home["x"] + home["width"] / 2 - x) < 2
        assert y > player.spot(19)[1]
    mover, other = reach("move", ann, bo)
    other.says("rolled")
    expect(mover.page).to_have_title("Your turn · Goldpoint")
    mover.press("Hint")
    other.says("has asked for a hint")
    act(mover)
    assert_alike(ann, bo)


@pytest.mark.full
def test_each_sees_whether_the_other_is_there(new_page, site):
    link, ann, bo = meet(new_page(), new_page("short"), site.url)
    presence = ann.page.locator(".presence")
    expect(presence).to_have_text("here")
    bo.page.goto(f"{site.url}/train")
    expect(presence).to_have_text("away")
    bo.page.goto(link)
    expect(presence).to_have_text("here")


@pytest.mark.full
def test_a_second_tab_keeps_up(new_page, site):
    link, ann, bo = meet(new_page(), new_page(), site.url, coach="off")
    tab = BoardPage(ann.page.context.new_page(), link)
    play(ann, bo, 4)
    reach("roll", ann, bo)
    assert_alike(ann, bo, tab)


@pytest.mark.full
def test_an_offer_to_resign_is_declined_and_then_accepted(new_page, site):
    _, ann, bo = meet(new_page(), new_page(), site.url, coach="off")
    loser, winner = reach("move", ann, bo)
    for level, answer in (("A single game", "Decline"), ("A gammon", "Accept")):
        loser.press("Resign")
        loser.page.get_by_role("radio", name=level).check()
        loser.page.locator("#resign .confirm").click()
        winner.wait_for("offered")
        winner.says(f"offers to resign {level.lower()}")
        winner.press(answer)
        loser.says("was declined" if answer == "Decline" else "wins a gammon")
    expect(winner.page.locator("#result .tallies")).to_contain_text("You 2 \N{EN DASH} 0")
    expect(loser.page.locator("#result .tallies")).to_contain_text("You 0 \N{EN DASH} 2")


@pytest.mark.full
def test_a_watcher_is_shown_out_when_a_player_says_so(new_page, site):
    link, ann, _ = meet(new_page(), new_page(), site.url)
    watcher = new_page()
    watcher.goto(link)
    ann.press("Settings")
    ann.page.locator("#watchers").get_by_role("switch").uncheck()
    expect(watcher.locator("main")).to_contain_text("have not opened this game to watchers")


@pytest.mark.parametrize("size", ["small", "short", "sideways"])
@pytest.mark.full
def test_the_pages_of_friends_fit_a_phone_and_show_who_may_watch(new_page, site, size):
    def assert_fits(page):
        assert out_of_reach(page) == []
        sheet = page.locator(".sheet:visible")
        assert sheet.evaluate("sheet => sheet.scrollWidth <= sheet.clientWidth")

    def assert_shows_watchers(page):
        assert_fits(page)
        assert is_in_view(page.locator(".switch:visible", has_text="Let others"))

    host, guest = new_page(size), new_page(size)
    host.goto(f"{site.url}/play")
    host.get_by_label("A friend, by link").check()
    host.get_by_label("Stakes").select_option("match")
    host.evaluate("scrollTo(0, 0)")
    assert_shows_watchers(host)
    link = invite_in(host, site.url, name="W" * 20, length=5)
    assert_fits(host)
    guest.goto(link)
    assert_shows_watchers(guest)
    accept_in(guest, link)
    for dialog in ("Settings", "New game"):
        screen = BoardPage(guest, link)
        screen.open_menu()
        screen.press(dialog)
        assert_shows_watchers(guest)


@pytest.mark.full
def test_roll_is_never_offered_while_a_friend_may_try_again(new_page, site):
    _, ann, bo = meet(new_page(), new_page(), site.url)
    for player in (ann, bo):
        # Showing the friend's play would take longer than the coach does.
        player.page.request.post(f"{site.url}/app/settings", data={"speed": "off"})
        player.page.reload()
        player.page.evaluate("""() => {
            const game = document.querySelector("#game");
            window.phases = [];
            new MutationObserver(() => phases.push(game.dataset.phase))
                .observe(game, { attributeFilter: ["data-phase"] });
        }""")
    while (mover := next_to_act(ann, bo)).phase != "paused":
        other = bo if mover is ann else ann
        other.page.evaluate("phases.length = 0")
        act(mover)
    other.says("a second try")
    assert "roll" not in other.page.evaluate("phases")
    mover.press("Play on")
    other.wait_for("roll")


@pytest.mark.full
def test_a_friend_who_deletes_everything_ends_the_game_on_the_other_screen(new_page, site):
    link, ann, bo = meet(new_page(), new_page(), site.url)
    watcher = new_page()
    watcher.goto(link)
    ann.page.request.post(f"{site.url}/review")
    bo.page.request.post(f"{site.url}/erase")
    expect(watcher.locator("main")).to_contain_text("has deleted this match")
    ann.says("Your friend has deleted this match")
    expect(ann.page.locator("#score")).not_to_contain_text("Bo")
    ann.primary.click()
    expect(ann.page.get_by_role("heading", level=1)).to_have_text("New game")


@pytest.mark.full
def test_axe_finds_nothing_on_the_pages_of_friends(new_page, site):
    host, guest, watcher = new_page(), new_page("short"), new_page("sideways")
    link = invite_in(host, site.url)
    guest.goto(link)
    assert axe_violations(host) == axe_violations(guest) == []
    accept_in(guest, link)
    watcher.goto(link)
    for page in (host, guest, watcher):
        expect(page.locator(".presence.here").first).to_be_visible()
        assert axe_violations(page) == []
    for path in ("/train", "/play"):
        host.goto(site.url + path)
        assert axe_violations(host) == []
