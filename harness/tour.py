"""These tours visit every page and a game's states. They read no word, so suit any language.

Each tour yields a name and the page, whenever there is something new to look at.
"""

import random
import re
from collections import deque
from itertools import count, cycle
from urllib.parse import urlsplit

from playwright.sync_api import expect

from goldpoint.coach.ideas import taught
from goldpoint.course.lesson_files import lessons
from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.dice import ROLLS
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import legal_plays
from goldpoint.rules.position import START
from goldpoint.rules.stakes import Cube, Stakes
from goldpoint.services.wiring import open_services
from harness.archives import archive_of
from harness.boards import BUILDER, board, random_positions
from harness.browser import BoardPage
from harness.leaky import Person
from harness.site import finish_jobs

NAMES = ("Άννα", "Βασίλης")
"""What the tour's people type is in Greek letters, and so is not taken for English."""

_OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
_ADDRESSES = "all => all.map((each) => new URL(each.getAttribute('href'), location).href)"
_MISSING = "/games/none"
_DOWNLOADS = (".mat", ".csv", ".json", "/backup")
_PLAIN_PARTS = re.compile(
    "learn|rules|principles|course|ready|next|games|review|study|dice|players|matches|mistakes"
    "|moments|puzzles|train|cards|profile|leaks|cube|race|drill|guess|collections|save|positions"
    "|play|start|placement|analysis|question|docs|recover|recovery|results"
)


def _kind_of(address):
    """Replace the ids in an address with `*`, so that one page of each kind is enough."""
    parts = urlsplit(address).path.split("/")
    return "/".join(part if _PLAIN_PARTS.fullmatch(part) or not part else "*" for part in parts)


def _settle(page):
    if page.locator("#game").count():
        BoardPage(page, hurry=False).settle()
    for late in page.locator("#advice, #verdict").all():
        expect(late).to_contain_text(re.compile(r"[^\s…]"))


def _with_all_opened(name, page):
    """Show a page with its folds open, and then each of its dialogs."""
    page.locator("details").evaluate_all("all => all.forEach((each) => (each.open = true))")
    yield name, page
    for dialog in page.locator("dialog[id]").all():
        dialog.evaluate("each => each.showModal()")
        if dialog.is_visible():
            yield f"{name} #{dialog.get_attribute('id')}", page
        dialog.evaluate("each => each.close()")


def _crawl(page, url, paths):
    waiting, seen = deque(url + path for path in paths), set()
    while waiting:
        address = waiting.popleft()
        if _kind_of(address) in seen or urlsplit(address).path.endswith(_DOWNLOADS):
            continue
        seen.add(_kind_of(address))
        assert page.goto(address).ok or address.endswith(_MISSING), address
        _settle(page)
        yield from _with_all_opened(_kind_of(page.url), page)
        links = page.locator("a[href]").evaluate_all(_ADDRESSES)
        waiting += [link for link in links if link.startswith(url)]


def _submit(page, selector):
    with page.expect_navigation():
        page.locator(selector).first.evaluate("form => form.requestSubmit()")


def newcomers_pages(page, site):
    yield from _crawl(page, site.url, ["/", "/start", "/course/ready", "/docs", _MISSING])


def regulars_pages(page, site, elsewhere, engine):
    """Tour the pages of someone who has imported a dozen games, and made a collection."""
    with open_services(elsewhere, engine, map(str, count()).__next__) as other:
        archive = archive_of(other, Person(0.02, fear_of_hitting=0.4), games=12)
    page.goto(f"{site.url}/review")
    file = {"name": NAMES[0], "mimeType": "application/zip", "buffer": archive}
    page.locator("[type=file]").set_input_files(file)
    expect(page.locator("#imported button").first).to_be_visible()
    yield "importing", page
    page.locator("#imported button").first.click()
    expect(page.locator("#imported button")).to_have_count(0)
    finish_jobs(site.services)
    expect(page.locator("#reviewed a").first).to_be_visible()
    yield "imported", page
    _make_a_collection(page, site)
    site.clock.days_ahead = 2
    yield from _crawl(page, site.url, ["/review", "/train", "/collections", "/profile", "/guess"])


def _make_a_collection(page, site):
    page.goto(f"{site.url}/collections")
    page.locator("form[action='/collections'] [name=name]").fill(NAMES[0])
    _submit(page, "form[action='/collections']")
    page.locator("[name=ids]").fill(_OPENING)
    _submit(page, "form.importer")


def the_course(page, site):
    """Tour each lesson's first exercise and the coach's answer, and a few of the principles."""
    for name in lessons():
        screen = BoardPage(page, f"{site.url}/course/{name}")
        yield f"lesson {name}", page
        if screen.phase == "move":
            while screen.phase == "move":
                screen.make_a_step(random.Random(0))
            if screen.phase == "confirm":
                screen.primary.click()
        else:
            page.locator("[data-choice]").first.click()
        expect(screen.card.locator(".advice")).not_to_be_empty()
        yield f"lesson {name}, answered", page
    for principle in list(taught())[::12]:
        page.goto(f"{site.url}/learn/{principle}")
        yield f"principle {principle}", page


def _press(screen, selector):
    """Press a control, though it may be on another page of the card or in the menu."""
    screen.page.locator(selector).first.dispatch_event("click")


