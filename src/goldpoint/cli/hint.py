"""The `hint` command prints a position with its best plays, or with advice on the cube."""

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
from goldpoint.coach.wording.text_board import diagram, stakes_and_cube
from goldpoint.coach.wording.voice import Voice
from goldpoint.engine.neural.evaluator import NeuralEvaluator
from goldpoint.engine.workers import EngineWorkers
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.rules.game import Game
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Stage
from goldpoint.rules.side_names import person
from goldpoint.services.analysis.advisor import Advisor
from goldpoint.services.analysis.positions import (
    read_cube_decision,
    read_game,
    read_stakes,
    read_turn,
)
from goldpoint.services.analysis.study import Studies
from goldpoint.words.catalogue import say
from goldpoint.words.conventions import number, percent
from goldpoint.words.phrases import notation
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
        console.print(stakes_and_cube(stakes))
    if not assessment.best.steps:
        rolled = say(Message.of("hint_command.rolled", roll=roll))
        console.print(f"\n{rolled} {no_move_sentence(Stage(position, roll.dice))}")
        return
    console.print(f"\n{say(Message.of('hint_command.to_play', roll=roll))}\n")
    console.print(_ranking(assessment))
    for paragraph in [*_of_the_book(assessment), *(_of_the_rival(said) if said else ())]:
        console.print(f"\n{paragraph}")


def _of_the_book(assessment: Assessment) -> list[str]:
    """Write a paragraph on the book's plays, and one on why they are not advised, if they apply."""
    best, paragraphs = assessment.best, []
    if entry := assessment.book.get(best.result):
        name = notation(format_play(best.steps))
        lines = [Message.of("hint_command.book", play=name, purpose=entry.purpose)]
        lines += (
            Message.of("hint_command.book_too", play=notation(each.notation), purpose=each.purpose)
            for each in assessment.other_book_plays(best)
        )
        paragraphs.append("\n".join(map(say, lines)))
    if note := why_not_the_book(assessment):
        paragraphs.append(note)
    return paragraphs


def _of_the_rival(said: Comment) -> list[str]:
    name = notation(format_play(said.worse.play.steps))
    texts = [say(Message.of("hint_command.cost", play=name, cost=said.cost)), *_paragraphs(said)]
    return [*texts, _what_if(said.what_if.text, said.what_if.twin.game)] if said.what_if else texts


def _what_if(text: str, twin: Game) -> str:
    return say(Message.of("hint_command.what_if", text=text, position=format_id(twin)))


def _paragraphs(said: Comment) -> list[str]:
    """Write a comment's paragraphs: the plan, each reason with its maxim, and any evidence."""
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
    console.print(stakes_and_cube(game.stakes))
    if verdict.is_answer:
        advice = Message.of("hint_command.answer", advice=advice_name(verdict))
    else:
        advice = Message.of("hint_command.on_roll", advice=advice_name(verdict))
    equities = Message.of(
        "hint_command.cube_values", no_double=values.no_double, take=values.double_take, passed=PASS
    )
    console.print(f"\n{say(advice)}\n{say(equities)}\n")
    console.print(*said.sentences)
    if heading := said.answer_heading:
        reasons = " ".join(each.text for each in said.answer_reasons)
        answer = Message.of("hint_command.answer_reasons", heading=heading, reasons=reasons)
        console.print(f"\n{say(answer)}")
    if said.what_if:
        console.print(f"\n{_what_if(said.what_if.text, said.what_if.game)}")


def _console() -> Console:
    return Console(highlight=False, markup=False, soft_wrap=True)


def _ranking(assessment: Assessment) -> Table:
    table = Table(box=None)
    # Where the table is too wide, it is the headings that give way.
    table.add_column(say(Message.of("hint_command.column.play")), no_wrap=True)
    for heading in (
        Message.of("hint_command.column.equity"),
        Message.of("hint_command.column.loss"),
        Message.of("hint_command.column.wins"),
        Message.of("hint_command.column.gammons_won"),
        Message.of("hint_command.column.gammons_lost"),
    ):
        table.add_column(say(heading), justify="right", overflow="fold")
    for verdict in assessment.ranking():
        chances = verdict.chances
        table.add_row(
            format_play(verdict.play.steps),
            number(assessment.equity(verdict), "+.3f"),
            number(verdict.loss, ".3f") if verdict.loss else "",
            *(percent(each, 1) for each in (chances.win, chances.win_gammon, chances.lose_gammon)),
        )
    return table
