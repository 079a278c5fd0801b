"""This module tells which of a file's games a learner has already, however they were saved."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import islice
from typing import NamedTuple

from sqlalchemy import Connection

from goldpoint.formats.matches.match import SIDES, Match
from goldpoint.rules.actions import Rolled
from goldpoint.rules.game import Phase
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.services.play.reading import readable_games
from goldpoint.services.transfer.colours import turned_action
from goldpoint.services.transfer.exports import player_names
from goldpoint.services.transfer.misreadings import is_misreading
from goldpoint.store.play import games as store
from goldpoint.store.play.action_codec import encode_action
from goldpoint.store.play.games import StoredGame
from goldpoint.store.transfer import imported

_KEY_ROLLS = 5
_MOST_GUESSES = 20
"""At most this many matches are read because they agree on fewer rolls than a whole key has."""
_TELLING_EVENTS = 8
"""Two games that agree for this long do not do so by chance."""


class _Outline(NamedTuple):
    """An outline is what was played in a game, less all that depends on how it was written down."""

    stakes: tuple[int, int, int]
    """The stakes are the match's length and the two scores."""
    events: list[object]
    winner: Side | None

    @classmethod
    def of(cls, record: Record, white: Side = Side.WHITE) -> "_Outline":
        """Outline a game, calling the side `white` White."""
        called = {white: Side.WHITE, white.opponent: Side.BLACK}
        events: dict[int, object] = {
            **{turn.seq: (called[turn.side], turn.roll, turn.play.result) for turn in record.turns},
            **{turn.seq: turn.action for turn in record.cube_turns if turn.action},
        }
        stakes, result = record.start.stakes, record.game.result
        return cls(
            (stakes.length, stakes.score(white), stakes.score(white.opponent)),
            [events[seq] for seq in sorted(events)],
            called[result.winner] if result else None,
        )

    @property
    def extent(self) -> tuple[bool, int]:
        """Measure how much of the game is here.

        Of two copies, the fuller has the greater extent.
        """
        return self.winner is not None, len(self.events)

    def is_copy_of(self, other: "_Outline") -> bool:
        """Tell whether two outlines are of the same game, though either may stop short."""
        short, long = sorted((self, other), key=lambda outline: len(outline.events))
        if short.events != long.events[: len(short.events)]:
            return False
        if short.winner and long.winner and short.winner is not long.winner:
            return False
        is_whole = len(short.events) == len(long.events)
        return is_whole or not short.winner or len(short.events) >= _TELLING_EVENTS


_Key = tuple[str, ...]
_Outlined = tuple[_Outline, StoredGame]


@dataclass
class Overlap:
    """An `Overlap` is what a stored match shares with a file's match.

    The file's games are given by their index.
    """

    games: list[StoredGame]
    white: Side
    """This side of the file is White in the stored match."""
    copies: dict[int, StoredGame] = field(default_factory=dict)
    shorter: set[int] = field(default_factory=set)
    """The stored copies of these games stop short."""
    misread: set[int] = field(default_factory=set)
    """The stored copies of these games have the wrong rules, board or ending."""
    differing: set[int] = field(default_factory=set)
    """Another game is stored at the score of each of these games."""
    shared_events: int = 0

    @property
    def is_imported(self) -> bool:
        return self.games[0].match.fingerprint is not None

    @property
    def held(self) -> set[int]:
        """Give the indexes of the file's games that need no importing, because of this match."""
        return (self.copies.keys() - self.shorter - self.misread) | self.differing


