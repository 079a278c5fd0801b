"""A backup's games are merged with a learner's own, so that no progress is lost."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from typing import Any, NamedTuple

from sqlalchemy import Connection

from goldpoint.rules.position import Side
from goldpoint.services.analysis.findings import CubeFindings
from goldpoint.services.jobs import JobKind, Jobs
from goldpoint.services.review.earlier_releases import is_a_look
from goldpoint.services.review.rows import LogRow, ReviewRow, VerdictRow
from goldpoint.services.review.soundness import GameRows, salvaged_game, seal, sound_game
from goldpoint.store.errors import DamagedError
from goldpoint.store.play import agreements, games
from goldpoint.store.play.seats import Seat
from goldpoint.store.review import reviews
from goldpoint.store.review.reviews import StoredReview
from goldpoint.store.times import is_ahead, microseconds
from goldpoint.store.transfer import backup as store
from goldpoint.store.transfer import imported
from goldpoint.store.transfer.game_rows import read_texts

_THROWS = ("open", "roll")
_VERSION_MARK = "version"
"""In the id of a game that was played on differently, this mark follows the id of the original."""
_LONGEST_ORIGINAL = 40
"""This much of the original's id leaves room for the rest."""
_Owners = Callable[[Connection, Sequence[str]], Mapping[str, str]]


class _Place(NamedTuple):
    match_id: str
    game_id: str


