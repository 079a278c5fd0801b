"""This module renders the analysis board's advice on a position."""

from dataclasses import replace
from functools import partial
from urllib.parse import urlsplit

from goldpoint.coach.grading.closer_looks import DEPTHS
from goldpoint.coach.grading.replies import Replies
from goldpoint.coach.grading.verdict import Verdict
from goldpoint.coach.wording.cube import advice_name
from goldpoint.coach.wording.voice import BY_COLOUR
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import Position, Side
from goldpoint.rules.side_names import WHITE
from goldpoint.services.analysis.problems import Problem
from goldpoint.services.analysis.study import PositionStudy
from goldpoint.services.review.closer_looks import CloserLookStatus
from goldpoint.web.analysis import wire
from goldpoint.web.analysis.closer_looks import closer_look_view
from goldpoint.web.analysis.forum import forum_text
from goldpoint.web.analysis.set_ups import set_up_of
from goldpoint.web.board.addresses import analysis_address, comparison_address, question_address
from goldpoint.web.board.graph import graph_view
from goldpoint.web.board.pictures import could_roll, picture
from goldpoint.web.board.rolls import roll_grid
from goldpoint.web.http.rendering import render
from goldpoint.words.catalogue import say
from goldpoint.words.phrases import notation
from goldpoint.words.refusals import no_move_sentence

_NO_MOVE = "none"


def study_view(found: PositionStudy, look: CloserLookStatus | None) -> wire.Study:
    game, assessment = found.game, found.assessment
    after: dict[str, wire.SetUp] = {}
    ranking, pictures, cube, note = [], {}, None, _why_no_advice(game)
    if assessment:
        stage = Stage(game.position, assessment.roll.dice)
        note = "" if assessment.best.steps else no_move_sentence(stage, WHITE)
        for verdict, said in found.plays:
            name = format_play(verdict.play.steps)
            ranking.append((name, verdict, assessment.equity(verdict), said))
            if not verdict.play.result.is_over:
                after[name] = _moved_on(game, verdict.play.result)
            pictures[name] = picture(
                game.position, assessment.roll, verdict.play, Side.WHITE, Side.WHITE, name
            )
        if not found.plays:
            after[_NO_MOVE] = _moved_on(game, game.position)
    elif found.cube:
        advised, why = found.cube
        cube = advised, advice_name(advised), why
    own = {"play": format_play(found.own.steps)} if found.own else {}
    is_question = found.cube is not None or bool(assessment and not assessment.is_forced)
    context = {"ranking": ranking, "cube": cube, "note": note, "own": found.own, "after": after}
    return wire.Study(
        problem=Problem.in_game(game).key,
        position=format_id(game),
        xgid=format_xgid(game),
        query=urlsplit(analysis_address(game, **own)).query,
        question=question_address(game) if is_question else None,
        text=forum_text(found),
        html=render(
            "analysis/advice.html",
            twin_address=_address,
            compare=partial(comparison_address, mover=Side.WHITE, you=None),
            assessment=assessment,
            why_best=found.why_best,
            **context,
        ),
        pictures=pictures,
        after=after,
        dice=list(game.roll.dice) if game.roll else [],
        graph=graph_view(game.position, game.roll) if game.roll else None,
        look=closer_look_view(look) if look else None,
        may_search=is_question and assessment is not None and found.depth < DEPTHS["rollout"],
        may_roll_out=is_question and found.depth < DEPTHS["full_rollout"],
    )


def rolls_view(after: list[tuple[Verdict, Replies]]) -> wire.Rolls:
    """Render a grid of the opponent's rolls after each play. The last play must be the best."""
    par, grids, pictures = after[-1][0].chances.equity, [], {}
    for verdict, replies in after:
        name, board = format_play(verdict.play.steps), verdict.play.result.flipped()
        if replies:
            grids.append(roll_grid(name, notation(name), replies, par))
        for roll, reply in replies.items():
            caption = could_roll(BY_COLOUR.opponent, roll, reply.play)
            pictures[f"{name} {roll}"] = picture(
                board, roll, reply.play, Side.BLACK, Side.WHITE, caption
            )
    return wire.Rolls(html=render("analysis/rolls.html", grids=grids), pictures=pictures)


def _why_no_advice(game: Game) -> str:
    """Word the note for a board that has no dice and no decision with the cube."""
    refusal = game.stakes.why_not_double(game.turn)
    if refusal is None or game.stakes.cube is None:
        return say(Message.of("study.no_dice_or_cube"))
    return say(Message.of("study.no_cube_action", cause=refusal))


def _moved_on(game: Game, result: Position) -> wire.SetUp:
    """Set up the position after a play, turned round because White is always on roll."""
    stakes = game.stakes.seen_by(Side.BLACK)
    return set_up_of(Game(result.flipped(), phase=Phase.ROLL, stakes=stakes))


def _address(twin: Game, roll: Roll | None = None) -> str:
    """Give the address that opens a what-if's position on the analysis board."""
    return analysis_address(replace(twin, roll=roll))
