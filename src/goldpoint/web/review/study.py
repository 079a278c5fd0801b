"""This module shows a reviewed game's choices on the study page, with the coach's card on each."""

from typing import Any

from goldpoint.coach.wording.cube import choice_name
from goldpoint.rules.game import Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.position import Side
from goldpoint.rules.record import CubeTurn, Turn
from goldpoint.services.play.choices import ChoiceMade, choices
from goldpoint.services.review.reviews import ReviewStatus
from goldpoint.services.review.steps import CubeStep, PlayStep
from goldpoint.web.board.addresses import (
    address_of_verdict,
    comparison_address,
    game_of_verdict,
    question_address,
    turn_comparison_address,
)
from goldpoint.web.board.captions import cube_caption
from goldpoint.web.board.moves import move_list
from goldpoint.web.board.pictures import past_cube, picture, still_picture
from goldpoint.web.http.rendering import render
from goldpoint.web.review import wire
from goldpoint.web.review.graph import chances_graph
from goldpoint.web.review.readers import Reader
from goldpoint.words.catalogue import say

_LONGEST_IN_THE_LEGEND = 12


def study_context(status: ReviewStatus, reader: Reader) -> dict[str, Any]:
    viewed, review = status.viewed, status.review
    assert review
    game, listed, names = viewed.game, choices(viewed), reader.names(viewed.viewer)
    numbering = viewed.viewer.numbering(Side.WHITE)
    mentions = reader.mentions(viewed.viewer)
    steps = [_step(choice, numbering, mentions[choice.side]) for choice in listed]
    addresses = [None, *map(reader.study_address, status.ids_in_match), None]
    earlier, _, later = addresses[status.ids_in_match.index(game.id) :][:3]
    return {
        "game": game,
        "reader": reader,
        "names": names,
        "mentions": mentions,
        "legend_mentions": reader.mentions(viewed.viewer, _LONGEST_IN_THE_LEGEND),
        "own": viewed.viewer.side,
        "is_own": reader.own_side(viewed.viewer) is not None,
        "moves": move_list(game.record, listed),
        "graph": chances_graph(viewed, review, "", reader),
        "study": wire.StudyPage(
            steps=steps,
            path=f"/app{reader.study_address(game.id)}",
            earlier_game=earlier,
            later_game=later,
        ),
    }


def step_card(step: PlayStep | CubeStep, reader: Reader) -> wire.StepCard:
    viewed, verdict = step.viewed, step.verdict
    is_doubled = isinstance(step, CubeStep) and step.verdict.is_answer
    context = {
        "step": step,
        "analyse": address_of_verdict(verdict),
        "question": question_address(game_of_verdict(verdict), is_doubled),
    }
    if isinstance(step, CubeStep):
        made, best = (
            choice_name(step.verdict, each) for each in (step.verdict.action, step.verdict.best)
        )
        doubler = reader.as_viewer(viewed.viewer).voice(step.verdict.game.turn).mover
        html = render("review/cube_step.html", made=made, best=best, doubler=doubler, **context)
        return wire.StepCard(html=html, pictures={})
    numbering, played = viewed.viewer.numbering(Side.WHITE), step.verdict
    plays = (played.best, played.play, *(each.play for each in step.table))
    pictures = {
        format_play(play.steps): picture(
            played.position, played.roll, play, step.side, numbering, ""
        )
        for play in plays
    }
    you = reader.own_side(viewed.viewer)
    compare = (
        comparison_address(played, step.side, None)
        if reader.is_guest
        else turn_comparison_address(viewed.game.id, step.seq, played.play)
    )
    html = render("review/play_step.html", you=you, compare=compare, **context)
    return wire.StepCard(html=html, pictures=pictures)


def _step(choice: ChoiceMade, numbering: Side, who: Message) -> wire.StudyStep:
    made, side = choice.made, choice.side
    if isinstance(made, CubeTurn):
        position, cube = made.game.seen_by(side), made.game.stakes.cube
        drawn = still_picture(position, None, side, numbering)
    else:
        cube = made.stakes.seen_by(side).cube
        drawn = picture(made.position, made.roll, made.play, side, numbering, "")
    is_offered = isinstance(made, CubeTurn) and made.game.phase is Phase.DOUBLED
    return wire.StudyStep(
        seq=choice.seq,
        picture=drawn.model_copy(update={"caption": _caption(made, who)}),
        cube=past_cube(cube, is_offered),
        is_error=choice.decision is not None and choice.decision.verdict.grade.is_error,
    )


def _caption(made: Turn | CubeTurn, who: Message) -> str:
    if isinstance(made, CubeTurn):
        return cube_caption(made, who)
    return say(Message.of("study.play", who=who, roll=made.roll))
