"""These queries write the assessments of a game's choices, and find them by their problem."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, Text, bindparam, cast, select

from goldpoint.rules.game import Game
from goldpoint.store.play.games import Json, parse_start
from goldpoint.store.play.revisions import revise
from goldpoint.store.play.seats import is_match_of
from goldpoint.store.tables import actions, games, matches, verdicts
from goldpoint.store.upserts import upsert


class StoredVerdict(NamedTuple):
    verdict: Json
    evaluator: str
    depth: int
    problem: str


class Provenance(NamedTuple):
    """A `Provenance` says what made a stored assessment."""

    evaluator: str
    is_from_an_earlier_release: bool


# Writers of one game's verdicts take turns, and a game that was deleted gets none.
_LOCK_GAME = (
    select(games.c.start, *matches.c["has_cube", "has_beavers"])
    .select_from(games.join(matches))
    .where(games.c.id == bindparam("game"))
    .with_for_update(of=games, key_share=True)
)


def save(
    connection: Connection, game_id: str, start: Game, found: Mapping[int, StoredVerdict]
) -> None:
    """Store each assessment, unless the same evaluator's is stored or the start has changed."""
    game = connection.execute(_LOCK_GAME, {"game": game_id}).first() if found else None
    if game is None or parse_start(*game) != start:
        return
    row = upsert(connection, verdicts)
    query = row.on_conflict_do_update(
        index_elements=["game_id", "seq"],
        set_={field: row.excluded[field] for field in StoredVerdict._fields},
        where=(verdicts.c.evaluator != row.excluded.evaluator) | verdicts.c.problem.is_(None),
    )
    rows = [{"game_id": game_id, "seq": seq, **each._asdict()} for seq, each in found.items()]
    connection.execute(query, rows)
    revise(connection, game_id)


def provenances(connection: Connection, game_id: str) -> dict[int, Provenance]:
    """Read what made each of a game's assessments, by `seq`."""
    query = select(*verdicts.c["seq", "evaluator", "problem"]).filter_by(game_id=game_id)
    return {
        seq: Provenance(evaluator, problem is None)
        for seq, evaluator, problem in connection.execute(query)
    }


def find(
    connection: Connection, learner: str, problem: str, evaluator: str
) -> tuple[int, str] | None:
    """Find the depth and JSON of an evaluator's verdict on a problem in a learner's games."""
    query = _met_by(learner, problem, verdicts.c.depth, cast(verdicts.c.verdict, Text))
    query = query.where(verdicts.c.evaluator == evaluator).order_by(verdicts.c.depth.desc())
    row = connection.execute(query.limit(1)).first()
    return (row[0], row[1]) if row else None


def actions_taken(connection: Connection, learner: str, problem: str, limit: int) -> list[str]:
    """List, as JSON, what was done the last few times that a problem arose in a learner's games."""
    is_its_action = (actions.c.game_id == verdicts.c.game_id) & (actions.c.seq == verdicts.c.seq)
    query = _met_by(learner, problem, cast(actions.c.action, Text)).join(actions, is_its_action)
    return list(connection.scalars(query.order_by(games.c.play_order.desc()).limit(limit)))


def games_that_may_hold(connection: Connection, learner: str, problems: list[str]) -> list[str]:
    """Find the learner's games with a verdict on one of the problems, or on an unknown one."""
    may_be_one = verdicts.c.problem.in_(problems) | verdicts.c.problem.is_(None)
    query = select(games.c.id).select_from(verdicts.join(games).join(matches))
    return list(connection.scalars(query.where(may_be_one, is_match_of(learner)).distinct()))


def _met_by(learner: str, problem: str, *columns: Any) -> Select[*tuple[Any, ...]]:
    query = select(*columns).select_from(verdicts.join(games).join(matches))
    return query.where(verdicts.c.problem == problem, is_match_of(learner))
