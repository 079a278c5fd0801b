"""This module imports files: matches from other programs, and Goldpoint's own backups."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import IO, NamedTuple

from sqlalchemy import Connection

from goldpoint.formats.matches.errors import PositionFileError
from goldpoint.formats.matches.limits import MAX_BYTES
from goldpoint.formats.matches.match import Match, name_or_colour
from goldpoint.formats.matches.match_file import read_matches
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.services.analysis.positions import read_start, require_reviewable
from goldpoint.services.errors import OverLimitError
from goldpoint.services.jobs import JobKind, Jobs
from goldpoint.services.people.days import FILE_TIME
from goldpoint.services.play.matches import new_id
from goldpoint.services.play.options import Options
from goldpoint.services.transfer.backup_file import is_backup
from goldpoint.services.transfer.backups import Backups
from goldpoint.services.transfer.colours import turned
from goldpoint.services.transfer.corrections import CardMover, problems_met_only_in
from goldpoint.services.transfer.known_games import KnownGames, Overlap, fingerprint
from goldpoint.store import jobs
from goldpoint.store.database import Database
from goldpoint.store.people import learners
from goldpoint.store.play import games as store
from goldpoint.store.play.games import StoredGame, StoredMatch
from goldpoint.store.play.logs import Log, add_actions
from goldpoint.store.play.seats import Seat
from goldpoint.store.review import history
from goldpoint.store.transfer import imported

MOST_WAITING = 100
_NOTES_SHOWN = 5

OwnSides = Side | Mapping[int, Side]
"""The learner's side is given once for all of a file's matches, or by index for each
one that is to be imported."""


class Receipt(NamedTuple):
    messages: list[Message]
    unasked: Mapping[int, Match] = {}
    """If any match is unasked, nothing is imported until the learner says which player they are."""
    position: str | None = None
    """The position is the ID in a file that holds a position and no match."""
    queued: int = 0
    """The import put this many games in the queue for a review."""


class _Lacking(NamedTuple):
    """This says which games of a file's match the learner lacks, and which matches overlap it."""

    indexes: list[int]
    overlaps: list[Overlap]

    @property
    def part(self) -> Overlap | None:
        """Find the match imported earlier that the lacking games belong in, if there is one."""
        return next((overlap for overlap in self.overlaps if overlap.is_imported), None)

    @property
    def misread(self) -> dict[int, StoredGame]:
        """Give the stored games that are to be corrected, each by its index in the file's match."""
        part = self.part
        return {n: part.copies[n] for n in self.indexes if n in part.misread} if part else {}


class _Stored(NamedTuple):
    """This counts the games of one match that were added and corrected."""

    added: int = 0
    corrected: int = 0


