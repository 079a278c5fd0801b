"""The coach's card: a hint, or a verdict on a play."""

from goldpoint.coach.analysis import Analysis, Verdict
from goldpoint.coach.cost import cost_clause
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Side
from goldpoint.services.table import Table
from goldpoint.web import wire
from goldpoint.web.rendering import render
from goldpoint.web.views.pictures import picture


def hint_card(table: Table, analysis: Analysis) -> wire.Card:
    best, side = analysis.best, table.record.game.turn
    return wire.Card(
        html=render("panels/hint.html", analysis=analysis, book=analysis.book.get(best.result)),
        summary=f"Hint: {format_play(best.steps)}.",
        pictures={"best": _picture(table, analysis, side, best, "The hint")},
        advised="best",
    )


def verdict_card(table: Table, side: Side, verdict: Verdict) -> wire.Card:
    whose = "Your" if table.options.computer else f"{side.title()}'s"
    cost = cost_clause(verdict.chances, verdict.best_chances)
    return wire.Card(
        html=render("panels/verdict.html", verdict=verdict, whose=whose, cost=cost),
        summary=f"{verdict.grade.title()}: {format_play(verdict.play.steps)}."
        if verdict.is_decision
        else "",
        pictures={
            "played": _picture(table, verdict, side, verdict.play, f"{whose} play"),
            "best": _picture(table, verdict, side, verdict.best, "The better play"),
        },
        advised=None,
    )


def _picture(
    table: Table, turn: Analysis | Verdict, side: Side, play: Play, label: str
) -> wire.Picture:
    caption = f"{label} with {turn.roll}: {format_play(play.steps)}."
    return picture(turn.position, turn.roll, play, side, table.viewer(side), caption)
