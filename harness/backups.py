"""These helpers load backups, change them in one place, or make them larger."""

import copy
import json
from datetime import UTC, datetime, timedelta
from io import BytesIO
from pathlib import Path

from goldpoint.services.people.learners import PERSONAL

FIXTURES = Path(__file__).parents[1] / "tests" / "store" / "fixtures"
SAMPLES = {
    version: json.loads((FIXTURES / f"version_{schema}.json").read_bytes())
    for version, schema in {1: 5, 6: 11}.items()
}
"""The samples are a real backup of each released version, with every kind of row."""
GONE = object()


def load(services, backup, learner=PERSONAL):
    """Load a backup, given as its bytes or its values."""
    data = backup if isinstance(backup, bytes) else json.dumps(backup).encode()
    return services.backups.load(learner, BytesIO(data))


def saved(services, learner=PERSONAL):
    return json.loads(services.backups.write(learner))


def places(value, path=()):
    """Yield the path to each value nested in `value`, with the value found there."""
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for key, part in parts:
        yield (*path, key), part
        if isinstance(part, dict | list):
            yield from places(part, (*path, key))


def changed(backup, path, value):
    holder = backup = copy.deepcopy(backup)
    for key in path[:-1]:
        holder = holder[key]
    if value is GONE:
        del holder[path[-1]]
    else:
        holder[path[-1]] = value
    return backup


def write_multiplied(backup, copies, file):
    """Write a backup with so many copies of each game and card, a row at a time."""
    now = datetime.now(UTC)

    def copied(table, row, number):
        keys = {"name"} if table == "cards" else {"id", "match_id", "game_id"} & row.keys()
        row = row | {key: f"{row[key]}x{number}" for key in keys}
        if table == "games":
            row["played_at"] = (now - timedelta(hours=number)).isoformat()
        if row.get("fingerprint"):
            row["fingerprint"] += f"x{number}"
        if row.get("options", {}).get("fingerprint"):
            row["options"] = row["options"] | {"fingerprint": row["id"]}
        return json.dumps(row)

    once = ("attempts", "days", "puzzle_attempts", "card_notes")
    tables = [key for key, value in backup.items() if isinstance(value, list) and key not in once]
    rest = json.dumps({key: value for key, value in backup.items() if key not in tables})
    file.write(rest.removesuffix("}").encode())
    for table in tables:
        file.write(f', "{table}": ['.encode())
        for number in range(copies if backup[table] else 0):
            rows = ", ".join(copied(table, row, number) for row in backup[table])
            file.write(f", {rows}".encode() if number else rows.encode())
        file.write(b"]")
    file.write(b"}")
    file.seek(0)
    return file
