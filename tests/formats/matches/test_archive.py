import random
import struct
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.errors import MatchFileError, PositionFileError
from goldpoint.formats.matches.match_file import read_match, read_matches
from goldpoint.words.catalogue import say
from harness.matches import SAMPLES, TWO_GAMES, TWO_TREES, typed, zipped
from harness.refusals import refused
from tests.formats.matches.test_match_file import damaged

JUNK = {
    "club/": "",
    "__MACOSX/club/._a.mat": TWO_GAMES,
    "club\\._a.mat": TWO_GAMES,
    "club/.DS_Store": b"\0\0\0\1Bud1",
    "Thumbs.db": b"\xd0\xcf",
    "README.txt": "Thanks for playing.",
    "empty.mat": "",
}
ONE = zipped({"a.mat": TWO_GAMES})


def with_field(data, offset, layout, value):
    """With a field changed in the first entry of the zip's directory."""
    changed = bytearray(data)
    struct.pack_into(layout, changed, data.index(b"PK\1\2") + offset, value)
    return bytes(changed)


def test_junk_is_passed_over():
    assert read_match(zipped({**JUNK, "club/a.mat": TWO_GAMES})) == read_match(TWO_GAMES.encode())


def test_several_matches_are_all_read_or_else_refused():
    data = zipped({"b.sgf": TWO_TREES, "a.mat": typed("31: 8/5 6/5"), **JUNK})
    assert [match.length for match in read_matches(data).matches] == [7, 5]
    with refused(MatchFileError, "holds several matches"):
        read_match(data)


def test_a_member_that_cannot_be_read_is_named_beside_the_rest():
    match = read_match(zipped({"a.mat": TWO_GAMES, "x/b\x1b.mat": typed("31: 9/5"), "c.zip": ONE}))
    nested, broken = map(say, match.notes)
    assert broken.startswith("b .mat could not be read. Line 4: ")
    assert "zip inside a zip" in nested


def test_a_zip_of_one_position_is_that_position():
    with pytest.raises(PositionFileError):
        read_match(zipped({"a.xgp": (SAMPLES / "xgp.xgp").read_bytes(), **JUNK}))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({}), "No backgammon game"),
        (lambda: zipped(JUNK), "No backgammon game"),
        (lambda: zipped({"a.mat": typed("31: 9/5")}), "a.mat could not be read. Line 4"),
        (lambda: ONE[:-30], "damaged or cut short"),
        (lambda: with_field(ONE, 8, "<H", 1), "password"),
        (lambda: with_field(ONE, 24, "<I", 10), "damaged"),
        (lambda: zipped({"a.mat": TWO_GAMES}, ZIP_BZIP2), "rare way"),
        (lambda: zipped({"a.mat": bytes(limits.MAX_BYTES + 1)}), "once unpacked"),
        (lambda: zipped({f"{n}": "x" for n in range(limits.MAX_MEMBERS + 1)}), "files in a zip"),
        (lambda: zipped({f"{n}/": "" for n in range(5 * limits.MAX_MEMBERS)}), "files in a zip"),
        (lambda: zipped(dict.fromkeys("ab", "x" * (limits.MAX_TEXT - 1))), "characters of text"),
    ],
)
def test_refusals(make, cause):
    with refused(MatchFileError, cause):
        read_matches(make())


def test_a_damaged_zip_gives_only_clear_errors():
    chance, messages = random.Random(1), []
    for data in [ONE, zipped({"é": "x", "a": typed()}, ZIP_STORED)] * 300:
        try:
            read_matches(damaged(data, chance))
        except MatchFileError as error:
            messages.append(say(error))
    assert messages
    assert all(map(str.isprintable, messages))
