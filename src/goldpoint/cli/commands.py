"""This module declares the commands and their flags. `usage` finds their help in the catalogue."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from goldpoint.cli.usage import Command, Group, usage_error
from goldpoint.rules.errors import GoldpointError
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say
from goldpoint.words.language import best_match, english, languages, speaking

_LANGUAGE = "--language"

AsJson = Annotated[bool, typer.Option("--json")]
MatchFile = Annotated[Path, typer.Argument(readable=False)]
Roll = Annotated[str | None, typer.Argument()]
LanguageFlag = Annotated[str | None, typer.Option(_LANGUAGE, expose_value=False)]
"""The flag is declared for the help. `run` reads it first, to word Typer's own errors by it."""

app = typer.Typer(
    cls=Group,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    name="goldpoint",
)


@app.command(cls=Command)
def serve(
    port: Annotated[int | None, typer.Option(min=0, max=65535)] = None,
    data_dir: Path | None = None,
    no_browser: Annotated[bool, typer.Option("--no-browser")] = False,
    host: str = "127.0.0.1",
    shared: Annotated[bool, typer.Option("--shared")] = False,
    database_url: Annotated[str | None, typer.Option(envvar="GOLDPOINT_DATABASE_URL")] = None,
    workers: Annotated[int, typer.Option(min=1, max=32)] = 1,
    remove_idle_after: Annotated[int | None, typer.Option(min=1, max=36500, metavar="DAYS")] = None,
    language: LanguageFlag = None,
) -> None:
    from platformdirs import user_data_path

    from goldpoint.cli.server import Site, run_server

    folder = (data_dir or user_data_path("goldpoint", appauthor=False)).expanduser()
    if remove_idle_after and not shared:
        cause = say(Message.of("usage.needs_shared"))
        raise typer.BadParameter(cause, param_hint="--remove-idle-after")
    site = Site(host, port, database_url or folder, shared, workers, remove_idle_after)
    run_server(site, open_browser=not no_browser)


# An XGID without its prefix may begin with hyphens.
@app.command(cls=Command, context_settings={"ignore_unknown_options": True})
def hint(
    position: str,
    roll: Roll = None,
    deep: Annotated[bool, typer.Option("--deep")] = False,
    language: LanguageFlag = None,
) -> None:
    from goldpoint.cli.hint import print_hint

    print_hint(position, roll, deep)


@app.command(cls=Command, context_settings={"ignore_unknown_options": True})
def rollout(
    position: str,
    roll: Roll = None,
    full: Annotated[bool, typer.Option("--full")] = False,
    as_json: AsJson = False,
    language: LanguageFlag = None,
) -> None:
    from goldpoint.cli.rollout import print_rollout

    print_rollout(position, roll, full, as_json)


@app.command(cls=Command)
def show(file: MatchFile, as_json: AsJson = False, language: LanguageFlag = None) -> None:
    from goldpoint.cli.show import print_match

    print_match(file, as_json)


@app.command(cls=Command)
def review(file: MatchFile, as_json: AsJson = False, language: LanguageFlag = None) -> None:
    from goldpoint.engine.machine import usable_cores
    from goldpoint.engine.neural.evaluator import NeuralEvaluator
    from goldpoint.engine.workers import EngineWorkers

    with EngineWorkers(NeuralEvaluator, usable_cores()) as engine:
        # The workers load their networks while this process loads the coach and reads the file.
        engine.start_all()
        from goldpoint.cli.review import print_review

        print_review(file, as_json, engine)


@app.command(cls=Command)
def puzzles(as_json_lines: AsJson = False, language: LanguageFlag = None) -> None:
    from goldpoint.cli.puzzles import print_puzzles

    print_puzzles(as_json_lines)


@app.callback()
def goldpoint(language: LanguageFlag = None) -> None:
    pass


def run() -> None:
    """Run the command that the arguments name, or else serve, and exit with its status."""
    for stream in (sys.stdout, sys.stderr):
        # A letter that the terminal's encoding lacks becomes a question mark.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    wish, arguments = _without_language(sys.argv[1:])
    if not arguments or (arguments[0].startswith("--") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    chosen = english() if wish is None else best_match([wish])
    with speaking(chosen):
        try:
            if chosen is None:
                raise _unknown_language(wish)
            sys.exit(app(arguments, standalone_mode=False))
        except typer.TyperException as error:
            print(usage_error(error), file=sys.stderr)
            sys.exit(error.exit_code)
        except typer.Abort:
            sys.exit(say(Message.of("usage.aborted")))
        except GoldpointError as error:
            sys.exit(f"goldpoint: {say(error)}")


def _without_language(arguments: list[str]) -> tuple[str | None, list[str]]:
    """Take `--language` out of the arguments, and return its last value and the other arguments."""
    wish, kept, waiting = None, [], list(arguments)
    while waiting and waiting[0] != "--":
        argument = waiting.pop(0)
        if argument == _LANGUAGE and waiting:
            wish = waiting.pop(0)
        elif argument.startswith(f"{_LANGUAGE}="):
            wish = argument.partition("=")[2]
        else:
            kept.append(argument)
    return wish, kept + waiting


def _unknown_language(wish: str | None) -> typer.BadParameter:
    known = [f"{each.tag} ({each.name})" for each in languages().values()]
    cause = Message.of("usage.no_language", wish=wish, known=known)
    return typer.BadParameter(say(cause), param_hint=repr(_LANGUAGE))
