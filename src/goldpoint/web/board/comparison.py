"""This module answers "Why not this one?" by showing why one of two plays is the better."""

from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Play, legal_plays
from goldpoint.rules.position import Side
from goldpoint.services.analysis.comparing import ComparedPlays
from goldpoint.web.board import wire
from goldpoint.web.board.graph import common_refusals, graph_view
from goldpoint.web.board.pictures import board, picture
from goldpoint.web.http.rendering import render


def comparison_view(compared: ComparedPlays, mover: Side, you: Side | None) -> wire.PlayComparison:
    """Render two plays side by side.

    `you` is the reader's side, if they have one. The board is then numbered from that side.
    """
    comparison, viewer = compared.comparison, you or mover
    assessment = comparison.assessment
    position, roll = assessment.position, assessment.roll
    leading = [each.play for each in assessment.ranking()]
    others = [each for each in legal_plays(position, roll) if each.result not in assessment.scores]

    def drawn(play: Play) -> wire.Picture:
        return picture(position, roll, play, mover, viewer, format_play(play.steps))

    return wire.PlayComparison(
        html=render(
            "board/comparison.html",
            chosen={"play": compared.play, "against": compared.against},
            comparison=comparison,
            said=compared.comment,
            leading=leading,
            others=sorted(others, key=lambda play: play.steps, reverse=True),
            mover=mover,
            you=you,
        ),
        pictures={"best": drawn(comparison.better.play), "other": drawn(comparison.worse.play)},
        shown="best" if compared.play.result == comparison.better.play.result else "other",
        board=board(position, mover),
        position=format_position_id(position),
        mover=mover,
        viewer=viewer,
        dice=list(roll.dice),
        graph=graph_view(position, roll),
        refusals=common_refusals(),
    )
