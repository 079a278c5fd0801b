"""These queries read and write a game's log: its actions, and the marks beside them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Text, bindparam, cast, insert, select

from goldpoint.rules.actions import Action
from goldpoint.rules.game import Game
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.store.play.action_codec import decode_action, encode_action
from goldpoint.store.play.offers import Offer
from goldpoint.store.play.revisions import revise
from goldpoint.store.tables import actions, closer_looks, hints, offers, verdicts, waivers

Findings = tuple[int, str]
"""Findings are stored as a depth and JSON."""


def rows_of_a_game(seq: Any, *others: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    """Build the query for the rows of the game `:game` in the table of `seq`, in that order."""
    return select(seq, *others).where(seq.table.c.game_id == bindparam("game")).order_by(seq)


ACTIONS = rows_of_a_game(actions.c.seq, cast(actions.c.action, Text))
HINTS, WAIVERS = rows_of_a_game(hints.c.seq), rows_of_a_game(waivers.c.seq)
_VERDICTS = rows_of_a_game(verdicts.c.seq, verdicts.c.depth, cast(verdicts.c.verdict, Text))
_OFFERS = rows_of_a_game(offers.c.seq, *offers.c["side", "level", "is_declined"])
_CLOSER_LOOKS = rows_of_a_game(
    verdicts.c.seq, closer_looks.c.depth, cast(closer_looks.c.findings, Text)
).where(
    closer_looks.c.learner_id == bindparam("learner"), closer_looks.c.problem == verdicts.c.problem
)
_ADD_ACTIONS = insert(actions)


@dataclass(frozen=True, slots=True)
class Log:
    """A `Log` is one revision of a game, and is the same whoever reads it."""

    record: Record
    revision: int = 0
    verdicts: Mapping[int, Findings] = field(default_factory=dict)
    hinted: frozenset[int] = frozenset()
    waived: frozenset[int] = frozenset()
    offers: tuple[Offer, ...] = ()
    texts: tuple[str, ...] = ()
    """The texts are the JSON of the record's actions."""


def read_log(
    connection: Connection, game_id: str, start: Game, revision: int, known: Log | None
) -> Log:
    """Read a game's log, or reuse `known` if it is current. Replay only the actions it lacks."""
    if known is None or known.record.start != start:
        known = Log(Record.of(start))
    elif known.revision == revision:
        return known
    game = {"game": game_id}
    texts = tuple(text for _, text in connection.execute(ACTIONS, game).all())
    # A deleted game can come back from a backup in which it went another way.
    if texts[: len(known.texts)] != known.texts:
        known = Log(Record.of(start))
    added = map(decode_action, texts[len(known.texts) :])
    return Log(
        reduce(Record.replayed, added, known.record),
        revision,
        _findings(connection.execute(_VERDICTS, game).all()),
        frozenset(map(int, connection.scalars(HINTS, game))),
        frozenset(map(int, connection.scalars(WAIVERS, game))),
        tuple(
            Offer(int(seq), Side(side), int(level), is_declined)
            for seq, side, level, is_declined in connection.execute(_OFFERS, game)
        ),
        texts,
    )


def read_actions(connection: Connection, game_id: str) -> list[Action]:
    """Read a game's actions without replaying them."""
    return [decode_action(text) for _, text in connection.execute(ACTIONS, {"game": game_id})]


def read_closer_looks(connection: Connection, game_id: str, learner: str) -> dict[int, Findings]:
    """Read the closer looks that a learner has taken at a game's choices, by `seq`."""
    return _findings(connection.execute(_CLOSER_LOOKS, {"game": game_id, "learner": learner}).all())


def _findings(rows: Sequence[Any]) -> dict[int, Findings]:
    return {int(seq): (int(depth), text) for seq, depth, text in rows}


def add_actions(connection: Connection, game_id: str, seq: int, added: Sequence[Action]) -> None:
    """Append to a log. It fails on the table's key unless `seq` is the next there."""
    rows = [
        {"game_id": game_id, "seq": number, "action": encode_action(action)}
        for number, action in enumerate(added, seq)
    ]
    if rows:
        connection.execute(_ADD_ACTIONS, rows)
    revise(connection, game_id)


def add_waiver(connection: Connection, game_id: str, seq: int) -> None:
    connection.execute(insert(waivers).values(game_id=game_id, seq=seq))
    revise(connection, game_id)


def add_hint(connection: Connection, game_id: str, seq: int) -> None:
    connection.execute(insert(hints).values(game_id=game_id, seq=seq))
    revise(connection, game_id)
