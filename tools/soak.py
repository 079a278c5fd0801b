"""Kill a real server at random moments of play, and check that nothing acknowledged is lost."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.crashes import survive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--database-url", help="a spare PostgreSQL database; default: SQLite")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        turns = survive(arguments.database_url or Path(folder), arguments.kills, arguments.seed)
    print(f"{arguments.kills} kills: all {turns:,} acknowledged turns kept, and no roll changed.")


if __name__ == "__main__":
    main()
