"""This module gathers a match's report for its page."""

from typing import Any, NamedTuple

from goldpoint.coach.reviews.match_report import side_report
from goldpoint.coach.wording.plans import kind_name
from goldpoint.coach.wording.review import standard
from goldpoint.services.review.groups import grouped
from goldpoint.services.review.past_matches import ReportedMatch
from goldpoint.web.review.graph import match_graph
from goldpoint.web.review.groups import ranking
from goldpoint.web.review.readers import Reader

_SHOWN = 5


class LossShare(NamedTuple):
    title: str
    loss: float
    href: str | None = None


def report_context(reported: ReportedMatch, reader: Reader) -> dict[str, Any]:
    viewer = reported.match.last.viewer
    own, names = viewer.near_side, reader.names(viewer)
    games = [(viewed.game.record.start.stakes, review) for viewed, review in reported.reviewed]
    reports = {side: side_report(games, side) for side in (own, own.opponent)}
    report = reports[own]
    losses = grouped(report.whole).by_idea
    shares = {
        "principle": [
            LossShare(each.title, losses[each.id], each.href) for each in ranking(losses).leading
        ],
        "kind": _heaviest({kind_name(kind): loss for kind, loss in report.by_kind.items()}),
        "score": _heaviest({f"{a}–{b}": loss for (a, b), loss in report.by_score.items()}),  # noqa: RUF001
    }
    return {
        "match": reported.match,
        "reader": reader,
        "own": own,
        "is_own": reader.own_side(viewer) is not None,
        "names": names,
        "mentions": reader.mentions(viewer),
        "reports": reports,
        "reviews": {viewed.game.id: review for viewed, review in reported.reviewed},
        "graph": match_graph(reported, own, reader) if reported.match.length else None,
        "shares": shares,
        "standard": standard,
    }


def _heaviest(losses: dict[str, float]) -> list[LossShare]:
    return sorted((LossShare(*each) for each in losses.items()), key=lambda each: -each.loss)[
        :_SHOWN
    ]
