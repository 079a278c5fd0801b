"""The coach's card: a hint, a verdict, a nudge, or the answer to "why not this one?"."""

from dataclasses import replace
from typing import Literal

from goldpoint.coach.analysis import Verdict
from goldpoint.coach.commentary import Comment, comment
from goldpoint.coach.rivals import obvious, rival
from goldpoint.coach.wording.asides import nudge
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Play
from goldpoint.services.play.coaching import Subject
from goldpoint.web.board.pictures import picture
from goldpoint.web.board.wire import CoachCard, Picture
from goldpoint.web.http.rendering import render, spoken
from goldpoint.words.phrases import capitalised

Kind = Literal["hint", "verdict", "answer"]


def verdict_card(subject: Subject, evaluator: Evaluator) -> CoachCard:
    """Offered unasked, so a good play gets reasons only if it was hard to find, and found alone."""
    had_help = subject.seq in subject.table.hinted or bool(subject.turn and subject.turn.first_try)
    return _card("verdict", subject, None if had_help else obvious(subject.analysis), evaluator)


def advice_card(subject: Subject, evaluator: Evaluator) -> CoachCard:
    kind: Kind = "hint" if subject.is_hint else "answer"
    return _card(kind, subject, rival(subject.analysis), evaluator)


def nudge_card(subject: Subject, evaluator: Evaluator) -> CoachCard:
    """It holds nothing of the better play."""
    said = _comment(subject, subject.verdict, evaluator)
    reasons = said.explanation.reasons
    where = nudge(reasons[0].concept.theme if reasons else None, subject.table.voice(subject.side))
    name = capitalised(called(subject))
    html = render(
        "play/nudge.html", verdict=subject.verdict, name=name, cost=said.cost, nudge=where
    )
    return CoachCard(
        kind="nudge",
        seq=subject.seq,
        side=subject.side,
        html=html,
        spoken=spoken(html),
        pictures={"other": _picture(subject, subject.verdict.play, name)},
    )


def called(subject: Subject) -> str:
    """`your play`, if it was made; the notation does for any other."""
    return f"{subject.table.voice(subject.side).own} play" if subject.turn else ""


def _card(kind: Kind, subject: Subject, foil: Verdict | None, evaluator: Evaluator) -> CoachCard:
    """`foil` is the play against which the best one is explained."""
    verdict = subject.verdict
    is_best = verdict.play == verdict.best
    worse = verdict if verdict.grade.is_error else foil if is_best and not verdict.book else None
    said = worse and _comment(subject, worse, evaluator)
    name = capitalised(called(subject))
    pictures = {"best": _picture(subject, verdict.best, "The best play")}
    if other := (worse or verdict).play if worse or not is_best else None:
        pictures["other"] = _picture(
            subject, other, name if name and not is_best else "Another play"
        )
    words, controls = (
        render(f"play/{part}.html", kind=kind, subject=subject, said=said, name=name)
        for part in ("advice", "advice_controls")
    )
    return CoachCard(
        kind=kind,
        seq=subject.seq,
        side=subject.side,
        html=words + controls,
        spoken=spoken(words),
        pictures=pictures,
        advised="best" if kind == "hint" else None,
    )


def _comment(subject: Subject, worse: Verdict, evaluator: Evaluator) -> Comment:
    voice = subject.table.voice(subject.side)
    if worse is subject.verdict:
        return comment(worse, evaluator, replace(voice, worse=called(subject)))
    return comment(worse, evaluator, replace(voice, better="this play", worse="that one"))


def _picture(subject: Subject, play: Play, label: str) -> Picture:
    position, roll, side = subject.analysis.position, subject.analysis.roll, subject.side
    caption = f"{label} with {roll}: {format_play(play.steps)}."
    return picture(position, roll, play, side, subject.table.viewer(side), caption)
