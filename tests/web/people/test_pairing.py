"""When a personal site listens for devices, and whom it lets in."""

import re
from contextlib import suppress
from functools import partial

import httpx
import pytest

from harness.processes import PATIENCE, new_client
from harness.site import pairable

# Each request comes from a new browser, with no cookie but those that it is given.
get, head, post = (partial(ask, timeout=PATIENCE) for ask in (httpx.get, httpx.head, httpx.post))


@pytest.fixture
def site(place, engine):
    with pairable(place, engine) as running:
        yield running


def new_link(site):
    page = post(f"{site.url}/phone", follow_redirects=True).text
    return re.search('id="link">(.*?)<', page)[1]


def door_of(link):
    return link.partition("/pair/")[0]


def paired_cookies(link):
    reply = get(link)
    assert reply.status_code == 303
    return reply.cookies


def is_open(door):
    with suppress(httpx.ConnectError):
        return bool(get(door))
    return False


def remove_first(site):
    post(f"{site.url}/phone/devices/{site.services.devices.paired()[0].digest}/remove")


def test_the_door_closes_when_a_code_is_cancelled_or_the_last_device_is_removed(site):
    door = door_of(new_link(site))
    assert is_open(door)
    post(f"{site.url}/phone/cancel")
    assert not is_open(door)
    link = new_link(site)
    paired_cookies(link)
    assert is_open(door_of(link))
    remove_first(site)
    assert not is_open(door_of(link))


@pytest.mark.parametrize("minutes", [11, -11])
def test_a_code_expires_whichever_way_the_clock_goes(site, minutes):
    link = new_link(site)
    site.clock.days_ahead = minutes / (24 * 60)
    assert get(link).json()["error"]["code"] == "spent_link"
    assert site.services.devices.addresses() == set()


def test_a_new_code_ends_the_old_one_and_may_be_typed_loosely(site):
    old, new = new_link(site), new_link(site)
    assert get(old).status_code == 403
    assert get(f"{door_of(new)}/pair/é").status_code == 403
    assert head(new).status_code == 403
    paired_cookies(new.lower().replace("-", ""))


def test_a_paired_device_is_still_paired_after_a_restart(place, engine):
    with pairable(place, engine) as site:
        link = new_link(site)
        cookies = paired_cookies(link)
    assert not is_open(door_of(link))
    with pairable(place, engine):
        assert get(f"{door_of(link)}/review", cookies=cookies).is_success
        # Its browser's history still holds the link.
        assert get(link, cookies=cookies).headers["location"] == "/"


def test_a_device_cannot_pair_another_nor_be_used_by_another_site(site):
    link = new_link(site)
    with new_client(door_of(link), cookies=paired_cookies(link)) as phone:
        assert phone.post("/phone").status_code == 403
        assert phone.get("/app/pairing").status_code == 403
        assert "Open on my phone" not in phone.get("/learn").text
        assert phone.post("/games", headers={"origin": "http://example.test"}).status_code == 403
    foreign = post(f"{site.url}/phone", headers={"origin": "http://example.test"})
    assert foreign.status_code == 403


def test_removing_a_device_ends_the_stream_that_it_has_open(site):
    link = new_link(site)
    cookies = paired_cookies(link)
    paired_cookies(new_link(site))
    events = site.game().replace(site.url, f"{door_of(link)}/app") + "/news?seq=0&judged=0"
    with httpx.stream("GET", events, cookies=cookies, timeout=PATIENCE) as stream:
        assert stream.is_success
        remove_first(site)
        with pytest.raises((httpx.RemoteProtocolError, httpx.ReadError)):
            stream.read()


@pytest.mark.parametrize(("host", "cause"), [(None, "no network"), ("8.8.8.8", "on the internet")])
def test_without_a_private_network_nothing_is_opened(place, engine, host, cause):
    with pairable(place, engine, lambda: host) as site:
        assert cause in post(f"{site.url}/phone").json()["error"]["message"]
        assert site.services.devices.pairing is None
