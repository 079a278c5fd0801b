"""This package is the command line.

Imports wait until needed, since every engine worker loads this module.
"""


def main() -> None:
    from goldpoint.cli.commands import run

    run()
