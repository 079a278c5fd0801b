"""The cache of games never shows one as it no longer is, and spares the rows of one that is."""

import pytest
from sqlalchemy import delete, event

from goldpoint.rules.actions import Moved, Opened, Rolled
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.position import START, Side
from goldpoint.rules.record import Record
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.reading import read_game
from goldpoint.store.play import logs, offers
from goldpoint.store.tables import actions
from goldpoint.store.transfer import backup, imported
from harness.site import sit_down

BEST = [(8, 3), (6, 1)]
OFFER = offers.Offer(1, Side.WHITE, 1)
WRITES = {
    "hint": lambda connection, game: logs.add_hint(connection, game, 1),
    "waiver": lambda connection, game: logs.add_waiver(connection, game, 0),
    "offer": lambda connection, game: offers.add(connection, game, OFFER._replace(level=2)),
    "declined offer": lambda connection, game: offers.decline(connection, game, OFFER),
    "removed verdict": lambda connection, game: backup.remove_verdicts(connection, game, [0]),
    "restored row": lambda connection, game: backup.add_to_game(
        connection, game, {"hints": [{"seq": 0}]}
    ),
    "rewritten log": lambda connection, game: imported.rewrite_log(
        connection, game, Record.of(read_game(connection, PERSONAL, game).record.start)
    ),
}


@pytest.fixture
def sitting(services):
    played = sit_down(services, START, "31", mode="two_players")
    played.move(BEST)
    played.verdict(0)
    with services.access.database.writing() as connection:
        offers.add(connection, played.id, OFFER)
    return played


@pytest.mark.parametrize("name", WRITES)
def test_every_kind_of_write_is_seen_at_the_next_reading(services, sitting, name):
    def shown(game):
        return game.record, game.verdicts, game.hinted, game.waived, game.offers

    before = sitting.game
    with services.access.database.writing() as connection:
        WRITES[name](connection, sitting.id)
    assert sitting.game.revision > before.revision
    assert shown(sitting.game) != shown(before)


def test_a_write_that_is_read_and_then_rolled_back_is_forgotten(services, sitting):
    def write_and_fail():
        with services.access.database.writing() as connection:
            logs.add_hint(connection, sitting.id, 1)
            assert read_game(connection, PERSONAL, sitting.id).log.hinted == {1}
            raise LookupError

    with pytest.raises(LookupError):
        write_and_fail()
    with services.access.database.writing() as connection:
        logs.add_waiver(connection, sitting.id, 0)
    assert (sitting.game.hinted, sitting.game.waived) == (set(), {0})


def test_a_game_that_has_not_changed_takes_one_query(services, sitting):
    first, queries = sitting.game, []
    with services.access.database.reading() as connection:
        event.listen(connection, "before_execute", lambda _, query, *rest: queries.append(query))
        assert read_game(connection, PERSONAL, sitting.id).record is first.record
    assert len(queries) == 1
    sitting.roll()
    assert sitting.game.verdicts[0] is first.verdicts[0]


def test_a_log_owes_nothing_to_what_was_read_under_that_id_before(services, sitting):
    opening = [Opened(3, 1), Moved(((8, 3), (6, 1))), Rolled(Roll(6, 5))]
    other_way = [Opened(3, 1), Moved(((24, 3), (24, 1))), Rolled(Roll(6, 5))]
    versions = [
        (Game(), opening[:1]),
        (Game(), opening),
        (Game(), other_way),
        (Game(), other_way[:2]),
        (Game(phase=Phase.ROLL), [Rolled(Roll(2, 1))]),
        (Game(turn=Side.BLACK, phase=Phase.ROLL), [Rolled(Roll(2, 1))]),
    ]
    known = None
    for revision, (start, played) in enumerate(versions, 1):
        with services.access.database.writing() as connection:
            connection.execute(delete(actions))
            logs.add_actions(connection, sitting.id, 0, played)
            known = logs.read_log(connection, sitting.id, start, revision, known)
        assert known.record == Record.of(start, played)
