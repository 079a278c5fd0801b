"""Text that comes from other people's files."""

import unicodedata


def printable(text: str) -> str:
    """The text on one line, with single spaces and no control characters."""
    text = unicodedata.normalize("NFC", text)
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())
