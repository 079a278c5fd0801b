"""This module prepares puzzles for their pages."""

from collections.abc import Iterable, Set
from dataclasses import replace
from typing import NamedTuple

from goldpoint.coach.ideas import taught
from goldpoint.coach.positions.kinds import Kind
from goldpoint.course.exercises import Exercise
from goldpoint.course.lesson_files import lessons
from goldpoint.course.puzzles.library import by_theme
from goldpoint.course.puzzles.puzzle import Puzzle
from goldpoint.course.puzzles.ratings import Rating
from goldpoint.course.puzzles.themes import theme_title
from goldpoint.rules.messages import Message
from goldpoint.services.training.puzzle_marking import exercise_of_puzzle
from goldpoint.services.training.puzzles import PuzzleMarking, PuzzleRecord
from goldpoint.web.training import wire
from goldpoint.web.training.feedback import feedback
from goldpoint.words.catalogue import say


class ThemeTile(NamedTuple):
    name: str
    title: str
    answered: int
    total: int


def theme_groups(answered: Set[str]) -> dict[str, list[ThemeTile]]:
    """Group the themes under headings: the kinds of game, and then each lesson's principles."""

    def tiles(themes: Iterable[str]) -> list[ThemeTile]:
        ids = {theme: {puzzle.id for puzzle in by_theme()[theme]} for theme in themes}
        return [ThemeTile(t, theme_title(t), len(answered & ids[t]), len(ids[t])) for t in ids]

    groups = {say(Message.of("puzzle.kinds")): tiles(Kind)}
    for lesson in lessons().values():
        if own := [name for name, teacher in taught().items() if teacher == lesson.name]:
            groups[lesson.title] = tiles(own)
    return groups


def puzzle_exercise(puzzle: Puzzle, record: PuzzleRecord) -> Exercise:
    """Set a puzzle as an exercise, in words that give nothing of its theme away."""
    last = record.last_today
    if puzzle.id in record.answered:
        return exercise_of_puzzle(puzzle, say(Message.of("puzzle.answered")))
    if last is None or puzzle.id != record.awaited_twin:
        return exercise_of_puzzle(puzzle, say(Message.of("puzzle.plain")))
    if last.game.position == puzzle.game.position:
        return exercise_of_puzzle(puzzle, say(Message.of("puzzle.twin_at_a_score")))
    exercise = exercise_of_puzzle(puzzle, say(Message.of("puzzle.twin")))
    return replace(exercise, earlier=last.game.position)


def puzzle_feedback(marked: PuzzleMarking, tally: str) -> wire.Feedback:
    notes = [_themes_note(marked.puzzle)]
    if not marked.marking.is_right and marked.change is not None:
        notes.append(Message.of("puzzle.comes_back"))
    return feedback(marked.marking, tally, " ".join(map(say, notes)))


def _themes_note(puzzle: Puzzle) -> Message:
    kind = theme_title(puzzle.kind)
    if puzzle.principle not in puzzle.themes:
        return Message.of("puzzle.kind", kind=kind)
    return Message.of("puzzle.themes", principle=theme_title(puzzle.principle), kind=kind)


def rating_tally(rating: Rating, change: float | None) -> str:
    if change is None:
        return say(Message.of("tally.rating", rating=rating.value))
    return say(Message.of("tally.rating_moved", rating=rating.value, change=change))
