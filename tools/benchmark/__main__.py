"""Measure Goldpoint against its targets for speed and memory, and print the table."""

import argparse
import compileall

import goldpoint
from tools.benchmark import (
    advice,
    backups,
    history,
    homework,
    load,
    neighbours,
    page,
    review,
    rollouts,
    start,
    training,
)

PARTS = {
    module.__name__.rpartition(".")[2]: module
    for module in (
        advice,
        review,
        rollouts,
        page,
        start,
        load,
        neighbours,
        history,
        homework,
        training,
        backups,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS, action="append", help="default: all")
    arguments, is_all_met = parser.parse_args(), True
    # As pip does when it installs a package.
    compileall.compile_dir(goldpoint.__path__[0], quiet=1)
    print("| Measure | Result | Target |\n|---|---|---|")
    for name in arguments.only or PARTS:
        for measure, result, target, is_met in PARTS[name].measure():
            print(f"| {measure} | {result} | {target}{'' if is_met else ' (missed)'} |", flush=True)
            is_all_met &= is_met
    raise SystemExit(not is_all_met)


if __name__ == "__main__":
    main()
