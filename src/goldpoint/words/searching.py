"""This module lets a name be found however its case and accents were typed."""

import re
import unicodedata

from anyascii import anyascii

_LATIN_ACCENTS_AND_PUNCTUATION = re.compile("[\u00a0-\u036f\u1e00-\u1eff\u2010-\u201f]+")


def searchable(text: str) -> str:
    """Put a text in lower case and make its Latin letters plain, as `cote` for `Côté`.

    Other scripts keep their letters: spelt in Latin ones, different names would look alike.
    """
    apart = unicodedata.normalize("NFKD", text)
    plain = _LATIN_ACCENTS_AND_PUNCTUATION.sub(lambda found: anyascii(found[0]), apart)
    return " ".join(plain.casefold().split())
