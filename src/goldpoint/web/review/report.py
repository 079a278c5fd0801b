"""A match's report as its page shows it."""

from typing import Any, NamedTuple

from goldpoint.coach.match_report import match_chance, side_report
from goldpoint.coach.wording.plans import kind_name
from goldpoint.coach.wording.review import standard
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.services.review.groups import grouped
from goldpoint.services.review.past_matches import MatchStudy
from goldpoint.web.review.groups import ranking
from goldpoint.web.review.readers import Reader
from goldpoint.web.review.views import Spot
from goldpoint.words.catalogue import say

_SHOWN = 5


class Share(NamedTuple):
    title: str
    loss: float
    href: str | None = None


def report_context(study: MatchStudy, reader: Reader) -> dict[str, Any]:
    viewer = study.match.last.viewer
    own, names = viewer.side or Side.WHITE, reader.names(viewer)
    games = [(viewed.game.record.start.stakes, review) for viewed, review in study.reviewed]
    reports = {side: side_report(games, side) for side in (own, own.opponent)}
    report = reports[own]
    losses = grouped(report.whole).by_idea
    shares = {
        "principle": [
            Share(each.title, losses[each.id], each.href) for each in ranking(losses).leading
        ],
        "kind": _heaviest({kind_name(kind): loss for kind, loss in report.by_kind.items()}),
        "score": _heaviest({f"{a}–{b}": loss for (a, b), loss in report.by_score.items()}),  # noqa: RUF001
    }
    return {
        "match": study.match,
        "reader": reader,
        "own": own,
        "names": names,
        "reports": reports,
        "reviews": {viewed.game.id: review for viewed, review in study.reviewed},
        "graph": _match_graph(study, own, reader) if study.match.length else None,
        "shares": shares,
        "standard": standard,
    }


def _heaviest(losses: dict[str, float]) -> list[Share]:
    return sorted((Share(*each) for each in losses.items()), key=lambda each: -each.loss)[:_SHOWN]


def _match_graph(study: MatchStudy, own: Side, reader: Reader) -> tuple[list[Spot], list[Spot]]:
    """The chance of winning the match after each decision, and marks for the blunders."""
    numbers = {game.id: game.number for game in study.match.games}
    every = [(viewed, each) for viewed, review in study.reviewed for each in review.decisions]
    line, marks = [], []
    for count, (viewed, decision) in enumerate(every):
        chance = match_chance(decision) if own is Side.WHITE else 1 - match_chance(decision)
        address = f"{reader.study_address(viewed.game.id)}#turn-{decision.seq}"
        line.append(Spot(100 * count / max(len(every) - 1, 1), 100 * chance, href=address))
        if decision.verdict.grade == "blunder":
            who, number = reader.names(viewed.viewer)[decision.side], numbers[viewed.game.id]
            label = say(Message.of("graph.in_game", who=who, number=number, loss=decision.loss))
            marks.append(line[-1]._replace(label=label, kind=f"error {decision.side}"))
    return line, marks
