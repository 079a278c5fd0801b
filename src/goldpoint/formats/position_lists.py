"""This module reads many positions at once, from a pasted list of IDs or any kind of file."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import parse_qsl

from goldpoint.formats.ids.pasted import parse_id
from goldpoint.formats.matches.archive import ZIP_MAGIC, members
from goldpoint.formats.matches.errors import MatchFileError, PositionFileError, line_place
from goldpoint.formats.matches.match_file import read_matches
from goldpoint.formats.matches.position_text import ID_LABEL, MATCH_LABEL
from goldpoint.formats.text import decode_text
from goldpoint.rules.dice import Roll
from goldpoint.rules.errors import InputError, InvalidError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.messages import Message

MOST_BYTES, MOST_LINES = 2**21, 20_000
_NOT_A_LIST = re.compile(r"[\x00-\x08]|^\s*\(\s*;")
"""The pattern matches a binary file, or the start of an SGF file."""
_DIAGRAM = re.compile(r"\+-*1[23]-1[14]-")
"""The pattern matches the edge of a board that a program has drawn in text."""


class Listed(NamedTuple):
    """A `Listed` is one entry of a list: a position, or the reason why it cannot be read."""

    place: Message
    found: Game | Message


def positions_in_text(text: str) -> Iterator[Listed]:
    """Read an ID from each line. Among programs' diagrams, only labelled IDs are looked for.

    Raises `InvalidError` if there are too many lines.
    """
    lines = text.splitlines()
    if len(lines) > MOST_LINES:
        raise InvalidError("too_large.list", most=MOST_LINES)
    has_diagrams = bool(_DIAGRAM.search(text))
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=False), 1):
        is_labelled = bool(ID_LABEL.search(line))
        if not line.strip() or (not is_labelled and (has_diagrams or MATCH_LABEL.search(line))):
            continue
        has_second_half = MATCH_LABEL.search(following) and not ID_LABEL.search(following)
        try:
            game = _game_in(f"{line}\n{following}" if has_second_half else line)
        except InputError as error:
            yield Listed(line_place(number), error.message)
        else:
            yield Listed(line_place(number), game)


def positions_in_file(data: bytes) -> Iterator[Listed]:
    """Read a position file, a list of IDs, or a zip of either. Raises an `InputError`."""
    if len(data) > MOST_BYTES:
        raise InvalidError("too_large.megabytes", size=MOST_BYTES // 2**20)
    if not data.startswith(ZIP_MAGIC):
        yield from _positions_in(data, Message.of("place_in_file.whole"))
        return
    for name, content in members(data):
        place = Message.of("place_in_file.member", name=name)
        yield from (Listed(place, each.found) for each in _positions_in(content, place))


def _game_in(text: str) -> Game:
    """Read the game and its dice from an ID, or from a link to the analysis board or a question."""
    query = dict(parse_qsl(text.strip().partition("?")[2]))
    game = parse_id(query.get("position", text))
    if roll := query.get("roll"):
        return replace(game, phase=Phase.MOVE, roll=Roll.parse(roll))
    is_doubled = query.get("doubled") == "true" and not game.roll
    return replace(game, phase=Phase.DOUBLED) if is_doubled else game


def _positions_in(data: bytes, place: Message) -> Iterator[Listed]:
    text = decode_text(data).rstrip("\0\x1a")
    is_text = not _NOT_A_LIST.search(text)
    try:
        read_matches(data)
    except MatchFileError as error:
        if isinstance(error, PositionFileError) and len(ID_LABEL.findall(text)) < 2:
            yield Listed(place, parse_id(error.xgid))
        elif is_text:
            yield from positions_in_text(text)
        else:
            yield Listed(place, error.message)
    else:
        yield Listed(place, Message.of("invalid_position.a_match"))
