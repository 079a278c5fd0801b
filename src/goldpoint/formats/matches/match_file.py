"""This module reads any match file, and tells its format by its contents, never by its name."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.archive import ZIP_MAGIC, members
from goldpoint.formats.matches.errors import (
    MatchFileError,
    NoGameError,
    PositionFileError,
)
from goldpoint.formats.matches.limits import Budget, OverBudgetError
from goldpoint.formats.matches.mat_reader import read_mat
from goldpoint.formats.matches.match import Match
from goldpoint.formats.matches.position_text import read_position_text
from goldpoint.formats.matches.replay import replay
from goldpoint.formats.matches.sgf import read_sgf
from goldpoint.formats.matches.starts import lone_position
from goldpoint.formats.matches.xg_binary import read_xg
from goldpoint.formats.matches.xg_records import MAGIC
from goldpoint.formats.text import decode_text, printable
from goldpoint.rules.errors import system_cause
from goldpoint.rules.messages import Message

# Byte order marks, zero-width spaces and a terminal's colour codes.
_UNSEEN = re.compile(r"[\ufeff\u200b]|\x1b\[[0-9;]{0,20}m")
_SGF_START = re.compile(r"\s*+\(\s*+;")


class Contents(NamedTuple):
    matches: list[Match]
    """There is at least one match."""
    faults: list[Message]
    """The faults say why each other match in a zip could not be read."""


def load_match(path: Path) -> Match:
    """Read the match in a file. Raises `MatchFileError`, also if it cannot be opened."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.MAX_BYTES + 1)
    except OSError as error:
        raise MatchFileError(
            "invalid_match.cannot_open", path=printable(str(path)), reason=system_cause(error)
        ) from error
    return read_match(data)


def read_match(data: bytes) -> Match:
    """Read a file as `read_matches` does, but refuse one that holds several matches."""
    matches, faults = read_matches(data)
    if len(matches) > 1:
        raise MatchFileError("invalid_match.zip.several", count=len(matches))
    return replace(matches[0], file_notes=(*matches[0].file_notes, *faults))


def read_matches(data: bytes) -> Contents:
    """Read a text transcript, an SGF file, an XG binary or a zip of them, and replay every game.

    Raises `MatchFileError`, and nothing else, if it is damaged, foreign or past a limit. For
    a file that holds one position and no match, that is a `PositionFileError`.
    """
    if len(data) > limits.MAX_BYTES:
        raise MatchFileError("too_large.match_file", limit=limits.MAX_BYTES)
    if data.startswith(ZIP_MAGIC):
        return _read_zip(data)
    return Contents([_read_one(data, Budget())], [])


def _read_zip(data: bytes) -> Contents:
    budget, matches = Budget(), []
    faults: list[MatchFileError] = []
    position: PositionFileError | None = None
    for name, content in members(data):
        try:
            if content.startswith(ZIP_MAGIC):
                raise MatchFileError("invalid_match.zip.nested")
            matches.append(_read_one(content, budget))
        except NoGameError:
            continue
        except OverBudgetError:
            raise
        except MatchFileError as error:
            if isinstance(error, PositionFileError):
                position = error
            faults.append(
                MatchFileError("invalid_match.zip.member", name=name, cause=error.message)
            )
    if matches:
        return Contents(matches, [fault.message for fault in faults])
    if position and len(faults) == 1:
        raise position
    raise faults[0] if faults else NoGameError("invalid_match.no_game")


def _read_one(data: bytes, budget: Budget) -> Match:
    if data.startswith(MAGIC):
        return replay(read_xg(data, budget))
    text = decode_text(data).replace("\r\n", "\n").replace("\r", "\n")
    text = _UNSEEN.sub("", text).rstrip("\0\x1a")
    if _SGF_START.match(text):
        transcript = read_sgf(text, budget)
        # The player whom GNU Backgammon calls Black is at the bottom of its board, as our White is.
        if position := lone_position(transcript):
            raise PositionFileError.of(position.with_colours_exchanged())
        return replay(transcript)
    try:
        transcript = read_mat(text, budget)
    except NoGameError:
        if position := read_position_text(text):
            raise PositionFileError.of(position) from None
        raise
    if position := lone_position(transcript):
        raise PositionFileError.of(position)
    return replay(transcript)
