from concurrent.futures import ThreadPoolExecutor

from goldpoint.web.http.limits import REQUESTS
from harness.engines import StalledEngine
from harness.processes import new_client, wait_until
from harness.site import serve


def test_requests_past_the_limit_are_turned_away_while_the_rest_still_wait(tmp_path, engine):
    stalled, most, extra = StalledEngine(engine), REQUESTS.on_the_server, 10
    question = {"position": "4HPwATDgc/ABMA", "roll": "31"}
    with (
        serve(tmp_path, stalled) as site,
        new_client(site.url) as client,
        ThreadPoolExecutor(most + extra) as threads,
    ):
        asked = [
            threads.submit(client.post, "/api/v1/hint", json=question) for _ in range(most + extra)
        ]
        wait_until(lambda: sum(each.done() for each in asked) == extra)
        for reply in [each.result() for each in asked if each.done()]:
            assert (reply.status_code, reply.headers["retry-after"]) == (503, "1")
            assert reply.json()["error"]["code"] == "busy"
        assert [client.get(path).status_code for path in ("/healthz", "/static/icon.svg")] == [
            200,
            200,
        ]
        stalled.released.set()
        assert sum(each.result().status_code == 200 for each in asked) == most
        assert client.post("/api/v1/hint", json=question).status_code == 200
