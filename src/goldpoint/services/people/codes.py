"""Two kinds of secret let someone in: tokens that browsers keep, and codes that people type."""

import re
import secrets
import unicodedata
from hashlib import sha256

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""The alphabet is Crockford's base 32, in which no two characters look alike."""
_LOOK_ALIKES = str.maketrans("OIL", "011")


def new_token() -> str:
    return secrets.token_hex(32)


def is_token(text: str) -> bool:
    return re.fullmatch("[0-9a-f]{64}", text) is not None


def digest_of(secret: str) -> str:
    """Hash a secret for storage. The secret is too random to need salt or a slow hash."""
    return sha256(secret.encode()).hexdigest()


def code_from(random_bytes: bytes) -> str:
    """Make a code with one character, which holds five bits, for each byte."""
    return "".join(_ALPHABET[each % len(_ALPHABET)] for each in random_bytes)


def in_groups(code: str, size: int) -> str:
    """Break a code up with dashes, so that it is easy to copy by eye."""
    return "-".join(code[start : start + size] for start in range(0, len(code), size))


def read_code(typed: str) -> str:
    """Read the code that someone meant, whatever their case, spacing, dashes and look-alikes."""
    capitals = unicodedata.normalize("NFKD", typed).upper()
    return re.sub("[^0-9A-Z]", "", capitals).translate(_LOOK_ALIKES)
