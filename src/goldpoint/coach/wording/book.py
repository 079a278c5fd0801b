"""This module explains advice in the starting position that differs from the opening book."""

from goldpoint.coach.grading.assessment import Assessment
from goldpoint.coach.wording.cost import cost_clause
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.position import START
from goldpoint.words.catalogue import say


def why_not_the_book(assessment: Assessment) -> str | None:
    """Say why the book's play is not advised, or return None if it is or there is no book."""
    if assessment.position != START or assessment.best.result in assessment.book:
        return None
    main, entry = next(iter(assessment.book.items()))
    verdict = next(each for each in assessment.ranking() if each.play.result == main)
    book, best = entry.notation, format_play(assessment.best.steps)
    if assessment.stakes.length:
        cause = Message.of("book_note.no_score")
    else:
        cause = Message.of("book_note.no_cube")
    if verdict.grade.is_error:
        cost = cost_clause(verdict.chances, verdict.best_chances, verdict.stakes)
        return say(Message.of("book_note.wrong", book=book, cause=cause, cost=cost))
    return say(Message.of("book_note.sound", book=book, cause=cause, best=best))
