"""Write a database and a backup with every kind of record, for later versions to open in tests."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.workers import EngineWorkers
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.position import Side
from goldpoint.services.analysis.positions import read_start
from goldpoint.services.people.devices import Address
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.invitations import Player
from goldpoint.services.play.options import NewMatch, Options
from goldpoint.services.review.past_matches import MatchFilter
from goldpoint.services.training.browsing import CardFilter
from goldpoint.services.wiring import Services, open_services
from goldpoint.store.backends.sqlite import FILE_NAME
from goldpoint.store.schema import LATEST
from harness.games import Sitting
from harness.history import listed_games
from harness.loop import awaited
from harness.matches import typed
from harness.puzzles import solve
from harness.site import finish_jobs, reviewed, seed_for
from harness.studying import study_everything

FIXTURES = Path(__file__).parent.parent / "tests" / "store" / "fixtures"
_WRITTEN_AT = datetime(2026, 1, 1, tzinfo=UTC)
_TOKEN, _LINK, _MATCH_LINK = "a" * 64, "b" * 64, "c" * 43
_PUPILS_TOKEN = "f" * 64
_FRIENDS_TOKENS = "d" * 64, "e" * 64
_OPENING = "4HPwATDgc/ABMA"
_BLUNDER, _BEST = [(24, 3), (21, 1)], [(8, 3), (6, 1)]
_LAST_ROLL = "XGID=-BA------------------bb---:0:0:1:00:0:0:0:0:10"
_ODD_MATCH = typed(
    "31: 8/4 6/4 | 42: 8/4 6/4",
    "Doubles => 2 | Beavers => 4",
    "65: 24/13 | 31: 8/5 6/5",
    "| Wins 4 points",
    length=0,
)


def main() -> None:
    dump = FIXTURES / f"version_{LATEST}.sql"
    if dump.exists():
        raise SystemExit(f"{dump.name} stands for data that people have, so it is not replaced.")
    minutes, seed = count(), seed_for("22", "31", "65", "42")

    def clock() -> datetime:
        return _WRITTEN_AT + timedelta(minutes=next(minutes))

    with TemporaryDirectory() as name, EngineWorkers(NeuralEvaluator, 1) as engine:
        with open_services(Path(name), engine, lambda: seed, clock) as services:
            services.learners.change_settings(PERSONAL, {"detail": "full"})
            _play_finished_games(services)
            _study(services)
            study_everything(services, PERSONAL, services.access.enrol(_PUPILS_TOKEN))
            _leave_games_unfinished(services)
            dump.with_suffix(".json").write_bytes(services.backups.write(PERSONAL))
            _join_a_club(services)
            friends = dump.with_name(f"version_{LATEST}_friend.json")
            friends.write_bytes(services.backups.write(_play_a_friend(services)))
        with closing(sqlite3.connect(Path(name, FILE_NAME))) as connection:
            dump.write_text("\n".join(connection.iterdump()) + "\n", encoding="utf-8")


def _start(services: Services, **choices: Any) -> Any:
    return Sitting(services, services.matches.start(PERSONAL, NewMatch(**choices)))


def _play_finished_games(services: Services) -> None:
    coached = _start(services, level=5)
    coached.roll()
    coached.move(_BLUNDER)
    coached.verdict(2)
    coached.retry()
    coached.hint()
    coached.move(_BEST)
    coached.let_computer_play()
    coached.resign(2)

    match = _start(services, mode="two_players", stakes="match", length=3, own_dice=True)
    for answer in (CubeAction.PASS, CubeAction.TAKE):
        match.roll((3, 1))
        match.move(_BEST)
        match.play_on()
        match.cube(CubeAction.DOUBLE)
        if match.cube(answer).game.result:
            match.id = services.matches.play_again(PERSONAL, match.id)

    _start(services, position=_LAST_ROLL, roll="66").routine()
    services.imports.add(PERSONAL, BytesIO(_ODD_MATCH.replace(b"Bo ", "Zoë ".encode())), Side.BLACK)
    for game in listed_games(services):
        if game.is_waiting:
            reviewed(services, game.id)


def _study(services: Services) -> None:
    services.learners.change_settings(PERSONAL, {"home": "left", "theme": "dark", "language": "de"})
    services.learners.note_utc_offset(PERSONAL, 60)
    services.devices.begin_pairing(Address("192.0.2.7", 8024))
    assert services.devices.pairing
    services.devices.pair(services.devices.pairing.code, "iPhone")
    for moves in (_BLUNDER, _BEST):
        awaited(services.course.answer(PERSONAL, "book", "31", moves, None))
    card = services.mistakes.soonest(PERSONAL, "points")
    assert card
    awaited(services.mistakes.answer(PERSONAL, card[0], _BEST, None))
    for _ in range(2):
        solve(services)
    services.card_browser.annotate(PERSONAL, card[0], True, "Make the point")
    awaited(services.closer_looks.start(PERSONAL, read_start(_OPENING, "31"), "search", None))
    finish_jobs(services)
    cards = services.card_browser.page(PERSONAL, CardFilter(None, "cube", "latest"), 0).cards
    services.mistakes.remove(PERSONAL, cards[0].name)


def _leave_games_unfinished(services: Services) -> None:
    services.jobs.close()
    _start(services, practice="bar").resign(3)
    _start(services, stakes="unlimited", jacoby=True).roll()


def _join_a_club(services: Services) -> None:
    """Add a second learner, whose copies of the unfinished games have new seeds."""
    member = services.access.enrol(_TOKEN)
    services.imports.add(member, BytesIO(services.backups.write(PERSONAL)))
    with patch("goldpoint.services.people.access.new_token", return_value=_LINK):
        services.access.new_link(member)
    services.recovery.make_key(member, _TOKEN, nonce="", replaces="")
    matches = replace(services.past_matches, new_token=lambda: _MATCH_LINK)
    matches.share(member, matches.page(member, MatchFilter(), 0).matches[0].id)


def _play_a_friend(services: Services) -> str:
    """Add two friends with a finished match, its rematch, an offer to resign and an invitation."""
    ann, bo = (services.access.enrol(token) for token in _FRIENDS_TOKENS)
    invite = partial(services.invitations.invite, ann, Player("Ann", True))
    link = invite(Options(stakes="match", length=1), is_coached=False)
    services.invitations.accept(bo, link, Player("Bø", False))
    game_id = str(services.invitations.follow(ann, link))
    Sitting(services, game_id, ann).roll()
    Sitting(services, game_id, ann).move(_BLUNDER)
    Sitting(services, game_id, bo).resign(1)
    services.matches.play_again(bo, game_id)
    link = invite(Options(), is_coached=True)
    services.invitations.accept(bo, link, Player("Bø", True))
    Sitting(services, str(services.invitations.follow(ann, link)), bo).resign(1)
    invite(Options(stakes="unlimited"), is_coached=True)
    return bo


if __name__ == "__main__":
    main()
