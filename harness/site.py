"""This module runs a real Goldpoint on loopback, whose games a test can set up."""

import itertools
import secrets
import socket
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import uvicorn
from sqlalchemy import select

from goldpoint.opponents.levels import STRONGEST
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play import dice
from goldpoint.services.play.options import NewMatch
from goldpoint.services.wiring import Services, open_services
from goldpoint.store.play import games as store
from goldpoint.store.play.logs import Log
from goldpoint.store.tables import jobs
from goldpoint.web.app import create_app
from harness.games import Sitting
from harness.processes import wait_until


def seed_for(*rolls):
    """Find a seed with these first throws, as in `seed_for("31", "64")`. White's die is first."""
    wanted = [(int(first), int(second)) for first, second in rolls]
    for seed in map(str, itertools.count()):
        if all(dice.throw(seed, number) == pair for number, pair in enumerate(wanted, 1)):
            return seed
    raise AssertionError


def set_up(
    services,
    position=None,
    roll=None,
    *,
    then=(),
    turn=Side.WHITE,
    at=None,
    seats=None,
    game_id=None,
    **options,
):
    """Store a new game, at `position` with `roll` to play if they are given, and return its id.

    `then` is thrown next. `at` is the stakes, for a game that starts with the cube turned or in the
    middle of a match. The computer makes the same plays whenever `game_id` is the same.
    """
    form = NewMatch(**{"level": STRONGEST, **options})
    start = Game(stakes=at or form.first_stakes)
    if position:
        phase, thrown = (Phase.MOVE, Roll.parse(roll)) if roll else (Phase.ROLL, None)
        start = Game(position, turn, phase, thrown, start.stakes)
    game_id, chosen = game_id or secrets.token_hex(8), form.options.model_dump(mode="json")
    match = store.StoredMatch(game_id, PERSONAL, chosen, seats or form.seats(PERSONAL))
    game = store.StoredGame(game_id, match, 1, seed_for(*then), Log(Record.of(start)))
    with services.access.database.writing() as connection:
        store.add_match(connection, match, start.stakes)
        store.add_game(connection, game, datetime.now(UTC))
    return game_id


def sit_down(services, *arguments, **keywords):
    """Make a game with `set_up`, and return a `Sitting` at it."""
    return Sitting(services, set_up(services, *arguments, **keywords))


@dataclass
class Clock:
    days_ahead: float = 0

    def __call__(self):
        return datetime.now(UTC) + timedelta(self.days_ahead)


def reviewed(services, game_id, learner=PERSONAL):
    """Wait for a finished game's review."""

    def finished():
        status = services.reviews.status(learner, game_id)
        return status.job is None and status.review

    return wait_until(finished)


def stored_jobs(services):
    """List the kind and failures of each job that is still to be done or is set aside."""
    with services.access.database.reading() as connection:
        return sorted(map(tuple, connection.execute(select(jobs.c["kind", "failures"]))))


def finish_jobs(services):
    wait_until(lambda: not stored_jobs(services))


@dataclass
class Site:
    url: str
    services: Services
    clock: Clock

    def game(self, *arguments, **keywords):
        """Make a game with `set_up`, and return its address."""
        return f"{self.url}/games/{set_up(self.services, *arguments, **keywords)}"

    def record(self, address):
        """Read the stored record of the game at an address."""
        return self.services.games.log.view(PERSONAL, address.rpartition("/")[2]).game.record

    def choose(self, **settings):
        self.services.learners.change_settings(PERSONAL, settings)


class Host:
    """A `Host` is a running server, which can serve one site after another."""

    def __init__(self):
        self.url, self._app = None, None

    async def __call__(self, scope, receive, send):
        await self._app(scope, receive, send)

    @contextmanager
    def site(self, place, engine, is_shared=False):
        seeds, clock = map("seed {}".format, itertools.count()), Clock()
        with open_services(place, engine, lambda: next(seeds), clock) as services:
            self._app = create_app(services, is_shared)
            yield Site(self.url, services, clock)


@contextmanager
def running(app, port=0, lifespan="off"):
    """Serve an application on loopback, and yield its address."""
    with socket.create_server(("127.0.0.1", port)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        options = {"log_level": "warning", "ws": "none", "lifespan": lifespan}
        server = uvicorn.Server(uvicorn.Config(app, timeout_graceful_shutdown=0.2, **options))
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.01)
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def hosting(port=0):
    host = Host()
    with running(host, port) as host.url:
        yield host


@contextmanager
def pairable(place, engine, find_host=lambda: "127.0.0.1"):
    """Serve a personal site whose local network is another port on loopback."""
    clock = Clock()
    with (
        open_services(place, engine, clock=clock) as services,
        running(create_app(services, find_host=find_host), lifespan="on") as url,
    ):
        yield Site(url, services, clock)


@contextmanager
def serve(place, engine, port=0, is_shared=False):
    """Serve a site on a server of its own, which stops before the site closes."""
    with ExitStack() as stack, hosting(port) as host:
        yield stack.enter_context(host.site(place, engine, is_shared))
