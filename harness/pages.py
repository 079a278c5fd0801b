"""Run a real server for the JavaScript tests, so that their pages cannot drift from it.

It prints its address. Then, for each line of JSON that it reads, it sets up a game and prints that
game's address. It stops at the end of its input.
"""

import json
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from goldpoint.rules.position import START, Side
from goldpoint.services.people.settings import Settings
from harness.boards import board
from harness.engines import InProcessEngine
from harness.site import serve


def game_address(site, stacks=None, turn="white", settings=None, **options):
    """Set up a game and return its address. `stacks` are the two arguments of `board`."""
    site.choose(**Settings(**{"detail": "full", **(settings or {})}).model_dump())
    position = board(*stacks) if stacks else START
    if options.pop("at_opening", False):
        position = None
    return site.game(position, turn=Side(turn), **options)


if __name__ == "__main__":
    with (
        TemporaryDirectory() as folder,
        closing(InProcessEngine()) as engine,
        serve(Path(folder), engine) as site,
    ):
        print(site.url, flush=True)
        for line in sys.stdin:
            print(game_address(site, **json.loads(line)), flush=True)
