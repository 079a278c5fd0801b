"""This module decodes and cleans the text that comes from other people's files."""

import math
import unicodedata

from charset_normalizer import from_bytes

# Left to choose among all code pages, the library misreads Latin-1 names.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_JOINERS = "\u200c\u200d"


def decode_text(data: bytes) -> str:
    """Decode a file that was saved in a form of Unicode, or in Latin-1 as Windows extends it.

    It never fails, since any bytes are Latin-1.
    """
    readings = from_bytes(
        data,
        cp_isolation=_ENCODINGS,
        # Notation is no language and looks like noise, so neither may count against a reading.
        threshold=math.inf,
        language_threshold=math.inf,
        # Only the start is sampled, since zeros that pad the end would look like noise too.
        steps=1,
        preemptive_behaviour=False,
    )
    return str(readings.best())


def printable(text: str) -> str:
    """Put text on one line, with single spaces and no control or direction characters.

    Joiners stay, since Persian, Indic scripts and emoji are spelled with them.
    """
    words = "".join(map(_shown, unicodedata.normalize("NFC", text))).split()
    return " ".join(word for word in words if word.strip(_JOINERS))


def _shown(char: str) -> str:
    if char.isprintable() or char in _JOINERS:
        return char
    return "" if unicodedata.category(char) == "Cf" else " "
