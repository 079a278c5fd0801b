"""The doubling cube as the page shows it, and the coach's card on a choice with it."""

from goldpoint.coach.cube import CubeVerdict
from goldpoint.coach.wording.cube import choice_name, cube_reasons
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.game import Phase
from goldpoint.services.play.table import Table
from goldpoint.web.board.wire import CoachCard, CubeChoice, CubeView
from goldpoint.web.http.rendering import render, spoken
from goldpoint.words.catalogue import say


def cube_view(table: Table) -> CubeView | None:
    record, game = table.record, table.record.game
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


def cube_card(table: Table, seq: int, verdict: CubeVerdict, is_asked: bool) -> CoachCard:
    """Unasked, it is empty when it was right just to roll: that is most turns."""
    is_hint = seq == table.record.seq
    words = numbers = ""
    if is_asked or verdict.action or verdict.grade.is_error:
        context = {
            "verdict": verdict,
            "is_hint": is_hint,
            "made": choice_name(verdict, verdict.action),
            "best": choice_name(verdict, verdict.best),
            "reasons": cube_reasons(verdict, table.voice(verdict.game.turn)),
        }
        words, numbers = (
            render(f"play/{part}.html", **context) for part in ("cube", "cube_numbers")
        )
    return CoachCard(
        kind="hint" if is_hint else "answer" if is_asked else "verdict",
        seq=seq,
        side=verdict.game.actor,
        html=words + numbers,
        spoken=spoken(words),
        pictures={},
    )
