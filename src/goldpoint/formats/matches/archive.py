"""This module unpacks the members of a zip that may be matches."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.errors import MatchFileError
from goldpoint.formats.text import printable

ZIP_MAGIC = (b"PK\x03\x04", b"PK\x05\x06")

_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 1
_NO_MATCHES = {".db", ".docx", ".gif", ".htm", ".html", ".jpeg", ".jpg", ".mp4", ".pdf", ".png"}
"""Files of these kinds are skipped unread, so that they do not count against the limits."""


def members(data: bytes) -> Iterator[tuple[str, bytes]]:
    """Yield each member's printable name and its bytes. Raises `MatchFileError`."""
    # Counted first, since opening a zip reads its whole directory. A Mac adds a twin to each file.
    if data.count(_DIRECTORY_ENTRY) > 4 * limits.MAX_MEMBERS:
        raise _too_many()
    try:
        with ZipFile(BytesIO(data)) as archive:
            wanted = [member for member in archive.infolist() if not _is_junk(member)]
            _check(wanted)
            for member in sorted(wanted, key=lambda member: member.filename):
                with archive.open(member) as file:
                    # Without a size, it would unpack all that a false header hides.
                    content = file.read(member.file_size)
                yield printable(_path(member).name[: limits.MAX_NAME_LENGTH]), content
    except MatchFileError:
        raise
    except (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError) as error:
        raise MatchFileError("invalid_match.zip.damaged") from error


def _path(member: ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))


def _is_junk(member: ZipInfo) -> bool:
    path = _path(member)
    is_hidden = path.name.startswith(".") or "__MACOSX" in path.parts
    return not member.file_size or is_hidden or path.suffix.lower() in _NO_MATCHES


def _check(wanted: list[ZipInfo]) -> None:
    if len(wanted) > limits.MAX_MEMBERS:
        raise _too_many()
    sizes = (max(member.file_size, member.compress_size) for member in wanted)
    if sum(sizes) > limits.MAX_BYTES:
        raise MatchFileError("too_large.zip_bytes", limit=limits.MAX_BYTES)
    for member in wanted:
        if member.flag_bits & _ENCRYPTED:
            raise MatchFileError("invalid_match.zip.password")
        # The library unpacks the rarer methods without a bound.
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise MatchFileError("invalid_match.zip.method")


def _too_many() -> MatchFileError:
    return MatchFileError("too_large.zip_members", limit=limits.MAX_MEMBERS)
