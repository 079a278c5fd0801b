"""These queries read and write the devices that are paired with a personal site."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Text, cast, delete, insert, select, update

from goldpoint.store.tables import devices
from goldpoint.store.times import read_time


class Address(NamedTuple):
    host: str
    port: int


class Device(NamedTuple):
    digest: str
    name: str
    address: Address
    paired_at: datetime | None
    seen_at: datetime | None


def add(connection: Connection, digest: str, name: str, address: Address, now: datetime) -> None:
    row = {"digest": digest, "name": name, "paired_at": now, "seen_at": now}
    connection.execute(insert(devices).values(row | address._asdict()))


def find_all(connection: Connection) -> list[Device]:
    """List every paired device, in the order in which they were paired."""
    times = (cast(each, Text) for each in devices.c["paired_at", "seen_at"])
    query = select(*devices.c["digest", "name", "host", "port"], *times)
    rows = connection.execute(query.order_by(devices.c.paired_at))
    return [
        Device(digest, name, Address(host, port), read_time(paired_at), read_time(seen_at))
        for digest, name, host, port, paired_at, seen_at in rows
    ]


def save_seen_at(connection: Connection, digest: str, now: datetime) -> None:
    connection.execute(update(devices).filter_by(digest=digest).values(seen_at=now))


def remove(connection: Connection, digest: str) -> None:
    connection.execute(delete(devices).filter_by(digest=digest))
