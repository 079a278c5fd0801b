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

_BEFORE_A_FORMULA = r'(?=[\s"]*[-=+@])'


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
    # A spreadsheet may split at another character than ours, and so find a formula in a cell.
    breaks = ";\t\n" if list_separator() == "," else ",;\t\n"
    guarded = re.sub(f"[{breaks}]{_BEFORE_A_FORMULA}", r"\g<0>'", typed)
    return f"'{guarded}" if typed and not typed[0].isalpha() else guarded
