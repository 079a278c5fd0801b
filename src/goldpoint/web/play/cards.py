"""This module makes the coach's card: a hint, a verdict, a nudge, or "Why not this one?"."""

from goldpoint.coach.wording.book import why_not_the_book
from goldpoint.rules.messages import Message
from goldpoint.rules.plays import Play
from goldpoint.services.play.advice import (
    Advice,
    CubeAdvice,
    ExaminedPlay,
    Occasion,
    PlayAdvice,
    Remark,
    Silence,
)
from goldpoint.web.board.addresses import address_of_verdict, turn_comparison_address
from goldpoint.web.board.pictures import picture, twin_pictures
from goldpoint.web.board.wire import CoachCard, Picture
from goldpoint.web.http.rendering import render, spoken
from goldpoint.web.play.cube import cube_card
from goldpoint.words.catalogue import say
from goldpoint.words.plays import shown_play


def advice_card(advice: Advice) -> CoachCard:
    if isinstance(advice, CubeAdvice):
        return cube_card(advice)
    if isinstance(advice, Silence):
        seq, side = advice.seq, advice.side
        return CoachCard(kind="verdict", seq=seq, side=side, html="", spoken="", pictures={})
    if isinstance(advice, Remark):
        return _remark_card(advice)
    return _nudge_card(advice) if advice.occasion is Occasion.NUDGE else _play_card(advice)


def _name(examined: ExaminedPlay) -> Message:
    """Label a play that was made as `Your play` or the like, and any other as `That play`."""
    if examined.name:
        return Message.of("play_name.made", play=examined.name)
    return Message.of("play_name.that")


def _remark_card(remark: Remark) -> CoachCard:
    """Make a card of one sentence. While the game waits, the board shows the better play."""
    occasion, examined, _, worse = remark
    verdict, name = examined.verdict, _name(examined)
    best = (
        Message.of("play_name.better") if verdict.grade.is_error else Message.of("play_name.best")
    )
    pictures = {"best": _picture(examined, verdict.best, best)}
    if worse:
        other = name if examined.name and worse is verdict else Message.of("play_name.another")
        pictures["other"] = _picture(examined, worse.play, other)
    words = render("play/remark.html", remark=remark)
    controls = render("play/remark_controls.html", remark=remark, name=name)
    return CoachCard(
        kind=occasion.value,
        seq=examined.seq,
        side=examined.side,
        html=words + controls,
        spoken=spoken(words),
        pictures=pictures,
        is_error=verdict.grade.is_error,
        advised="best" if occasion in (Occasion.NUDGE, Occasion.HINT) else None,
    )


def _nudge_card(advice: PlayAdvice) -> CoachCard:
    """Make a card that gives an error's cost and where to look, but hides the better play."""
    examined, said = advice.examined, advice.comment
    assert said
    verdict, name = examined.verdict, _name(examined)
    html = render(
        "play/nudge.html", verdict=verdict, play=examined.name, cost=said.cost, nudge=said.nudge
    )
    return CoachCard(
        kind="nudge",
        seq=examined.seq,
        side=examined.side,
        html=html,
        spoken=spoken(html),
        pictures={"other": _picture(examined, verdict.play, name)},
        is_error=True,
    )


def _play_card(advice: PlayAdvice) -> CoachCard:
    occasion, examined, said = advice.occasion, advice.examined, advice.comment
    verdict, name = examined.verdict, _name(examined)
    pictures = {"best": _picture(examined, verdict.best, Message.of("play_name.best"))}
    if verdict.play != verdict.best:
        other = name if examined.name else Message.of("play_name.another")
        pictures["other"] = _picture(examined, verdict.play, other)
    elif said:
        pictures["other"] = _picture(examined, said.worse.play, Message.of("play_name.another"))
    numbering = examined.viewed.viewer.numbering(examined.side)
    pictures |= twin_pictures(said, examined.side, numbering, name)
    context = {"kind": occasion, "examined": examined, "said": said, "name": name}
    words = render("play/advice.html", advice=advice, book_note=_book_note(advice), **context)
    controls = render(
        "play/advice_controls.html",
        analyse=address_of_verdict(verdict),
        compare=turn_comparison_address(examined.viewed.game.id, examined.seq, verdict.play),
        **context,
    )
    return CoachCard(
        kind=occasion.value,
        seq=examined.seq,
        side=examined.side,
        html=words + controls,
        spoken=spoken(words),
        pictures=pictures,
        is_error=verdict.grade.is_error,
        advised="best" if occasion is Occasion.HINT else None,
        has_reason=bool(said and said.reasons),
        plan=said.plan.id if said and said.plan else None,
    )


def _book_note(advice: PlayAdvice) -> str | None:
    """Say why the book's play is wrong here, to whoever is advised to leave it or loses by it."""
    assessment, verdict = advice.examined.assessment, advice.examined.verdict
    is_advised = advice.occasion is not Occasion.VERDICT and verdict.play == assessment.best
    is_marked_down = verdict.grade.is_error and verdict.play.result in assessment.book
    return why_not_the_book(assessment) if is_advised or is_marked_down else None


def _picture(examined: ExaminedPlay, play: Play, name: Message) -> Picture:
    position, roll, side = examined.assessment.position, examined.assessment.roll, examined.side
    caption = say(Message.of("played.shown", name=name, roll=roll, play=shown_play(play.steps)))
    return picture(position, roll, play, side, examined.viewed.viewer.numbering(side), caption)