class KnownGames:
    """This indexes a learner's matches by their games' first rolls, so that few need be read."""

    def __init__(self, connection: Connection, learner: str) -> None:
        self._learner = learner
        self._with_key = defaultdict[_Key, list[str]](list)
        self._with_longer_key = defaultdict[_Key, list[str]](list)
        self._read: dict[str, tuple[object, list[_Outlined]]] = {}
        for match_id, rolls in imported.early_rolls(connection, learner):
            self._note(match_id, tuple(rolls[:_KEY_ROLLS]))

    def add(self, match_id: str, records: Sequence[Record]) -> None:
        """Take note of games that have just been imported."""
        for record in records:
            self._note(match_id, _key(record))

    def overlaps(self, connection: Connection, match: Match) -> list[Overlap]:
        """Find the stored matches that are this one or a part of it, the most alike first."""
        records = [game.record for game in match.games]
        same = store.find_imported(connection, self._learner, fingerprint(records))
        # A copy that was replayed from the normal start took the first roll for an opening throw.
        shifted = [_key(each, skipped=1) for each in records if each.start.phase is Phase.ROLL]
        candidates = self._candidates([*map(_key, records), *shifted]) | ({same} if same else set())
        outlines = {side: [_Outline.of(record, side) for record in records] for side in SIDES}
        found = []
        for match_id in sorted(candidates):
            games = self._games(connection, match_id)
            ways = (_overlap(games, side, outlines[side], match) for side in SIDES)
            best = max(ways, key=lambda way: (way.shared_events, len(way.copies)))
            if best.copies and (match_id == same or self._is_convincing(best, match)):
                found.append(best)
        return sorted(found, key=lambda overlap: -overlap.shared_events)

    def _note(self, match_id: str, key: _Key) -> None:
        self._with_key[key].append(match_id)
        for size in range(len(key)):
            self._with_longer_key[key[:size]].append(match_id)

    def _candidates(self, keys: list[_Key]) -> set[str]:
        """Find the matches with a game that begins with the same rolls as one of the keys.

        Either game may stop before it has a whole key's worth of rolls.
        """
        likely = {each for key in keys if len(key) == _KEY_ROLLS for each in self._with_key[key]}
        guesses: dict[str, None] = {}
        for size in reversed(range(_KEY_ROLLS)):
            for start in {key[:size] for key in keys if len(key) >= size}:
                guesses |= dict.fromkeys(self._with_key[start][::-1][:_MOST_GUESSES])
                if start in keys:
                    guesses |= dict.fromkeys(self._with_longer_key[start][::-1][:_MOST_GUESSES])
        return likely.union(islice(guesses, _MOST_GUESSES))

    def _games(self, connection: Connection, match_id: str) -> list[_Outlined]:
        """Read and outline a stored match's games.

        They are kept until the match changes, since a zip's matches may all resemble it.
        """
        state = imported.match_state(connection, match_id)
        if match_id not in self._read or self._read[match_id][0] != state:
            games = stored_games(connection, self._learner, match_id)
            self._read[match_id] = state, [(_Outline.of(game.record), game) for game in games]
        return self._read[match_id][1]

    def _is_convincing(self, overlap: Overlap, match: Match) -> bool:
        """Tell whether an overlap is more than chance.

        Short games recur by chance, so with only those the names must agree and no game may differ.
        """
        if overlap.shared_events >= _TELLING_EVENTS:
            return True
        stored = player_names(self._learner, overlap.games[0].match.seats)
        written = match.players if overlap.white is Side.WHITE else match.players[::-1]
        is_named_alike = list(map(str.casefold, stored)) == list(map(str.casefold, written))
        return is_named_alike and not overlap.differing


def stored_games(connection: Connection, learner: str, match_id: str) -> list[StoredGame]:
    """Read a match's games, leaving out any that are damaged."""
    return list(readable_games(connection, learner, store.ids_in_match(connection, match_id)))


def fingerprint(records: Sequence[Record]) -> str:
    """Digest a whole match's actions, to the same value whichever column each player has."""
    logs = min(
        repr([[encode_action(action) for action in log] for log in way])
        for way in (
            [record.actions for record in records],
            [tuple(map(turned_action, record.actions)) for record in records],
        )
    )
    return sha256(repr((records[0].start.stakes.length, logs)).encode()).hexdigest()[:32]


def _key(record: Record, skipped: int = 0) -> _Key:
    rolls = [action for action in record.actions if isinstance(action, Rolled)]
    return tuple(json.dumps(encode_action(roll)) for roll in rolls[skipped:][:_KEY_ROLLS])


def _may_be_one_match(stored_length: int, stored_count: int, match: Match) -> bool:
    """Tell whether a stored match may be the file's, though their lengths differ.

    A lone game can be taken for unlimited play when it begins a match, or the other way round.
    """
    was_taken_for_unlimited = stored_length == 0 and stored_count == 1 and len(match.games) > 1
    return was_taken_for_unlimited or stored_length == match.written_length


def _overlap(games: list[_Outlined], white: Side, written: list[_Outline], match: Match) -> Overlap:
    overlap = Overlap([game for _, game in games], white)
    at_stakes = defaultdict[tuple[int, int, int], list[_Outlined]](list)
    for outline, game in games:
        length, white_score, black_score = outline.stakes
        is_alike = overlap.is_imported and _may_be_one_match(length, len(games), match)
        compared_length = match.length if is_alike else length
        at_stakes[compared_length, white_score, black_score].append((outline, game))
    # A match's first game, saved alone, says less of its rules than the whole match did.
    is_first_game_alone = match.written_length is not None and len(games) > 1
    may_correct = overlap.is_imported and not is_first_game_alone
    counts = Counter(outline.stakes for outline in written)
    for index, outline in enumerate(written):
        rivals = at_stakes[outline.stakes]
        true = match.games[index].record
        misread = (rival for rival in rivals if is_misreading(rival[1].record, true, white))
        wrong_copy = next(misread, None) if may_correct else None
        copies = (rival for rival in rivals if outline.is_copy_of(rival[0]))
        if copy := wrong_copy or next(copies, None):
            rivals.remove(copy)
            overlap.copies[index] = copy[1]
            overlap.shared_events += min(len(outline.events), len(copy[0].events))
            if wrong_copy:
                overlap.misread.add(index)
            elif copy[0].extent < outline.extent:
                overlap.shorter.add(index)
        # Where a session keeps no score, games cannot be paired by it.
        elif len(rivals) == counts[outline.stakes] == 1:
            overlap.differing.add(index)
    return overlap
