"""The "show me" card: what each of the opponent's rolls does after two plays."""

from typing import NamedTuple

from goldpoint.coach.replies import Replies, replies, telling_rolls
from goldpoint.coach.shots import ways
from goldpoint.engine.protocol import Evaluator
from goldpoint.rules.dice import FACES, Roll
from goldpoint.rules.notation import format_play
from goldpoint.services.play.coaching import Subject
from goldpoint.web.board.pictures import could_roll, picture
from goldpoint.web.board.wire import CoachCard
from goldpoint.web.http.rendering import render
from goldpoint.web.play.cards import called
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


def replies_card(subject: Subject, evaluator: Evaluator) -> CoachCard:
    verdict, voice = subject.verdict, subject.table.voice(subject.side)
    plays = {"other": verdict.play, "best": verdict.best}
    names = {key: format_play(play.steps) for key, play in plays.items()}
    names["other"] = called(subject) or names["other"]
    found = {key: replies(play.result, verdict.stakes, evaluator) for key, play in plays.items()}
    viewer = subject.table.viewer(subject.side)
    pictures = {}
    for key, answers in found.items():
        for roll, reply in answers.items():
            caption = f"After {names[key]}, {could_roll(voice.opponent, roll, reply.play)}"
            board, side = plays[key].result.flipped(), subject.side.opponent
            pictures[f"{key} {roll}"] = picture(board, roll, reply.play, side, viewer, caption)
    par = verdict.best_chances.equity
    grids = [_grid(key, f"After {names[key]}", found[key], par) for key in plays if found[key]]
    punishing = telling_rolls(found["best"], found["other"], 1)
    return CoachCard(
        kind="hint" if subject.is_hint else "answer",
        seq=subject.seq,
        side=subject.side,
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