@dataclass(frozen=True)
class Imports:
    database: Database
    backups: Backups
    jobs: Jobs
    clock: Callable[[], datetime]

    def add(
        self,
        learner: str,
        file: IO[bytes],
        own_sides: OwnSides | None = None,
        is_shared: bool = False,
    ) -> Receipt:
        """Store what the learner lacks of a file. Raises an `InputError` if it cannot be read.

        On a shared site, a learner with a long queue of games to be reviewed must wait for it.
        """
        with self.database.reading() as connection:
            if is_shared and jobs.count_waiting_reviews(connection, learner) >= MOST_WAITING:
                raise OverLimitError("too_many_requests.reviews")
        if is_backup(file):
            return Receipt([Message.of("imported.backup", count=self.backups.load(learner, file))])
        try:
            matches, faults = read_matches(file.read(MAX_BYTES + 1))
        except PositionFileError as error:
            # What the analysis board would refuse is refused here.
            read_start(error.xgid)
            return Receipt([Message.of("imported.position")], position=error.xgid)
        matches, too_long = _reviewable(matches)
        return self._add_matches(learner, matches, own_sides, [*faults, *too_long])

    def _add_matches(
        self, learner: str, matches: list[Match], own_sides: OwnSides | None, faults: list[Message]
    ) -> Receipt:
        with self.database.reading() as connection:
            known = KnownGames(connection, learner)
            found = [_lacking(connection, known, match) for match in matches]
            names = {name.casefold() for name in history.own_names(connection, learner)}
        new = {n: matches[n] for n, each in enumerate(found) if each.indexes and not each.part}
        sides = {n: side for n, match in new.items() if (side := _side_of(names, match))}
        unasked = {n: match for n, match in new.items() if n not in sides}
        if unasked and own_sides is None:
            return Receipt([Message.of("imported.which_player")], unasked)
        chosen = dict.fromkeys(new, own_sides) if isinstance(own_sides, Side) else own_sides or {}
        recognised = {
            new[n].players[side is Side.BLACK] for n, side in sides.items() if n not in chosen
        }
        sides |= chosen
        counts, notes, left_out = [], list(faults), new.keys() - sides.keys()
        for index, (match, lacking) in enumerate(zip(matches, found, strict=True)):
            if index not in left_out:
                side = lacking.part.white if lacking.part else sides.get(index, Side.WHITE)
                counts.append(self._add_match(learner, known, match, side, lacking))
                own_notes = _differences(lacking) + (match.notes if any(counts[-1]) else [])
                notes += _named(match, own_notes) if len(matches) > 1 or faults else own_notes
        known_as = (
            [Message.of("imported.recognised", names=sorted(recognised))] if recognised else []
        )
        messages = [*_totals(counts, len(left_out)), *known_as, *_first_of(notes)]
        return Receipt(messages, queued=sum(map(sum, counts)))

    def _add_match(
        self, learner: str, known: KnownGames, match: Match, own_side: Side, expected: _Lacking
    ) -> _Stored:
        """Store all that is lacking of a match or none of it, and count those games."""
        if not expected.indexes:
            return _Stored()
        # Turning replays every game, which is too slow to do while holding the lock.
        now, turned_for = self.clock(), {own_side: _as_white(match, own_side)}
        with self.database.reading() as connection:
            unshared = problems_met_only_in(connection, learner, list(expected.misread.values()))
        with self.database.writing() as connection:
            learners.lock(connection, learner)
            lacking = _lacking(connection, known, match)
            if not lacking.indexes:
                return _Stored()
            if part := lacking.part:
                own_side, stored = part.white, part.games[0].match
            else:
                stored = _new_match(learner, match, own_side)
                store.add_match(connection, stored, match.games[0].record.start.stakes)
            games = turned_for.get(own_side) or _as_white(match, own_side)
            records = {index: games[index] for index in lacking.indexes}
            misread, mover = (
                lacking.misread,
                CardMover(connection, self.jobs, learner, now, unshared),
            )
            days = {game.id: imported.started_at(connection, game.id) for game in misread.values()}
            for index, game in misread.items():
                mover.move(game, records[index])
            # A corrected game keeps its id, so that no older backup can add the wrong one again.
            added = {
                n: StoredGame(
                    misread[n].id if n in misread else new_id(), stored, 0, "", Log(record)
                )
                for n, record in records.items()
            }
            for game in _make_room(connection, lacking, added):
                self._add_game(connection, game, days.get(game.id) or _file_time(match, now), now)
            if misread:
                self.jobs.request_remaking(connection, learner)
        known.add(stored.id, list(records.values()))
        self.jobs.wake()
        return _Stored(len(added) - len(misread), len(misread))

    def _add_game(
        self, connection: Connection, game: StoredGame, started: datetime | None, now: datetime
    ) -> None:
        """Store a game under the file's date, but list it among the latest, to be found easily."""
        store.add_game(connection, game, now)
        if game.record.actions:
            add_actions(connection, game.id, 0, game.record.actions)
            store.mark_played(connection, game.id, now)
        if started:
            imported.save_started_at(connection, game.id, started)
        self.jobs.request(connection, JobKind.REVIEW, game.match.owner, game.id)


def _file_time(match: Match, now: datetime) -> datetime | None:
    """Return the moment that stands for a file's date, or None if it has none or a future one."""
    # Somewhere it is tomorrow already.
    if match.played_on and match.played_on <= (now + timedelta(days=1)).date():
        return datetime.combine(match.played_on, FILE_TIME, UTC)
    return None


