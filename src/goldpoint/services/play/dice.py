"""The dice are drawn from a secret seed, so that a game's throws are fixed before it starts."""

import hashlib
import secrets

_UNBIASED_BYTES = 252
"""The limit is the largest multiple of six that fits in a byte."""


def new_seed() -> str:
    return secrets.token_hex(32)


def commitment(seed: str) -> str:
    """Hash a seed, to be shown from the start of the game.

    The hash gives nothing away, yet no other seed could match it later.
    """
    return hashlib.sha256(seed.encode()).hexdigest()


def throw(seed: str, number: int) -> tuple[int, int]:
    """Derive the two dice of a game's `number`th throw, counting from 1."""
    digest = hashlib.sha256(f"{number}:{seed}".encode()).digest()
    first, second, *_ = (byte % 6 + 1 for byte in digest if byte < _UNBIASED_BYTES)
    return first, second
