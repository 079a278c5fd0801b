"""A seated game is a stored game with its players and its verdicts so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.reviews.review import Decision, decisions
from goldpoint.opponents.levels import LEVELS
from goldpoint.rules.record import CubeTurn, Record, Turn
from goldpoint.services.analysis.findings import read_assessment, read_cube_look, read_cube_values
from goldpoint.services.errors import NotFoundError
from goldpoint.services.play import dice
from goldpoint.services.play.options import Options
from goldpoint.store.errors import decoding_game
from goldpoint.store.play.agreements import Agreement
from goldpoint.store.play.games import StoredGame
from goldpoint.store.play.logs import Findings, Log
from goldpoint.store.play.offers import Offer
from goldpoint.store.play.seats import Seat, Seats


@dataclass(frozen=True, slots=True)
class SeatedGame:
    """A `SeatedGame` holds all that may be shown of a game. The dice's seed stays out of it."""

    id: str
    match_id: str
    options: Options
    seats: Seats
    record: Record
    commitment: str
    """The commitment is the hash of the dice's seed."""
    revision: int = 0
    """The revision rises with every change to the game that is stored."""
    is_imported: bool = False
    verdicts: Mapping[int, Verdict] = field(default_factory=dict)
    """The verdicts are keyed by the `seq` of their turns."""
    cube_verdicts: Mapping[int, CubeVerdict] = field(default_factory=dict)
    hinted: frozenset[int] = frozenset()
    waived: frozenset[int] = frozenset()
    agreement: Agreement | None = None
    """There is an agreement while two learners share the game's match."""
    offers: tuple[Offer, ...] = ()
    """These offers to resign were made at the present place in the log."""
    has_sequel: bool = False
    """The game has a sequel once the next game, or a rematch, has been set up."""
    findings: Mapping[int, Findings] = field(default_factory=dict)
    """The findings are the stored assessments that the verdicts are read from, by `seq`."""
    closer_looks: Mapping[int, Findings] = field(default_factory=dict)
    """The closer looks are what the reader's own deeper searches and rollouts found, by `seq`."""

    @classmethod
    @decoding_game()
    def of(cls, stored: StoredGame, earlier: "SeatedGame | None" = None) -> "SeatedGame":
        """Decode a game, reusing the verdicts of an `earlier` state. Raises `DamagedError`."""
        log, record, match = stored.log, stored.record, stored.match
        if any(
            seat == Seat() or seat.level not in (None, *LEVELS) for seat in match.seats.values()
        ):
            raise ValueError("a seat is empty")
        game = cls(
            id=stored.id,
            match_id=match.id,
            options=Options(**match.options).in_game(stored.number, record.start),
            seats=match.seats,
            record=record,
            commitment=dice.commitment(stored.seed),
            revision=log.revision,
            is_imported=match.fingerprint is not None,
            hinted=log.hinted,
            waived=log.waived,
            agreement=match.agreement,
            offers=tuple(offer for offer in log.offers if offer.seq == record.seq),
            has_sequel=stored.has_next or bool(match.agreement and match.agreement.rematch_id),
        )
        if earlier and earlier._leads_to(log):
            game = replace(
                game,
                findings=earlier.findings,
                verdicts=earlier.verdicts,
                cube_verdicts=earlier.cube_verdicts,
            )
        new = log.verdicts.keys() - game.findings.keys()
        return game.with_findings({seq: log.verdicts[seq] for seq in new}, {})

    def _leads_to(self, log: Log) -> bool:
        """Tell whether a log only adds to this game's actions and assessments."""
        own, other = self.record, log.record
        goes_on = own.start == other.start and own.actions == other.actions[: own.seq]
        return goes_on and self.findings.items() <= log.verdicts.items()

    @decoding_game()
    def with_closer_looks(self, looks: Mapping[int, Findings]) -> "SeatedGame":
        """Lay a reader's closer looks over the game's verdicts. Raises `DamagedError`."""
        return self.with_findings({seq: self.findings[seq] for seq in looks}, looks)

    def with_findings(
        self, findings: Mapping[int, Findings], closer_looks: Mapping[int, Findings]
    ) -> "SeatedGame":
        """Add the verdicts of more assessments. Raises `ValueError` if one is damaged."""
        if not findings:
            return self
        looks = closer_looks if self.takes_closer_looks else {}
        verdicts, cube_verdicts = dict(self.verdicts), dict(self.cube_verdicts)
        for seq, made in self.choices_by_seq.items():
            if seq in findings and isinstance(made, Turn):
                assessment = read_assessment(made, findings[seq], looks.get(seq))
                verdicts[seq] = assessment.verdict(made.play)
            elif seq in findings and isinstance(made, CubeTurn):
                values = read_cube_look(looks.get(seq)) or read_cube_values(*findings[seq])
                cube_verdicts[seq] = CubeVerdict(made.game, values, made.action)
        return replace(
            self,
            verdicts=verdicts,
            cube_verdicts=cube_verdicts,
            findings={**self.findings, **findings},
            closer_looks={**self.closer_looks, **looks},
        )

    def assessment(self, seq: int) -> Assessment:
        """Read the assessment that the verdict on a turn comes from."""
        return read_assessment(self.turn(seq), self.findings[seq], self.closer_looks.get(seq))

    @property
    def choices_by_seq(self) -> dict[int, Turn | CubeTurn]:
        """Index every play, first try and chance to use the cube by its `seq`."""
        made: list[Turn | CubeTurn] = [*self.record.tries, *self.record.cube_turns]
        return {each.seq: each for each in made}

    @property
    def is_finished(self) -> bool:
        """Tell whether nothing more can be played, even if the record stops short."""
        return self.record.game.result is not None or self.is_imported or self.has_friend_left

    @property
    def takes_closer_looks(self) -> bool:
        """Tell whether the reader's own deeper searches and rollouts count.

        They do not while friends play, so that both see the same grades.
        """
        return self.agreement is None or self.is_finished

    @property
    def has_friend_left(self) -> bool:
        """Tell whether the game was played by link with someone who no longer has it here."""
        return not self.is_imported and any(seat.is_only_a_name for seat in self.seats.values())

    @property
    def offer(self) -> Offer | None:
        """Return the offer to resign that waits for an answer, if there is one."""
        return next((offer for offer in self.offers if not offer.is_declined), None)

    @property
    def judged(self) -> set[int]:
        """Collect the `seq` of each choice that has a verdict."""
        return self.verdicts.keys() | self.cube_verdicts.keys()

    @property
    def is_fully_judged(self) -> bool:
        return len(self.judged) == len(self.record.tries) + len(self.record.cube_turns)

    @property
    def decisions(self) -> list[Decision]:
        """List the decisions that are graded so far. The graph and the ratings go by these."""
        return decisions(self.record, self.verdicts, self.cube_verdicts, self.hinted)

    def turn(self, seq: int) -> Turn:
        """Find the turn or first try at `seq`. Raises `NotFoundError` if there is none."""
        for turn in self.record.tries:
            if turn.seq == seq:
                return turn
        raise NotFoundError("not_found.turn")
