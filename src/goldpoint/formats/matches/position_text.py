"""This module reads a position that is given as text where a match was expected."""

import re

from goldpoint.formats.ids.pasted import MAX_LENGTH, parse_id
from goldpoint.formats.matches.errors import MatchFileError
from goldpoint.rules.errors import InputError
from goldpoint.rules.game import Game

ID_LABEL = re.compile(r"(?i)\b(?:(?:XG|OG|Position ?|GNU ?(?:BG|Backgammon) ?)ID ?[=:])")
MATCH_LABEL = re.compile(r"(?i)\bMatch ?ID")


def read_position_text(text: str) -> Game | None:
    """Read the position in an ID, or in a program's diagram and analysis; None if there is no ID.

    Raises `MatchFileError` if something is called an ID but is damaged, or there are several.
    """
    is_labelled = bool(ID_LABEL.search(text))
    if is_labelled and len(text) > MAX_LENGTH:
        lines = (
            line for line in text.split("\n") if ID_LABEL.search(line) or MATCH_LABEL.search(line)
        )
        text = "\n".join(dict.fromkeys(map(str.strip, lines)))
    try:
        return parse_id(text)
    except InputError as error:
        if not is_labelled:
            return None
        raise MatchFileError("invalid_match.not_one_position", cause=error.message) from error
