"""The "show me" card: what each of the opponent's rolls does after two plays."""

from typing import NamedTuple

from goldpoint.coach.replies import Replies, telling_rolls
from goldpoint.coach.shots import ways
from goldpoint.rules.dice import FACES, Roll
from goldpoint.rules.notation import format_play
from goldpoint.services.play.coaching import ComparedReplies
from goldpoint.web.board.pictures import could_roll, picture
from goldpoint.web.board.wire import CoachCard
from goldpoint.web.http.rendering import render
from goldpoint.words.phrases import capitalised

_SHADES = {"much worse": -0.3, "worse": -0.1, "about even": 0.1, "better": float("inf")}
"""The most equity for each, measured from the best play's average."""


class Cell(NamedTuple):
    roll: Roll
    picture: str
    shade: str
    hits: bool


class Grid(NamedTuple):
    title: str
    rows: list[list[Cell]]
    hits: int


def replies_card(compared: ComparedReplies) -> CoachCard:
    examined = compared.examined
    verdict, voice = examined.verdict, examined.viewed.viewer.voice(examined.side)
    plays = {"other": verdict.play, "best": verdict.best}
    names = {key: format_play(play.steps) for key, play in plays.items()}
    names["other"] = examined.name or names["other"]
    found = {"other": compared.after_play, "best": compared.after_best}
    viewer = examined.viewed.viewer.numbering(examined.side)
    pictures = {}
    for key, answers in found.items():
        for roll, reply in answers.items():
            caption = f"After {names[key]}, {could_roll(voice.opponent, roll, reply.play)}"
            board, side = plays[key].result.flipped(), examined.side.opponent
            pictures[f"{key} {roll}"] = picture(board, roll, reply.play, side, viewer, caption)
    par = verdict.best_chances.equity
    grids = [_grid(key, f"After {names[key]}", found[key], par) for key in plays if found[key]]
    punishing = telling_rolls(found["best"], found["other"], 1)
    return CoachCard(
        kind=compared.occasion.value,
        seq=examined.seq,
        side=examined.side,
        html=render(
            "play/replies.html",
            grids=grids,
            whose=capitalised(voice.their),
            mover=voice.mover,
            play=verdict.play,
        ),
        spoken=" ".join(
            f"{grid.title}, {grid.hits} of 36 rolls are used to hit." for grid in grids
        ),
        pictures=pictures,
        plays_out=f"other {punishing[0]}" if punishing else None,
    )


def _grid(key: str, title: str, answers: Replies, par: float) -> Grid:
    def cell(roll: Roll) -> Cell:
        reply = answers[roll]
        shade = next(name for name, most in _SHADES.items() if reply.equity - par <= most)
        return Cell(roll, f"{key} {roll}", shade, reply.hits)

    rows = [[cell(Roll.of(first, second)) for second in FACES] for first in FACES]
    return Grid(title, rows, ways(roll for roll, reply in answers.items() if reply.hits))
