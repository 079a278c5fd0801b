"""A stored game with its players and its verdicts so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sqlalchemy import Connection

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.review import Decision, decisions
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.record import Record, Turn
from goldpoint.services.errors import NotFoundError
from goldpoint.services.play import dice
from goldpoint.services.play.options import Options
from goldpoint.services.play.verdicts import decode_cube_values, decode_verdict
from goldpoint.store.errors import decoding_game
from goldpoint.store.games import StoredGame, find_game
from goldpoint.store.seats import Seat, Seats


@dataclass(frozen=True, slots=True)
class SeatedGame:
    """All that may be shown of a game. The dice's seed stays out of it."""

    id: str
    match_id: str
    options: Options
    seats: Seats
    record: Record
    commitment: str
    """The hash of the dice's seed."""
    is_imported: bool = False
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)
    """By the `seq` of their turns."""
    cube_verdicts: Mapping[int, CubeVerdict] = field(default_factory=dict)
    hinted: frozenset[int] = frozenset()
    waived: frozenset[int] = frozenset()

    @classmethod
    @decoding_game()
    def of(cls, stored: StoredGame) -> "SeatedGame":
        """Raises `DamagedError`."""
        record, found, match = stored.record, stored.verdicts, stored.match
        if any(
            seat == Seat() or seat.level not in (None, *LEVELS) for seat in match.seats.values()
        ):
            raise ValueError("a seat is empty")
        return cls(
            id=stored.id,
            match_id=match.id,
            options=Options(**match.options).in_game(stored.number, record.start),
            seats=match.seats,
            record=record,
            commitment=dice.commitment(stored.seed),
            is_imported=match.fingerprint is not None,
            verdicts={
                turn.seq: decode_verdict(turn, *found[turn.seq])
                for turn in record.tries
                if turn.seq in found
            },
            cube_verdicts={
                turn.seq: CubeVerdict(turn.game, decode_cube_values(*found[turn.seq]), turn.action)
                for turn in record.cube_turns
                if turn.seq in found
            },
            hinted=stored.hinted,
            waived=stored.waived,
        )

    @property
    def is_finished(self) -> bool:
        """Whether nothing more can be played, as in an imported game even if it stops short."""
        return self.record.game.result is not None or self.is_imported

    @property
    def judged(self) -> set[int]:
        """The `seq` of each choice that has a verdict."""
        return self.verdicts.keys() | self.cube_verdicts.keys()

    @property
    def is_fully_judged(self) -> bool:
        return len(self.judged) == len(self.record.tries) + len(self.record.cube_turns)

    @property
    def decisions(self) -> list[Decision]:
        """What is graded so far. The move list, the graph and the ratings all go by this."""
        return decisions(self.record, self.verdicts, self.cube_verdicts, self.hinted)

    def turn(self, seq: int) -> Turn:
        """The turn or first try at `seq`. Raises `NotFoundError` if there is none."""
        for turn in self.record.tries:
            if turn.seq == seq:
                return turn
        raise NotFoundError("not_found.turn")


def own_game(connection: Connection, learner: str, game_id: str) -> StoredGame:
    """Read a learner's game. Raises `NotFoundError` alike for another's game and for none."""
    if game := find_game(connection, learner, game_id):
        return game
    raise NotFoundError("not_found.game")
