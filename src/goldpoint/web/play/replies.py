"""This module makes the "Show me" card: what each of the opponent's rolls does after two plays."""

from goldpoint.coach.grading.replies import telling_rolls
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Play
from goldpoint.services.play.advice import ComparedReplies, ExaminedPlay
from goldpoint.web.board.pictures import could_roll, picture
from goldpoint.web.board.rolls import roll_grid
from goldpoint.web.board.wire import CoachCard
from goldpoint.web.http.rendering import render
from goldpoint.words.catalogue import say
from goldpoint.words.phrases import notation


def replies_card(compared: ComparedReplies) -> CoachCard:
    examined = compared.examined
    verdict, voice = examined.verdict, examined.viewed.viewer.voice(examined.side)
    plays = {"other": verdict.play, "best": verdict.best}
    found = {"other": compared.after_play, "best": compared.after_best}
    side = examined.side.opponent
    numbering = examined.viewed.viewer.numbering(side)
    pictures = {}
    for key, answers in found.items():
        for roll, reply in answers.items():
            caption = _caption(examined, plays[key], roll, reply.play)
            board = plays[key].result.flipped()
            pictures[f"{key} {roll}"] = picture(board, roll, reply.play, side, numbering, caption)
    par = verdict.best_chances.equity
    grids = [
        roll_grid(key, _name(examined, plays[key]), found[key], par) for key in plays if found[key]
    ]
    punishing = telling_rolls(found["best"], found["other"], 1)
    return CoachCard(
        kind=compared.occasion.value,
        seq=examined.seq,
        side=examined.side,
        html=render(
            "play/replies.html",
            grids=grids,
            replier=voice.opponent,
            mover=voice.mover,
            play=verdict.play,
        ),
        spoken=" ".join(
            say(Message.of("replies.hits", play=grid.play, can=grid.shots, would=grid.hits))
            for grid in grids
        ),
        pictures=pictures,
        plays_out=f"other {punishing[0]}" if punishing else None,
    )


def _name(examined: ExaminedPlay, play: Play) -> Message:
    if examined.name and _was_made(examined, play):
        return examined.name
    return notation(format_play(play.steps))


def _was_made(examined: ExaminedPlay, play: Play) -> bool:
    return examined.turn is not None and play == examined.verdict.play


def _caption(examined: ExaminedPlay, play: Play, roll: Roll, answer: Play) -> str:
    """Caption one reply. With two players, the reply is numbered from the replier's side."""
    viewer, side = examined.viewed.viewer, examined.side
    name = _name(examined, play)
    if viewer.numbering(side.opponent) is not side and not _was_made(examined, play):
        name = Message.of("replies.owned_play", side=side, play=name)
    reply = could_roll(viewer.short_mention(side.opponent), roll, answer, after=name)
    if viewer.side:
        return reply
    return say(Message.of("replies.renumbered", reply=reply, side=side.opponent))
