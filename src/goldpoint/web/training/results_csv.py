"""This module writes a collection's homework as a spreadsheet, in which typed text stays text."""

import csv
import re
from functools import cache
from io import StringIO

from goldpoint.coach.wording.choices import worded_choice
from goldpoint.rules.messages import Message
from goldpoint.services.training.collections.classes import Results
from goldpoint.services.training.collections.keeping import xgid_of
from goldpoint.words.catalogue import say
from goldpoint.words.conventions import list_separator

_AFTER_A_BREAK = re.compile(r"[,;\t\n](?=[\s\"]*[-=+@])")
"""Where a spreadsheet that splits at another character would find a formula inside our cell."""


def results_csv(results: Results) -> str:
    """Write a column for each position, under its XGID and its note, and a row for each pupil."""
    positions, file = [each.position for each in results.positions], StringIO()
    headings = [
        Message.of("homework.name"),
        Message.of("homework.right"),
        Message.of("homework.answered"),
    ]
    headings += [Message.of("homework.position", number=n) for n, _ in enumerate(positions, 1)]
    writer = csv.writer(file, delimiter=list_separator())
    writer.writerow(map(say, headings))
    writer.writerow([say(Message.of("homework.xgid")), "", "", *map(xgid_of, positions)])
    notes = (_as_text(each.note) for each in positions)
    writer.writerow([say(Message.of("homework.own_note")), "", "", *notes])
    worded = cache(_answer)
    for pupil in results.pupils:
        name = _as_text(pupil.name) or say(Message.of("homework.former_pupil"))
        answers = (worded(each.choice, each.is_right) if each else "" for each in pupil.answers)
        writer.writerow([name, pupil.right, pupil.answered, *answers])
    return file.getvalue()


def _answer(choice: str, is_right: bool) -> str:
    """Write a choice after a word, since a spreadsheet would read a bare 8/5 as a date."""
    if is_right:
        return _as_text(say(Message.of("homework.right_answer", choice=worded_choice(choice))))
    return _as_text(say(Message.of("homework.wrong_answer", choice=worded_choice(choice))))


def _as_text(typed: str) -> str:
    """Put an apostrophe wherever a spreadsheet could begin to read a formula or a number."""
    # A cell that holds our own separator is quoted, and so is not split there.
    guarded = _AFTER_A_BREAK.sub(
        lambda found: found[0] if found[0] == "," == list_separator() else f"{found[0]}'", typed
    )
    return f"'{guarded}" if typed and not typed[0].isalpha() else guarded
