"""Any match file, told apart by what it holds and never by its name."""

import re
from pathlib import Path

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.errors import (
    MatchFileError,
)
from goldpoint.formats.matches.mat_reader import read_mat
from goldpoint.formats.matches.match import Match
from goldpoint.formats.matches.replay import replay
from goldpoint.formats.matches.sgf import read_sgf
from goldpoint.formats.matches.xg_binary import MAGIC, read_xg
from goldpoint.formats.text import decode_text, printable

# Byte order marks, zero-width spaces and a terminal's colour codes.
_UNSEEN = re.compile(r"[\ufeff\u200b]|\x1b\[[0-9;]{0,20}m")
_SGF_START = re.compile(r"\s*+\(\s*+;")


def load_match(path: Path) -> Match:
    """Read the match in a file. Raises `MatchFileError`, also if it cannot be opened."""
    try:
        with path.open("rb") as file:
            data = file.read(limits.MAX_BYTES + 1)
    except OSError as error:
        raise MatchFileError(
            "invalid_match.cannot_open", path=printable(str(path)), reason=error.strerror
        ) from error
    return read_match(data)


def read_match(data: bytes) -> Match:
    """Read a text transcript, an SGF file or an XG binary, and replay every game.

    Raises `MatchFileError`, and nothing else, if it is damaged, foreign or past a limit.
    """
    if len(data) > limits.MAX_BYTES:
        raise MatchFileError("too_large.match_file", limit=limits.MAX_BYTES)
    if data.startswith(MAGIC):
        return replay(read_xg(data))
    text = decode_text(data).replace("\r\n", "\n").replace("\r", "\n")
    text = _UNSEEN.sub("", text).rstrip("\0\x1a")
    return replay(read_sgf(text) if _SGF_START.match(text) else read_mat(text))
