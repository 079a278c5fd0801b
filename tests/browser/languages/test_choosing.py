from playwright.sync_api import expect

from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say
from goldpoint.words.language import languages, speaking
from harness.boards import BUILDER
from harness.browser import BoardPage


def test_the_chosen_language_holds_until_the_browsers_is_chosen_again(site, new_page):
    page = new_page(locale="tr-TR")
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(site.url)
    root, choice = page.locator("html"), page.locator("#language")
    expect(root).to_have_attribute("lang", "tr")

    page.locator("[data-opens=language-dialog]").click()
    expect(choice.locator("[value=de]")).to_have_attribute("lang", "de")
    choice.select_option("de")
    expect(root).to_have_attribute("lang", "de")
    expect(page.locator("#theme")).to_be_in_viewport(ratio=1)

    page.locator(".invitation button").click()
    page.wait_for_url("**/games/*")
    expect(root).to_have_attribute("lang", "de")
    page.locator("#menu").click()
    page.locator("[data-opens=settings]").click()
    expect(choice).to_have_value("de")
    choice.select_option("")
    expect(root).to_have_attribute("lang", "tr")


def test_an_open_game_keeps_its_language_when_another_is_chosen_elsewhere(site, new_page):
    screen = BoardPage(new_page(locale="de"), site.game(BUILDER, "61"))
    site.choose(language="tr")
    screen.tap(13, 6)
    screen.go_on()
    with speaking(languages()["de"]):
        blunder = say(Message.of("grade.blunder"))
    expect(screen.card).to_contain_text(blunder, ignore_case=True)


def test_a_lesson_offers_the_languages_too(site, page):
    BoardPage(page, f"{site.url}/course/direction").press("Language")
    page.locator("#language").select_option("tr")
    expect(page.locator("html")).to_have_attribute("lang", "tr")
