from playwright.sync_api import expect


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