@dataclass(frozen=True)
class GameMerger:
    learner: str
    jobs: Jobs
    new_seed: Callable[[], str]
    now: datetime
    last_number: Callable[[str], int]
    """The function gives the number of the backup's last game in a match."""
    _moved: dict[str, str] = field(default_factory=dict)
    """Once a game of a backup's match has gone to another match, the rest follow it there."""

    def has_whole(self, connection: Connection, rows: GameRows) -> bool:
        """Tell whether the learner's copy of a game lacks nothing.

        The replay that this needs is done outside any lock.
        """
        if self._is_shared(connection, rows):
            return True
        game_id, is_own = self._own_id(connection, store.game_owners, rows.game.id)
        own = self._own_rows(connection, game_id) if is_own else None
        if own is None or not _agree(own, rows):
            return False
        return not any(_lacking(own, rows).values()) and bool(own.review or not rows.review)

    def merge(self, connection: Connection, rows: GameRows) -> bool:
        """Store what the learner lacks of a game, and say whether it is new or played further.

        A game is known by its id, or by its place in its match. One that the learner has played on
        differently becomes a match of its own, with the games after it. Any other game whose place
        is taken goes to the end of the match.
        """
        if self._is_shared(connection, rows):
            return False
        given = rows.game.id
        if version := self._place_as_a_version(connection, rows):
            self._moved[rows.match.id], given = version
        match_id, has_match = self._match_id(connection, rows)
        game_id, is_own = self._own_id(connection, store.game_owners, given)
        if has_match:
            store.widen_rules(connection, match_id, rows.match.has_cube, rows.match.has_beavers)
        number = rows.game.number
        holder = store.game_at(connection, match_id, number) if has_match else None
        if own_id := game_id if is_own else holder:
            own = self._own_rows(connection, own_id)
            if own and _agree(own, rows):
                return self._bring_up_to_date(connection, own, rows)
            if not is_own:
                number = self._number_at_the_end(connection, match_id, rows)
            elif own or store.count_actions(connection, own_id) > len(rows.actions):
                return False
            else:
                # A damaged copy gives way, and so does its match's row, which may be the cause.
                games.delete_game(connection, own_id, match_id)
                has_match = False
                if holder not in (None, own_id):
                    number = self._number_at_the_end(connection, match_id, rows)
        if not has_match:
            self._put_match(connection, match_id, rows)
        place = {"id": game_id, "match_id": match_id, "number": number}
        store.add_game(connection, rows.game.model_dump() | self._progress(rows) | place)
        _add(
            connection,
            game_id,
            {"actions": rows.actions, "verdicts": rows.verdicts, "hints": rows.hints},
        )
        self._set_review(connection, game_id, rows.review, _is_finished(rows) or rows.is_by_link)
        if rows.is_imported and number != rows.game.number:
            _put_in_order(connection, match_id)
        with suppress(DamagedError):
            is_sealable = rows.review and _is_finished(rows)
            if is_sealable and (stored := read_texts(connection, self.learner, game_id)):
                seal(connection, self.learner, game_id, stored.texts)
        return True

    def _place_as_a_version(self, connection: Connection, rows: GameRows) -> _Place | None:
        """Find the place of a game that has been played on in several ways, or None for any other.

        The place is that of the learner's version that agrees with it, under any id, or else a new
        one.
        """
        game_id, is_own = self._own_id(connection, store.game_owners, rows.game.id)
        if is_own:
            own = self._salvaged_rows(connection, game_id)
            # An imported game is not played on: it differs by a correction or a change of sides.
            if own is None or own.is_imported or _agree(own, rows):
                return None
        elif _VERSION_MARK not in rows.game.id:
            return None
        given_original = rows.game.id.partition(_VERSION_MARK)[0]
        original, _ = self._own_id(connection, store.game_owners, given_original)
        prefix = original[:_LONGEST_ORIGINAL] + _VERSION_MARK
        versions = store.versions_of(connection, self.learner, original, prefix)
        for each, match_id in versions.items():
            is_shared = agreements.is_shared(connection, self.learner, match_id, each)
            own = None if is_shared else self._salvaged_rows(connection, each)
            if own and _agree(own, rows):
                return _Place(match_id, each)
        if not is_own:
            return None
        log = [row.model_dump_json(include={"action"}) for row in rows.actions]
        version_id = prefix + self._exchanged(" ".join([original, rows.game.start, *log]))
        return _Place(self._exchanged(f"{version_id} match"), version_id)

    def place_of(self, connection: Connection, rows: GameRows) -> tuple[str, int] | None:
        """Find the learner's whole copy of a game: its match's id, and its place there from 1."""
        merged_into, _ = self._match_id(connection, rows)
        # A match keeps its id if it is shared, and its first games if the later ones were moved.
        for match_id in dict.fromkeys((merged_into, rows.match.id, self._exchanged(rows.match.id))):
            places = enumerate(games.ids_in_match(connection, match_id), 1)
            for place, game_id in sorted(places, key=lambda at: abs(at[0] - rows.game.number)):
                own = self._own_rows(connection, game_id)
                if own and _agree(own, rows) and len(own.actions) >= len(rows.actions):
                    return match_id, place
        return None

    def _is_shared(self, connection: Connection, rows: GameRows) -> bool:
        """Tell whether a friend has the game's match too.

        A backup never touches such a match, or it could choose the dice.
        """
        return agreements.is_shared(connection, self.learner, rows.match.id, rows.game.id)

    def _own_id(self, connection: Connection, owners: _Owners, given: str) -> tuple[str, bool]:
        """Choose the id to use here for a backup's id, and say whether the learner has it.

        An id that another learner has is exchanged for one that is the same at every loading.
        """
        exchanged = self._exchanged(given)
        found = owners(connection, [given, exchanged])
        for each in (given, exchanged):
            if found.get(each) == self.learner:
                return each, True
        return exchanged if given in found else given, False

    def _exchanged(self, given: str) -> str:
        return sha256(f"{self.learner} {given}".encode()).hexdigest()[:16]

    def _match_id(self, connection: Connection, rows: GameRows) -> tuple[str, bool]:
        """Choose a match's id as `_own_id` does. A file imported in both places is one match."""
        if moved := self._moved.get(rows.match.id):
            return self._own_id(connection, store.match_owners, moved)
        match_id, is_own = self._own_id(connection, store.match_owners, rows.match.id)
        names = {seat.side: seat.name for seat in rows.seats}
        if rows.is_imported and is_own and _is_turned(names, store.players(connection, match_id)):
            # The learner has changed sides since, so the backup's games no longer fit in it.
            return self._own_id(
                connection, store.match_owners, self._exchanged(f"{match_id} turned")
            )
        if rows.match.fingerprint and not is_own:
            for twin, players in store.imports_of(connection, self.learner, rows.match.fingerprint):
                if players == names:
                    return twin, True
        return match_id, is_own

    def _number_at_the_end(self, connection: Connection, match_id: str, rows: GameRows) -> int:
        return 1 + max(store.last_number(connection, match_id), self.last_number(rows.match.id))

    def _own_rows(self, connection: Connection, game_id: str) -> GameRows | None:
        sound = sound_game(connection, self.learner, game_id)
        return GameRows.read(sound.texts) if sound else None

    def _salvaged_rows(self, connection: Connection, game_id: str) -> GameRows | None:
        salvaged = salvaged_game(connection, self.learner, game_id)
        return GameRows.read(salvaged.texts) if salvaged else None

    def _put_match(self, connection: Connection, match_id: str, rows: GameRows) -> None:
        seats = {
            seat.side: Seat(self.learner if seat.is_learners else None, seat.level, seat.name)
            for seat in rows.seats
        }
        match = rows.match.model_dump(mode="json") | {"id": match_id}
        store.put_match(connection, self.learner, match, seats)

    def _progress(self, rows: GameRows) -> dict[str, Any]:
        """Give the columns of a game that change as it is played."""
        game = rows.game
        seed, resealed_at = game.seed, game.resealed_at
        if seed is None:
            seed = self.new_seed()
            resealed_at = sum(row.action[0] in _THROWS for row in rows.actions)
        # A game that is dated in the future cannot be the last one played.
        is_misdated = is_ahead(game.played_at, self.now)
        return {
            "seed": seed,
            "resealed_at": resealed_at,
            "played_at": game.played_at,
            "play_order": 0 if is_misdated else microseconds(game.played_at),
        }

    def _bring_up_to_date(self, connection: Connection, own: GameRows, rows: GameRows) -> bool:
        game_id, lacking = own.game.id, _lacking(own, rows)
        store.remove_verdicts(connection, game_id, [row.seq for row in lacking["verdicts"]])
        _add(connection, game_id, lacking)
        if lacking["actions"]:
            store.update_game(connection, game_id, self._progress(rows))
            # An imported game that stopped short has a review already.
            reviews.remove(connection, self.learner, game_id)
        if any(lacking.values()) or not own.review:
            # The backup's sums hold only if the learner's copy has added nothing to its rows.
            review = None if any(_lacking(rows, own).values()) else rows.review
            is_finished = bool(own.review) or _is_finished(rows) or rows.is_by_link
            self._set_review(connection, game_id, review, is_finished)
        return bool(lacking["actions"])

    def _set_review(
        self, connection: Connection, game_id: str, review: ReviewRow | None, is_finished: bool
    ) -> None:
        if review:
            values = review.model_dump(mode="json")
            stored = StoredReview(values["summary"], values["luck"], review.edition)
            reviews.save(connection, self.learner, game_id, stored)
        elif is_finished:
            self.jobs.request(connection, JobKind.REVIEW, self.learner, game_id)


