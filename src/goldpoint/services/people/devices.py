"""A phone is paired with a personal site, so that it counts as the same learner."""

import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from goldpoint.services.errors import SpentLinkError, StorageError
from goldpoint.services.people.access import SEEN_WITHIN
from goldpoint.services.people.codes import code_from, digest_of, new_token, read_code
from goldpoint.services.people.days import own_zone
from goldpoint.services.people.learners import PERSONAL
from goldpoint.store.database import Database
from goldpoint.store.people import devices
from goldpoint.store.people.devices import Address, Device

__all__ = ["CODE_MINUTES", "Address", "Devices", "Pairing"]

CODE_MINUTES = 10
_CODE_LENGTH = 12
"""A code holds 60 bits, far more than can be tried before it expires."""


class Pairing(NamedTuple):
    """A `Pairing` is a code that waits for a device, and the address to bring it to."""

    code: str
    address: Address
    made_at: datetime


class Devices:
    def __init__(self, database: Database, clock: Callable[[], datetime]) -> None:
        self._database, self._clock = database, clock
        self._pairing: Pairing | None = None
        self._one_at_a_time = threading.Lock()

    @property
    def pairing(self) -> Pairing | None:
        """Return the code that is waiting, unless it has been used or has expired."""
        pairing = self._pairing
        if pairing and abs(self._clock() - pairing.made_at) < timedelta(minutes=CODE_MINUTES):
            return pairing
        return None

    def begin_pairing(self, address: Address) -> None:
        """Make a code that lets one device in. Any earlier one stops working."""
        code = code_from(secrets.token_bytes(_CODE_LENGTH))
        self._pairing = Pairing(code, address, self._clock())

    def cancel_pairing(self) -> None:
        self._pairing = None

    def pair(self, code: str, name: str) -> str:
        """Use the code up, and return the new device's token. Raises `SpentLinkError`."""
        with self._one_at_a_time:
            pairing, token = self.pairing, new_token()
            if pairing is None or not secrets.compare_digest(read_code(code), pairing.code):
                raise SpentLinkError("spent_link.pairing")
            with self._database.writing() as connection:
                devices.add(connection, digest_of(token), name, pairing.address, self._clock())
            self._pairing = None
        return token

    def admit(self, token: str) -> bool:
        """Tell whether the device that has this token is paired, and if so note it as seen."""
        digest, now = digest_of(token), self._clock()
        with self._database.reading() as connection:
            seen_at = {each.digest: each.seen_at for each in devices.find_all(connection)}
        if digest not in seen_at:
            return False
        last_seen = seen_at[digest]
        if last_seen is None or abs(now - last_seen) > SEEN_WITHIN:
            with suppress(StorageError), self._database.writing() as connection:
                devices.save_seen_at(connection, digest, now)
        return True

    def paired(self) -> list[Device]:
        """List every paired device, with its times on the learner's own clock."""
        with self._database.reading() as connection:
            found, zone = devices.find_all(connection), own_zone(connection, PERSONAL)
        return [
            each._replace(
                paired_at=each.paired_at and each.paired_at.astimezone(zone),
                seen_at=each.seen_at and each.seen_at.astimezone(zone),
            )
            for each in found
        ]

    def remove(self, digest: str) -> None:
        with self._database.writing() as connection:
            devices.remove(connection, digest)

    def addresses(self) -> set[Address]:
        """Collect the addresses where paired devices, or one with the code, look for this site."""
        pairing = self.pairing
        return {each.address for each in self.paired()} | ({pairing.address} if pairing else set())
