"""These models are the public API's requests and replies. Their names and fields are fixed."""

from pydantic import BaseModel, ConfigDict, Field

from goldpoint.coach.grading.cube import ProperAction
from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.plans import Aim
from goldpoint.coach.positions.kinds import Kind


class PositionRequest(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    position: str = Field(
        description="A GNU Backgammon Position ID, PositionID:MatchID, or an XGID.",
        examples=["4HPwATDgc/ABMA"],
    )


class TurnRequest(PositionRequest):
    roll: str | None = Field(
        None,
        description="Two dice in either order. It may be left out if the ID holds dice.",
        examples=["31"],
        max_length=20,
    )


class JudgeRequest(TurnRequest):
    play: str = Field(description="The play, in notation.", examples=["24/20"])
    against: str | None = Field(
        None,
        description="Another play, to be compared with in place of the best. "
        "The worse of the two is then explained against the other.",
        examples=["8/5 6/5"],
    )


class CompareRequest(TurnRequest):
    plays: tuple[str, str] = Field(
        description="Two plays, in notation.", examples=[["8/5 6/5", "24/20"]]
    )


class LegalPlay(BaseModel):
    notation: str = Field(description="The play, in the mover's numbering.")
    result: str = Field(description="The Position ID after it, the mover still on roll.")


class RankedPlay(LegalPlay):
    equity: float = Field(description="The points that the mover wins in an average game.")


class Reason(BaseModel):
    concept: str = Field(description="The idea's name.")
    text: str = Field(description="The coach's sentence.")
    principle: str | None = Field(description="The id of the principle that it rests on, or null.")


class Plan(BaseModel):
    id: Aim = Field(
        description="race, prime, attack, hold, back_game, contain, come_home or save_gammon."
    )
    text: str = Field(description="Its name, and the counted fact that calls for it.")


class Comparison(BaseModel):
    better: LegalPlay = Field(description="The better of `play` and `against`.")
    worse: LegalPlay = Field(description="The other, which the reasons are about.")
    gap: float = Field(description="The equity between them: 0 or more.")
    is_close: bool = Field(description="Whether the gap is under 0.02, and so a close call.")


class Principle(BaseModel):
    id: str = Field(description="Its name; /learn/ID is its page.")
    maxim: str = Field(description="The rule, in one line.")


class WhatIf(BaseModel):
    text: str = Field(description="What is changed, and what follows.")
    position: str = Field(description="The twin board's ID, with its cube and score if any.")
    best: str = Field(description="The Position ID after the advised play on it.")
    played: str = Field(description="The Position ID after the judged play on it.")


class PlaysReply(BaseModel):
    plays: list[LegalPlay] = Field(description="One per distinct result; empty if no move.")


class DangerReply(BaseModel):
    blots: dict[str, int] = Field(description="For each blot, the rolls of 36 that can hit it.")
    any: int = Field(description="The rolls of 36 that can hit any of them.")


class HintReply(BaseModel):
    plays: list[RankedPlay] = Field(description="The leading plays, the advised one first.")
    book: bool = Field(description="Whether the advised play is the opening book's.")


class JudgeReply(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)

    result: str = Field(description="The Position ID after the play, the mover still on roll.")
    best: LegalPlay = Field(description="The advised play.")
    loss: float = Field(description="The equity given up: 0 or more.")
    grade: Grade = Field(description="best, good, inaccuracy, mistake or blunder.")
    kind: Kind = Field(description="The kind of game, before the play.")
    plan: Plan | None = Field(description="What the position calls for, or null.")
    comparison: Comparison | None = Field(description="With `against`, its outcome; else null.")
    reasons: list[Reason] = Field(
        default=[],
        description="Why the advised play is better, for an inaccuracy or worse: one or two, "
        "or none if nothing accounts for it.",
    )
    merit: Reason | None = Field(
        default=None, description="What tempted in the judged play, or null."
    )
    evidence: str | None = Field(
        default=None,
        description="The engine's figures in words when an error has no reasons; else null.",
    )
    principle: Principle | None = Field(
        default=None, description="The one that an error breaks, or null."
    )
    what_if: WhatIf | None = Field(
        default=None,
        description="A twin board on which the judged play would be no error, or null.",
    )


class ConceptWeight(BaseModel):
    concept: str = Field(description="The idea's name.")
    a: int | float = Field(description="Its count after the first play.")
    b: int | float = Field(description="Its count after the second.")
    weight: float = Field(description="Roughly in equity; positive for the first play.")


class CompareReply(BaseModel):
    concepts: list[ConceptWeight] = Field(
        description="Each idea on which the plays differ, the heaviest first."
    )


class CubeReply(BaseModel):
    no_double: float = Field(description="The mover's equity after rolling instead.")
    double_take: float = Field(description="After a double that is taken.")
    double_pass: float = Field(description="After a double that is passed: always 1.")
    action: ProperAction = Field(description="no_double, double_take, double_pass or too_good.")
    reasons: list[Reason] = Field(
        description="Why the mover should double or not: one to three, the main one first."
    )
    answer_reasons: list[Reason] = Field(
        description="Why the opponent should take a double or pass it, the main one first."
    )


class Problem(BaseModel):
    code: str = Field(description="The cause, for programs.")
    message: str = Field(description="The cause, for people.")


class ErrorReply(BaseModel):
    error: Problem