def _put_in_order(connection: Connection, match_id: str) -> None:
    """Number an imported match's games by the score, since an earlier one may have come later."""

    def points_before(start: str) -> int:
        with suppress(ValueError):
            return sum(map(games.parse_start(start, False, False).stakes.score, Side))
        return 0

    starts = store.starts(connection, match_id)
    ids = sorted(starts, key=lambda game_id: points_before(starts[game_id]))
    numbers = {game_id: number for number, game_id in enumerate(ids, 1)}
    imported.renumber(connection, match_id, numbers, len(ids))


def _is_turned(names: Mapping[Side, str | None], own: Mapping[Side, str | None]) -> bool:
    return any(names[side] == own[side.opponent] != own[side] for side in Side)


def _is_finished(rows: GameRows) -> bool:
    """Tell whether a checked backup's game is over. One played here has a seed only then."""
    return rows.is_imported or rows.game.seed is not None


def _agree(own: GameRows, other: GameRows) -> bool:
    """Tell whether two copies are the same game, though one may have been played further."""
    setups = [(rows.game.start, rows.is_imported) for rows in (own, other)]
    pairs = zip(own.actions, other.actions, strict=False)
    return setups[0] == setups[1] and all(a.action == b.action for a, b in pairs)


def _lacking(own: GameRows, other: GameRows) -> dict[str, Sequence[LogRow]]:
    """List, by table, the rows that one copy of a game lacks of another that agrees with it."""
    judged, hinted = {row.seq for row in own.verdicts}, {row.seq for row in own.hints}
    looks = {row.seq: row.depth for row in own.verdicts if _holds_a_look(row)}
    return {
        "actions": other.actions[len(own.actions) :],
        "verdicts": [
            row
            for row in other.verdicts
            if row.seq not in judged or (_holds_a_look(row) and row.depth > looks.get(row.seq, 0))
        ],
        "hints": [row for row in other.hints if row.seq not in hinted],
    }


def _holds_a_look(row: VerdictRow) -> bool:
    """Tell whether an earlier release overwrote a verdict with a deeper search or a rollout."""
    return row.problem is None and is_a_look(row.depth, isinstance(row.verdict, CubeFindings))


def _add(connection: Connection, game_id: str, rows: Mapping[str, Sequence[LogRow]]) -> None:
    values = {table: [row.model_dump(mode="json") for row in rows[table]] for table in rows}
    store.add_to_game(connection, game_id, values)
