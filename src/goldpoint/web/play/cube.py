"""This module shows the doubling cube, and makes the coach's card on a choice with it."""

from goldpoint.coach.grading.cube import CubeVerdict
from goldpoint.coach.reviews.review import is_cube_decision
from goldpoint.coach.wording.cube import choice_name, simple_cube_reason
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.record import Record
from goldpoint.services.play.advice import CubeAdvice, Occasion
from goldpoint.web.board.addresses import address_of_verdict
from goldpoint.web.board.pictures import cube_pictures
from goldpoint.web.board.wire import CoachCard, CubeChoice, CubeView
from goldpoint.web.http.rendering import render, spoken
from goldpoint.words.catalogue import say


def cube_view(record: Record) -> CubeView | None:
    game = record.game
    if not (cube := game.stakes.cube):
        return None
    refusal = game.stakes.why_not_double(game.turn)
    return CubeView(
        value=cube.value,
        owner=cube.owner,
        is_offered=game.phase is Phase.DOUBLED,
        was_just_taken=record.actions[-1:] == (CubeAction.TAKE,),
        refusal=say(refusal) if refusal else None,
        choices=[CubeChoice(seq=turn.seq, side=turn.side) for turn in record.cube_turns],
        match_length=game.stakes.length,
        is_crawford=game.stakes.crawford,
    )


def cube_card(advice: CubeAdvice) -> CoachCard:
    """Make the card on a choice with the cube.

    If nobody asked for advice and it was right just to roll, the card is empty.
    """
    occasion, viewed, seq, verdict, said, _ = advice
    words = controls = ""
    if said:
        context = {
            "advice": advice,
            "said": said,
            "analyse": address_of_verdict(verdict),
            "verdict": verdict,
            "is_hint": occasion is Occasion.HINT,
            "is_decision": is_cube_decision(verdict),
            "had_help": occasion is Occasion.ANSWER and seq in viewed.game.hinted,
            "shows_answer": not _has_yet_to_answer(advice),
            "made": choice_name(verdict, verdict.action),
            "best": choice_name(verdict, verdict.best),
            "better_choice": _better_choice(verdict),
            "sentence": simple_cube_reason(verdict),
        }
        name = "cube_remark" if viewed.is_brief else "cube"
        words, controls = (
            render(f"play/{part}.html", **context) for part in (name, f"{name}_controls")
        )
    return CoachCard(
        kind=occasion.value,
        seq=seq,
        side=verdict.game.actor,
        html=words + controls,
        spoken=spoken(words),
        pictures=cube_pictures(verdict.game, said, viewed.viewer.numbering(verdict.game.actor)),
    )


def _better_choice(verdict: CubeVerdict) -> Message:
    """Say what was better than the choice that was made."""
    degree = "better" if verdict.grade.is_error else "slightly_better"
    choice = verdict.best.name.lower() if verdict.best else "roll"
    if verdict.best is CubeAction.DOUBLE and verdict.game.stakes.points(1) > 1:
        choice = "redouble"
    return Message(f"advice_card.cube.{degree}.{choice}")


def _has_yet_to_answer(advice: CubeAdvice) -> bool:
    """Tell whether the viewer plays the other side too, and so may be about to take or pass."""
    viewed = advice.viewed
    is_open = advice.occasion is Occasion.HINT or viewed.game.record.game.phase is Phase.DOUBLED
    return is_open and viewed.viewer.holds(advice.verdict.game.turn.opponent)