def _reviewable(matches: list[Match]) -> tuple[list[Match], list[Message]]:
    """Pick the matches that can be reviewed, and say why each of the others cannot.

    Raises `InvalidError` if none can.
    """
    kept, errors = [], []
    for match in matches:
        try:
            require_reviewable(match)
        except InvalidError as error:
            errors.append(error)
        else:
            kept.append(match)
    if not kept:
        raise errors[0]
    return kept, [error.message for error in errors]


def _side_of(names: set[str], match: Match) -> Side | None:
    """Find the side of the one player with a name of the learner's that is not just a colour."""
    players = zip(Side, (name.casefold() for name in match.players), strict=True)
    sides = [side for side, name in players if name in names and name not in list(Side)]
    return sides[0] if len(sides) == 1 else None


def _lacking(connection: Connection, known: KnownGames, match: Match) -> _Lacking:
    overlaps = known.overlaps(connection, match)
    held = {index for overlap in overlaps for index in overlap.held}
    return _Lacking([index for index in range(len(match.games)) if index not in held], overlaps)


def _as_white(match: Match, side: Side) -> list[Record]:
    return [game.record if side is Side.WHITE else turned(game.record) for game in match.games]


def _new_match(learner: str, match: Match, own_side: Side) -> StoredMatch:
    own, other = match.players if own_side is Side.WHITE else match.players[::-1]
    seats = {Side.WHITE: Seat(learner, name=own), Side.BLACK: Seat(name=other)}
    return StoredMatch(new_id(), learner, Options(own_dice=True).model_dump(mode="json"), seats)


def _make_room(
    connection: Connection, lacking: _Lacking, added: Mapping[int, StoredGame]
) -> list[StoredGame]:
    """Delete outdated copies and renumber the rest of the match. Returns `added`, numbered."""
    part, match = lacking.part, next(iter(added.values())).match
    outdated = {
        game.id: game.match.id
        for overlap in lacking.overlaps
        for index, game in overlap.copies.items()
        if overlap.is_imported and index in added
    }
    for game_id, match_id in outdated.items():
        if match_id == match.id:
            store.delete_games(connection, [game_id])
        else:
            store.delete_game(connection, game_id, match_id)
    kept = [game for game in part.games if game.id not in outdated] if part else []
    indexes = {game.id: index for index, game in {**(part.copies if part else {}), **added}.items()}
    games = sorted([*kept, *added.values()], key=lambda game: indexes.get(game.id, game.number - 1))
    if kept:
        games.sort(key=lambda game: _points_before(game.record))
    numbers = {game.id: number for number, game in enumerate(games, 1)}
    imported.renumber(
        connection, match.id, {game.id: numbers[game.id] for game in kept}, len(games)
    )
    records = [game.record for game in games]
    imported.save_contents(connection, replace(match, fingerprint=fingerprint(records)), records)
    return [replace(game, number=numbers[game.id]) for game in added.values()]


def _points_before(record: Record) -> int:
    return sum(map(record.start.stakes.score, Side))


def _differences(lacking: _Lacking) -> list[Message]:
    indexes = {index for overlap in lacking.overlaps for index in overlap.differing}
    return [Message.of("imported.differs", number=index + 1) for index in sorted(indexes)]


def _named(match: Match, notes: list[Message]) -> list[Message]:
    first, second = map(name_or_colour, match.players)
    return [Message.of("imported.in_match", first=first, second=second, note=n) for n in notes]


def _totals(counts: Sequence[_Stored], left_out: int) -> list[Message]:
    """Word the totals of an import. `counts` has what was stored of each match."""
    is_one_match, had = len(counts) == 1 and not left_out, counts.count(_Stored())
    if is_one_match and had:
        return [Message.of("imported.already")]
    games = Message.of("imported.games", count=sum(each.added for each in counts))
    matches = Message.of("imported.matches", count=sum(each.added > 0 for each in counts))
    totals = [
        games if is_one_match else matches,
        Message.of("imported.corrected", count=sum(each.corrected for each in counts)),
        Message.of("imported.had", count=had),
        Message.of("imported.left_out", count=left_out),
    ]
    return [total for total in totals if total.arguments["count"]]


def _first_of(notes: list[Message]) -> list[Message]:
    if len(notes) <= _NOTES_SHOWN:
        return notes
    return [*notes[:_NOTES_SHOWN], Message.of("imported.more", count=len(notes) - _NOTES_SHOWN)]
