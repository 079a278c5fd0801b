"""A position and its best plays, in the terminal."""

import asyncio
from dataclasses import replace

from rich.console import Console
from rich.table import Table

from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.grading.cube import PASS
from goldpoint.coach.play_reasons.commentary import Comment
from goldpoint.coach.play_reasons.rivals import rival
from goldpoint.coach.wording.book import why_not_the_book
from goldpoint.coach.wording.cube import advice_name
from goldpoint.coach.wording.text_board import diagram, terms
from goldpoint.coach.wording.voice import Voice
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.workers import EngineWorkers
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.game import Game
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Stage
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.positions import (
    read_cube_decision,
    read_game,
    read_stakes,
    read_turn,
)
from goldpoint.services.analysis.study import Studies
from goldpoint.words.catalogue import say
from goldpoint.words.phrases import person
from goldpoint.words.refusals import no_move_sentence


def print_hint(position_id: str, dice: str | None, is_deep: bool) -> None:
    game = read_game(position_id)
    if dice is None and game.roll is None and game.stakes.cube:
        _print_cube_hint(replace(read_cube_decision(position_id), phase=game.phase))
        return
    (position, roll), stakes = read_turn(position_id, dice), read_stakes(position_id)
    with EngineWorkers(NeuralEvaluator, 1) as engine:
        advisor = Advisor(engine)
        assessment = (
            asyncio.run(advisor.deep_assessment(position, roll, stakes))
            if is_deep
            else asyncio.run(advisor.assessment(position, roll, stakes))
        )
        assessment = asyncio.run(advisor.checked(assessment))
        foil = rival(assessment)
        said = foil and asyncio.run(advisor.comment(foil))
    console = _console()
    console.print(diagram(position))
    if stakes.cube:
        console.print(terms(stakes))
    if not assessment.best.steps:
        console.print(f"\nX has rolled {roll}. {no_move_sentence(Stage(position, roll.dice))}")
        return
    console.print(f"\nX to play {roll}:\n")
    console.print(_ranking(assessment))
    if entry := assessment.book.get(assessment.best.result):
        console.print(f"\n{format_play(assessment.best.steps)} is the book play. {entry.purpose}")
        for other in assessment.other_book_plays(assessment.best):
            console.print(f"{other.notation} is book too. {other.purpose}")
    if note := why_not_the_book(assessment):
        console.print(f"\n{note}")
    if said:
        console.print(f"\n{format_play(said.worse.play.steps)} {say(said.cost)}.")
        for paragraph in _paragraphs(said):
            console.print(f"\n{paragraph}")
        if said.what_if:
            console.print(f"\nWhat if? {said.what_if.text} ({format_id(said.what_if.twin.game)})")


def _paragraphs(said: Comment) -> list[str]:
    """The plan, and then each reason with its maxim on the next line, or else the evidence."""
    texts = [say(Message.of("plan.labelled", plan=said.plan.text))] if said.plan else []
    for reason in said.reasons:
        maxim = [reason.principle.maxim] if reason.principle else []
        texts.append("\n".join([reason.text, *maxim]))
    return [*texts, said.evidence] if said.evidence else texts


def _print_cube_hint(game: Game) -> None:
    with EngineWorkers(NeuralEvaluator, 1) as engine:
        verdict, said = asyncio.run(
            Studies(Advisor(engine)).advised_cube(game, Voice(person("X"), person("O")))
        )
    console, values = _console(), verdict.values
    console.print(diagram(game.position))
    console.print(terms(game.stakes))
    who = "X has doubled. For O" if verdict.is_answer else "X on roll"
    console.print(f"\n{who}: {advice_name(verdict)}.")
    console.print(
        f"No double {values.no_double:+.3f}; double, take {values.double_take:+.3f}; "
        f"double, pass {PASS:+.3f}.\n"
    )
    console.print(*said.sentences)
    if said.answer_heading:
        console.print(f"\n{said.answer_heading}:", *(each.text for each in said.answer_reasons))
    if said.what_if:
        console.print(f"\nWhat if? {said.what_if.text} ({format_id(said.what_if.game)})")


def _console() -> Console:
    return Console(highlight=False, markup=False, soft_wrap=True)


def _ranking(assessment: Assessment) -> Table:
    table = Table("Play", box=None)
    for heading in ("Equity", "Loss", "Wins", "Gammons won", "Gammons lost"):
        table.add_column(heading, justify="right")
    for verdict in assessment.ranking():
        chances = verdict.chances
        table.add_row(
            format_play(verdict.play.steps),
            f"{assessment.equity(verdict):+.3f}",
            f"{verdict.loss:.3f}" if verdict.loss else "",
            *(f"{chance:.1%}" for chance in (chances.win, chances.win_gammon, chances.lose_gammon)),
        )
    return table
