"""Check every match file in a folder against that folder's expected.json.

python -m tools.check_matches FOLDER
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from goldpoint.cli.show import summary
from goldpoint.formats.matches.match_file import load_match
from goldpoint.formats.matches.xg_records import MAGIC
from goldpoint.rules.errors import InputError
from goldpoint.words.catalogue import say

EXPECTED = "expected.json"
COMPARED = ("turns", "winner", "points")


def fault(path: Path, expected: dict[str, Any] | None) -> str | None:
    """Describe the first way in which a file differs from what is expected, or return None."""
    if expected is None:
        return f"not in {EXPECTED}"
    try:
        found = summary(load_match(path))
    except InputError as error:
        return say(error)
    wanted = expected["games"]
    games = [{name: game[name] for name in COMPARED} for game in found["games"]]
    if found["length"] != expected["length"]:
        return f"length {found['length']}, expected {expected['length']}"
    if len(games) != len(wanted):
        return f"{len(games)} games, expected {len(wanted)}"
    # A binary has no columns, so its players may come in either order.
    if path.read_bytes().startswith(MAGIC) and list(map(_swapped, games)) == wanted:
        return None
    for number, (game, want) in enumerate(zip(games, wanted, strict=True), 1):
        if game != want:
            return f"game {number} is {game}, expected {want}"
    return None


def _swapped(game: dict[str, Any]) -> dict[str, Any]:
    return game if game["winner"] is None else {**game, "winner": 1 - game["winner"]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if not (folder / EXPECTED).is_file():
        parser.error(f"{folder} holds no {EXPECTED}")
    expected = json.loads((folder / EXPECTED).read_text(encoding="utf-8"))
    names = sorted({*expected, *(path.name for path in folder.iterdir())} - {EXPECTED})
    faults = {name: why for name in names if (why := fault(folder / name, expected.get(name)))}
    for name, why in faults.items():
        print(f"{name}: {why}")
    print(f"{len(names) - len(faults)} of {len(names)} files match.")
    sys.exit(1 if faults or not names else 0)


if __name__ == "__main__":
    main()
