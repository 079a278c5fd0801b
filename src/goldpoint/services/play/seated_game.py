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
from goldpoint.store.agreements import Agreement
from goldpoint.store.errors import decoding_game
from goldpoint.store.games import StoredGame, find_game
from goldpoint.store.offers import Offer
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
    agreement: Agreement | None = None
    """While two learners share its match."""
    offers: tuple[Offer, ...] = ()
    """The offers to resign that were made at the present place in the log."""
    has_sequel: bool = False
    """Whether the next game, or a rematch, has been set up."""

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
            agreement=match.agreement,
            offers=tuple(offer for offer in stored.offers if offer.seq == record.seq),
            has_sequel=stored.has_next or bool(match.agreement and match.agreement.rematch_id),
        )

    @property
    def is_finished(self) -> bool:
        """Whether nothing more can be played, even if the record stops short."""
        return self.record.game.result is not None or self.is_imported or self.has_friend_left

    @property
    def has_friend_left(self) -> bool:
        """Whether it was played by link, with someone who no longer has it on this site."""
        return not self.is_imported and any(seat.is_only_a_name for seat in self.seats.values())

    @property
    def offer(self) -> Offer | None:
        """The offer to resign that waits for an answer."""
        return next((offer for offer in self.offers if not offer.is_declined), None)

    @property
    def judged(self) -> set[int]:
        """The `seq` of each choice that has a verdict."""
        return self.verdicts.keys() | self.cube_verdicts.keys()

    @property
    def is_fully_judged(self) -> bool:
        return len(self.judged) == len(self.record.tries) + len(self.record.cube_turns)

    @property
    def decisions(self) -> list[Decision]:
        """What is graded so far. The graph and the ratings go by this."""
        return decisions(self.record, self.verdicts, self.cube_verdicts, self.hinted)

    def turn(self, seq: int) -> Turn:
        """The turn or first try at `seq`. Raises `NotFoundError` if there is none."""
        for turn in self.record.tries:
            if turn.seq == seq:
                return turn
        raise NotFoundError("not_found.turn")


def own_game(
    connection: Connection, learner: str, game_id: str, or_watched: bool = False
) -> StoredGame:
    """Read a learner's game or, if that will do, one that they may watch.

    Raises `NotFoundError` alike for any other game and for none.
    """
    if game := find_game(connection, learner, game_id, or_watched):
        return game
    raise NotFoundError("not_found.game")
