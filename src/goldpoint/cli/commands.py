"""The commands and their flags."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from goldpoint.rules.errors import GoldpointError

app = typer.Typer(
    add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None, name="goldpoint"
)


@app.command()
def serve(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="Default: 8024, or any free port if that is busy."),
    ] = None,
    data_dir: Annotated[
        Path | None, typer.Option(help="Where games are kept. Default: your user data folder.")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Do not open a browser.")
    ] = False,
    host: Annotated[
        str, typer.Option(help="The address to listen on. Beyond loopback it needs --shared.")
    ] = "127.0.0.1",
    shared: Annotated[
        bool, typer.Option("--shared", help="Give each browser a private learner of its own.")
    ] = False,
    database_url: Annotated[
        str | None,
        typer.Option(
            envvar="GOLDPOINT_DATABASE_URL", help="A PostgreSQL database, in place of the folder."
        ),
    ] = None,
    workers: Annotated[
        int, typer.Option(min=1, max=32, help="Uses more cores. Give one for every two.")
    ] = 1,
    remove_idle_after: Annotated[
        int | None,
        typer.Option(
            min=1, max=36500, metavar="DAYS", help="Delete a shared site's learners who stay away."
        ),
    ] = None,
) -> None:
    """Serve Goldpoint and open it in the browser."""
    from platformdirs import user_data_path

    from goldpoint.cli.server import Site, run_server

    folder = (data_dir or user_data_path("goldpoint", appauthor=False)).expanduser()
    if remove_idle_after and not shared:
        raise typer.BadParameter("It needs --shared.", param_hint="--remove-idle-after")
    site = Site(host, port, database_url or folder, shared, workers, remove_idle_after)
    run_server(site, open_browser=not no_browser)


# An XGID without its prefix may begin with hyphens.
@app.command(context_settings={"ignore_unknown_options": True})
def hint(
    position: Annotated[str, typer.Argument(help="A Position ID, GNUbg ID, XGID or OGID.")],
    roll: Annotated[str | None, typer.Argument(help="Like 31. Default: the ID's dice.")] = None,
    deep: Annotated[bool, typer.Option("--deep", help="Look two rolls ahead, not one.")] = False,
) -> None:
    """Show the board, the best plays and the reasons."""
    from goldpoint.cli.hint import print_hint

    print_hint(position, roll, deep)


@app.command(context_settings={"ignore_unknown_options": True})
def rollout(
    position: Annotated[str, typer.Argument(help="A Position ID, GNUbg ID, XGID or OGID.")],
    roll: Annotated[str | None, typer.Argument(help="Like 31. Default: the ID's dice.")] = None,
    full: Annotated[bool, typer.Option("--full", help="Play each game to its end.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
) -> None:
    """Play out the leading plays or, with no roll, the cube action."""
    from goldpoint.cli.rollout import print_rollout

    print_rollout(position, roll, full, as_json)


@app.command()
def show(
    file: Annotated[Path, typer.Argument(readable=False, help="A match file, or a zip of one.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
) -> None:
    """List the games of a match file, without analysing or keeping them."""
    from goldpoint.cli.show import print_match

    print_match(file, as_json)


@app.command()
def review(
    file: Annotated[Path, typer.Argument(readable=False, help="A match file, or a zip of one.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")] = False,
) -> None:
    """Analyse a match file: each player's rating, luck and worst mistakes."""
    from goldpoint.engine.machine import usable_cores
    from goldpoint.engine.neural.evaluator import NeuralEvaluator
    from goldpoint.engine.workers import EngineWorkers

    with EngineWorkers(NeuralEvaluator, usable_cores()) as engine:
        # The workers load their networks while this process loads the coach and reads the file.
        engine.start_all()
        from goldpoint.cli.review import print_review

        print_review(file, as_json, engine)


@app.command()
def puzzles(
    as_json: Annotated[bool, typer.Option("--json", help="Print each as a line of JSON.")] = False,
) -> None:
    """List the puzzles by theme."""
    from goldpoint.cli.puzzles import print_puzzles

    print_puzzles(as_json)


@app.callback()
def goldpoint() -> None:
    """Learn backgammon with a coach that says why. With no command, it serves."""


def run() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    try:
        app(arguments)
    except GoldpointError as error:
        from goldpoint.words.catalogue import say

        sys.exit(f"goldpoint: {say(error)}")
