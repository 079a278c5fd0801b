import random

import pytest

from goldpoint.formats.text import decode_text
from harness.matches import TWO_GAMES, TWO_TREES

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["José Ñuñez", "Jürgen Weiß", "ÅÄÖ", "Šime O\u2019Day €"]
OTHERS = ["Иван Петров", "山田太郎", "Çağr\u0131", "🎲 Bo"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [(name, encoding) for name in WESTERN + OTHERS for encoding in UNICODE]
    + [(name, "cp1252") for name in WESTERN],
)
def test_names_survive(name, encoding):
    for sample in (TWO_GAMES, TWO_TREES):
        # An even number of bytes could always be UTF-16.
        for end in ("", "\n", "\n" * 300 + "\0" * 600):
            text = sample.replace("Zoë Day", name) + end
            assert decode_text(text.encode(encoding)) == text


def test_a_declared_encoding_is_not_believed():
    text = "; charset=cp1252\n" + TWO_GAMES
    assert decode_text(text.encode()) == text


def test_any_bytes_are_some_text():
    assert decode_text(b"") == ""
    assert decode_text(b"Ann \x81 Zo\xeb") == "Ann \x81 Zoë"
    for size in (1, 2, 3, 64, 5000):
        # No encoding takes more than four bytes for a character.
        assert size // 4 <= len(decode_text(random.Random(size).randbytes(size))) <= size