def a_coached_game(page, site):
    site.choose(danger=True)
    screen = BoardPage(page, site.game(BUILDER, "61", then=["32", "42"]))
    yield from _with_all_opened("game", page)
    screen.tap(12)
    yield "a refusal", page
    screen.tap(13, 6)
    screen.go_on()
    yield "a nudge", page
    _press(screen, "[data-action=reveal]")
    expect(screen.card.locator(".reason").first).to_be_visible()
    yield "the answer", page
    for opener, shown in (
        ("[data-outlook]", "#outlook .finding"),
        ("[data-compare]", "#comparison .reason"),
    ):
        _press(screen, f"#card {opener}")
        expect(page.locator(shown).first).to_be_visible()
        yield shown, page
        page.keyboard.press("Escape")
    _press(screen, "#card [data-ask^=replies]")
    expect(screen.card.locator(".grid").first).to_be_visible()
    yield "the replies", page
    _press(screen, "[data-action='play on']")
    screen.wait_for("roll")
    yield "the computer has played", page
    screen.go_on()
    _press(screen, "[data-action=hint]")
    expect(screen.card.locator(".hint")).to_be_visible()
    yield "a hint", page
    _press(screen, "[data-tab=moves]")
    yield "the moves", page
    _press(screen, "#menu")
    yield "the menu", page
    _press(screen, "#resign .opener")
    expect(page.locator("#resign .offer")).not_to_be_empty()
    yield "resigning", page
    page.locator("dialog .confirm").click()
    screen.wait_for("over")
    expect(page.locator("#takeaway > :not(.aside)").first).to_be_attached()
    yield "the result", page


def many_errors(page, site, how_many=20):
    """Tour the coach's answers to plays made at random, some of them at a match score."""
    site.choose(pause="inaccuracy")
    chance, stakes = random.Random(1), cycle([None, Stakes(Cube(), 7, 4, 2)])
    for position in chance.sample(random_positions(20 * how_many), 10 * how_many):
        roll = chance.choice(ROLLS)
        plays = legal_plays(position, roll)
        if len(plays) < 4:
            continue
        screen = BoardPage(page, site.game(position, str(roll), at=next(stakes)))
        page.keyboard.type(f"t{format_play(chance.choice(plays).steps)}\n")
        screen.wait_for("confirm")
        if screen.go_on() == "paused":
            _press(screen, "[data-action=reveal]")
            expect(screen.card.locator(".nudge")).to_have_count(0)
            yield f"an error in {format_position_id(position)}", page
            if not (how_many := how_many - 1):
                return


def a_beginners_game(page, site):
    screen = BoardPage(page, site.game(BUILDER, "61", then=["32", "42"], level=1))
    yield "a beginner's game", page
    screen.tap(13, 6)
    screen.go_on()
    expect(screen.card.locator(".reason")).to_be_visible()
    yield "a beginner's card", page


def other_games(page, site):
    """Tour the opening throw, a player's own dice, and the cube at a score."""
    BoardPage(page, site.game())
    yield "the opening", page
    BoardPage(page, site.game(own_dice=True, mode="two_players"))
    yield "own dice", page
    for position in (START, board("3 2", "24")):
        screen = BoardPage(
            page, site.game(position, mode="two_players", at=Stakes(Cube(), 7, 5, 3))
        )
        _press(screen, "[data-action=hint]")
        expect(screen.card.locator(".score-note").first).to_be_attached()
        yield "a hint on doubling", page
        _press(screen, "[data-action=double]")
        yield "an offer", page
        screen.primary.click()
        screen.wait_for("doubled")
        before = screen.card.text_content()
        _press(screen, "[data-action=hint]")
        expect(screen.card).not_to_have_text(before)
        yield "a hint on taking", page


def a_shared_site(ann, bo, site):
    """Tour a shared site, where two people meet for a game and one then sets homework."""
    form = {"mode": "friend", "name": NAMES[0], "watchers": "on"}
    link = ann.request.post(f"{site.url}/games", form=form).url
    ann.goto(link)
    yield "inviting", ann
    bo.goto(link)
    yield "invited", bo
    bo.locator("[name=name]").fill(NAMES[1])
    _submit(bo, "form:has([name=name])")
    for page in (ann, bo):
        BoardPage(page).wait_for("opening")
        yield from _with_all_opened("a friend's game", page)

    _make_a_collection(ann, site)
    _submit(ann, "form[action$='/link']")
    yield from _with_all_opened("homework is set", ann)
    bo.goto(ann.locator("#link").input_value())
    yield "homework", bo
    bo.locator("[name=name]").fill(NAMES[1])
    _submit(bo, "form:has([name=name])")
    BoardPage(bo).answer_anyhow()
    yield "homework is done", bo
    for address in (f"{urlsplit(ann.url).path}/results", "/review", "/recover", "/recovery"):
        ann.goto(site.url + address)
        yield from _with_all_opened(_kind_of(address), ann)
    for address, action in (("/recovery", "/recovery"), ("/review", "/link")):
        ann.goto(site.url + address)
        _submit(ann, f"form[action='{action}']")
        yield from _with_all_opened(f"after {action}", ann)
