"""These routes are the public, stateless API."""

from goldpoint.coach.concepts.facts import Facts
from goldpoint.coach.cube_reasons.commentary import WordedCubeReason
from goldpoint.coach.grading.cube import PASS, ProperAction
from goldpoint.coach.grading.grades import LOSS_DIGITS
from goldpoint.coach.play_reasons import comparing
from goldpoint.coach.play_reasons.commentary import Comment, WordedReason, WordedWhatIf
from goldpoint.coach.play_reasons.weighing import weigh
from goldpoint.coach.positions import shots
from goldpoint.coach.positions.kinds import kind_of
from goldpoint.formats.ids.gnubg import format_id, format_position_id
from goldpoint.rules.notation import format_play, parse_play
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.services.analysis.positions import (
    read_game,
    read_turn,
)
from goldpoint.web.api.wire import (
    CompareReply,
    CompareRequest,
    Comparison,
    ConceptWeight,
    CubeReply,
    DangerReply,
    ErrorReply,
    HintReply,
    JudgeReply,
    JudgeRequest,
    LegalPlay,
    Plan,
    PlaysReply,
    PositionRequest,
    Principle,
    RankedPlay,
    Reason,
    TurnRequest,
    WhatIf,
)
from goldpoint.web.http.dependencies import UseCases
from goldpoint.web.http.routing import new_router

router = new_router(prefix="/api/v1", responses={"4XX": {"model": ErrorReply}})


@router.post("/plays")
def plays(request: TurnRequest) -> PlaysReply:
    """Every legal play of a roll."""
    found = legal_plays(*read_turn(request.position, request.roll))
    return PlaysReply(plays=[_described(play) for play in found])


@router.post("/danger")
def danger(request: PositionRequest) -> DangerReply:
    """How many of the opponent's rolls can legally hit each of the mover's blots."""
    found = shots.danger(read_game(request.position).position)
    return DangerReply(
        blots={str(point): found.shots(point) for point in found.rolls}, any=found.total
    )


@router.post("/hint")
async def hint(request: TurnRequest, services: UseCases) -> HintReply:
    """The advised play, and the others worth a look."""
    assessment = await services.studies.hint(request.position, request.roll)
    ranked = [
        RankedPlay(**dict(_described(verdict.play)), equity=assessment.equity(verdict))
        for verdict in assessment.ranking()
    ]
    return HintReply(plays=ranked, book=assessment.best.result in assessment.book)


@router.post("/judge")
async def judge(request: JudgeRequest, services: UseCases) -> JudgeReply:
    """Grade one play against the advised one, and explain it against that or another."""
    verdict, said, plan, comparison = await services.studies.judge(
        request.position, request.roll, request.play, request.against
    )
    reply = JudgeReply(
        result=format_position_id(verdict.play.result),
        best=_described(verdict.best),
        loss=verdict.loss,
        grade=verdict.grade,
        kind=kind_of(verdict.position),
        plan=Plan(id=plan.id, text=plan.text) if plan else None,
        comparison=_comparison(comparison) if comparison else None,
    )
    return reply.model_copy(update=_explained(said)) if said else reply


@router.post("/compare")
def compare(request: CompareRequest) -> CompareReply:
    """Count and weigh the ideas on which two plays differ, without asking the engine."""
    position, roll = read_turn(request.position, request.roll)
    results = (parse_play(position, roll, play).result for play in request.plays)
    return CompareReply(
        concepts=[
            ConceptWeight(
                concept=each.concept.name,
                a=each.first.value,
                b=each.second.value,
                weight=each.weight,
            )
            for each in weigh(*(Facts(position, result) for result in results))
        ]
    )


@router.post("/cube")
async def cube(request: PositionRequest, services: UseCases) -> CubeReply:
    """Whether the side on roll should double, and whether that should be taken."""
    verdict, said = await services.studies.cube(request.position)
    values = verdict.values
    return CubeReply(
        no_double=round(values.no_double, LOSS_DIGITS),
        double_take=round(values.double_take, LOSS_DIGITS),
        double_pass=PASS,
        action=ProperAction.of(values),
        reasons=list(map(_cube_reason, said.reasons)),
        answer_reasons=list(map(_cube_reason, said.answer_reasons)),
    )


def _explained(said: Comment) -> dict[str, object]:
    """Fill in the fields of `JudgeReply` that only an error has."""
    principle = said.principle
    return {
        "reasons": list(map(_reason, said.reasons)),
        "merit": said.merit and _reason(said.merit),
        "evidence": said.evidence,
        "principle": principle and Principle(id=principle.id, maxim=principle.maxim),
        "what_if": said.what_if and _what_if(said.what_if),
    }


def _reason(reason: WordedReason) -> Reason:
    principle = reason.principle.id if reason.principle else None
    return Reason(concept=reason.concept, text=reason.text, principle=principle)


def _cube_reason(reason: WordedCubeReason) -> Reason:
    return Reason(concept=reason.concept, text=reason.text, principle=reason.principle)


def _comparison(found: comparing.Comparison) -> Comparison:
    better, worse = (_described(each.play) for each in (found.better, found.worse))
    return Comparison(better=better, worse=worse, gap=found.gap, is_close=found.is_close)


def _what_if(supposed: WordedWhatIf) -> WhatIf:
    twin = supposed.twin
    return WhatIf(
        text=supposed.text,
        position=format_id(twin.game),
        best=format_position_id(twin.best.result),
        played=format_position_id(twin.played.result),
    )


def _described(play: Play) -> LegalPlay:
    return LegalPlay(notation=format_play(play.steps), result=format_position_id(play.result))
