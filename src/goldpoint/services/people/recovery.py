"""A recovery key lets a learner of a shared site back in from any browser."""

import hmac
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from goldpoint.rules.errors import InvalidError
from goldpoint.services.errors import SpentLinkError
from goldpoint.services.people.access import Access
from goldpoint.services.people.codes import code_from, digest_of, in_groups, read_code
from goldpoint.services.people.days import own_zone
from goldpoint.store.people import handover, keys, learners

_KEY_LENGTH, _GROUP = 25, 5
"""A key holds 125 bits."""


class HeldKey(NamedTuple):
    """A `HeldKey` describes a learner's newest key. The key itself is not stored."""

    mark: str
    """The mark tells this key from the learner's earlier and later keys."""
    made_at: datetime | None


@dataclass(frozen=True)
class Recovery:
    access: Access

    def held_key(self, learner: str) -> HeldKey | None:
        with self.access.database.reading() as connection:
            held, zone = keys.recovery_keys(connection, learner), own_zone(connection, learner)
        if not held:
            return None
        made_at = held[-1].made_at
        return HeldKey(_mark(held), made_at and made_at.astimezone(zone))

    def needs_key(self, learner: str) -> bool:
        """Tell whether the learner has something to lose, and no key."""
        with self.access.database.reading() as connection:
            has_key = bool(keys.recovery_keys(connection, learner))
            return not has_key and handover.has_progress(connection, learner)

    def make_key(self, learner: str, token: str, nonce: str, replaces: str) -> str:
        """Make a key in place of the one whose mark is `replaces`, and return it as it is shown.

        The same browser sending the same form again gets the same key, so a reload does not
        undo a key that has just been written down. Raises `SpentLinkError` for a stale form.
        """
        secret = hmac.digest(token.encode(), f"recovery {nonce}".encode(), "sha256")
        key = code_from(secret[:_KEY_LENGTH])
        with self.access.database.writing() as connection:
            learners.lock(connection, learner)
            held = keys.recovery_keys(connection, learner)
            if digest_of(key) not in (each.digest for each in held):
                if _mark(held) != replaces:
                    raise SpentLinkError("spent_link.key_form")
                keys.replace_recovery_keys(connection, digest_of(key), learner, self.access.clock())
        return in_groups(key, _GROUP)

    def owner(self, typed: str) -> str:
        """Find the learner whose key was typed. Raises `InvalidError` if it is nobody's."""
        key = read_code(typed)
        if len(key) != _KEY_LENGTH:
            raise InvalidError("invalid_request.key_length", length=_KEY_LENGTH, found=len(key))
        with self.access.database.reading() as connection:
            owner = keys.owner_of_recovery_key(connection, digest_of(key))
        if owner is None:
            raise InvalidError("invalid_request.unknown_key")
        return owner


def _mark(held: list[keys.RecoveryKey]) -> str:
    return digest_of(held[-1].digest) if held else ""
