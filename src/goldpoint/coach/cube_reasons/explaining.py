"""This module chooses the reasons for a cube decision from the claims that are true of it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from goldpoint.coach.cube_reasons import figures, money, score
from goldpoint.coach.cube_reasons.claims import claims
from goldpoint.coach.cube_reasons.decision import CubeFacts, CubeOption
from goldpoint.coach.cube_reasons.explanation import CubeExplanation, CubeReason
from goldpoint.coach.cube_reasons.principles import (
    MATCH_SCORE,
    NOTHING_TO_LOSE,
    ONE_IN_FOUR,
    RACE_LEAD,
)
from goldpoint.coach.cube_reasons.races import is_race
from goldpoint.coach.cube_reasons.ranker_input import ranker_input
from goldpoint.coach.cube_reasons.what_if import what_if
from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.ranker import ranker
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.messages import Message

_MOST_CLAIMS, _MOST_REASONS = 2, 3
_VERY_CLOSE = 0.01


def explain_cube(
    verdict: CubeVerdict,
    evaluator: Evaluator,
    has_what_if: bool = True,
    topic: tuple[str, ...] = (),
) -> CubeExplanation:
    """Explain why the right choice is right, whatever was chosen. Raises `EngineError`."""
    decision = CubeFacts(verdict, evaluator)
    # In a puzzle, the principle that it is there to teach goes first.
    ranked = dict(sorted(_ranked_claims(decision).items(), key=lambda claim: claim[0] not in topic))
    principle, reasons = next(iter(ranked)), _reasons(decision, ranked)
    twin = what_if(decision, principle) if has_what_if else None
    maxim = _maxim_at_the_score(decision, principle)
    if decision.is_answer:
        return CubeExplanation(principle, reasons, twin, reasons, None, maxim)
    answer = decision.answer()
    answer_reasons = _reasons(answer, _ranked_claims(answer))
    return CubeExplanation(
        principle, reasons, twin, answer_reasons, _answer_heading(decision), maxim
    )


def cube_principle(verdict: CubeVerdict, evaluator: Evaluator) -> str:
    """Find the principle that `explain_cube` would give, without the rest of its work."""
    return cube_principles(verdict, evaluator)[0]


def cube_principles(verdict: CubeVerdict, evaluator: Evaluator) -> list[str]:
    """List every principle that is true of a choice, the likeliest to be a teacher's first."""
    return list(_ranked_claims(CubeFacts(verdict, evaluator)))


def _ranked_claims(decision: CubeFacts) -> dict[str, CubeReason]:
    found = claims(decision)
    if len(found) == 1:
        return found
    return {name: found[name] for name in ranker("cube").ranked(ranker_input(decision, found))}


def _reasons(decision: CubeFacts, ranked: dict[str, CubeReason]) -> tuple[CubeReason, ...]:
    """Give the best claims and then the figures, noting if unlimited play has another answer."""
    best = list(islice(_without_repeats(iter(ranked.values())), _MOST_CLAIMS))
    main, *others = islice(_without_repeats(_with_figures(decision, best)), _MOST_REASONS)
    if contrast := money.contrast(decision, is_blamed=main.principle == MATCH_SCORE):
        both = Message.of("cube.money.beside", reason=main.message, contrast=contrast)
        main = replace(main, message=both)
    elif decision.margin < _VERY_CLOSE:
        main = replace(main, message=Message.of("cube.close.beside", reason=main.message))
    return main, *others


def _with_figures(decision: CubeFacts, best: list[CubeReason]) -> Iterator[CubeReason | None]:
    """Yield the best reasons and then the figures, working out each only when it is wanted."""
    yield from best
    if best[0].principle == NOTHING_TO_LOSE:
        return
    if decision.choice is CubeOption.TOO_GOOD:
        yield figures.play_on_reason(decision)
        return
    if money.is_score_weighty(decision) and (reason := score.score_reason(decision)):
        yield replace(reason, principle=MATCH_SCORE)
    if decision.is_answer:
        if best[0].concept not in ("rolls", "last_roll"):
            yield figures.take_sum_reason(decision)
    elif decision.choice is CubeOption.DOUBLE:
        if not is_race(decision):
            yield figures.market_reason(decision)
        yield figures.chances_reason(decision)
    else:
        yield figures.ownership_reason(decision)
        if best[0].concept in ("race", "wastage", "holding_game"):
            yield figures.chances_reason(decision)


def _without_repeats(reasons: Iterator[CubeReason | None]) -> Iterator[CubeReason]:
    """Yield the reasons that share no concept, principle or phrase with an earlier one."""
    said: list[object] = []
    for reason in filter(None, reasons):
        parts = [reason.concept, reason.principle, *_phrases(reason.message)]
        if not any(part in said for part in parts if part):
            said += parts
            yield reason


def _phrases(message: Message) -> Iterator[Message]:
    for value in message.arguments.values():
        inner = value if isinstance(value, tuple) else (value,)
        yield from (each for each in inner if isinstance(each, Message))


def _maxim_at_the_score(decision: CubeFacts, principle: str) -> Message | None:
    """Replace a principle's maxim if the score makes its figure wrong, or else return None."""
    if principle == RACE_LEAD and decision.are_usual_leads_wrong:
        return Message.of("cube.maxim.race")
    if principle == ONE_IN_FOUR and decision.is_take_point_unusual:
        return Message.of("cube.maxim.take")
    return None


def _answer_heading(decision: CubeFacts) -> Message | None:
    """Say whether to take or pass, unless the mover is too weak for anyone to wonder."""
    if decision.choice is CubeOption.NO_DOUBLE and decision.wins <= figures.SMALL_EDGE:
        return None
    return Message.of("cube.answer.pass") if decision.is_pass else Message.of("cube.answer.take")
