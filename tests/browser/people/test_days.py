from datetime import UTC, datetime

from goldpoint.services.people.days import own_day
from goldpoint.services.people.learners import PERSONAL


def test_a_write_tells_the_server_when_the_learners_day_begins(site, new_page):
    page = new_page(timezone_id="Asia/Kathmandu")
    page.goto(f"{site.url}/review")
    with page.expect_response("**/app/settings"):
        page.locator("#theme").click()
    with site.services.access.database.reading() as connection:
        day = own_day(connection, PERSONAL, datetime(2026, 3, 10, 12, tzinfo=UTC))
    assert day.start == datetime(2026, 3, 9, 18, 15, tzinfo=UTC)
