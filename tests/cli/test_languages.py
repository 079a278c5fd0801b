"""The commands in other languages. With the pseudo-language, no translation need be finished."""

import json
import re
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from goldpoint.cli.commands import run as run_here
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.messages import Message
from goldpoint.services.analysis.positions import read_game
from goldpoint.words.catalogue import say
from goldpoint.words.language import languages, speaking
from harness.processes import new_client, run, serving
from harness.pseudo import (
    CODE,
    in_greek_letters,
    is_translated,
    offer_pseudo_language,
    untranslated,
)
from tests.services.review.test_reviews import MATCH

START = "4HPwATDgc/ABMA"
COMMANDS = ("serve", "hint", "rollout", "show", "review", "puzzles")


@pytest.fixture
def command(monkeypatch, capsys):
    """Run a command in this process, and give its status, its output and its errors."""
    offer_pseudo_language(monkeypatch)

    def finished(*arguments):
        monkeypatch.setattr(sys, "argv", ["goldpoint", *map(str, arguments)])
        # This thread may hold Playwright's loop, and a command starts one of its own.
        with pytest.raises(SystemExit) as stop, ThreadPoolExecutor(1) as thread:
            thread.submit(run_here).result()
        return stop.value.code or 0, *capsys.readouterr()

    return finished


@pytest.fixture
def match(tmp_path):
    (path := tmp_path / "club.mat").write_bytes(MATCH)
    return path


def test_the_language_may_stand_anywhere_and_name_a_region(command, match):
    after = command("show", match, "--language", CODE)
    assert is_translated(after[1])
    assert command("--language", f"{CODE}-CY", "show", match) == after
    assert command("show", f"--language={CODE.upper()}", match) == after


def test_the_systems_locale_has_no_say(monkeypatch, match):
    for name in ("LANG", "LANGUAGE", "LC_ALL"):
        monkeypatch.setenv(name, "de_DE.UTF-8")
    assert run("show", match).stdout.startswith("Ann against Bo")


def test_an_unknown_language_is_refused_with_those_that_are_known(command):
    status, output, errors = command("puzzles", "--language", "xx")
    assert (status, output) == (2, "")
    assert all(f"{each.tag} ({each.name})" in errors for each in languages().values())


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_help_is_worded(command, name):
    status, output, _ = command(*name.split(), "--language", CODE, "--help")
    assert status == 0
    assert "--language" in output
    assert not re.search("Usage|Options|Arguments|Commands|default|required|Show", output)


@pytest.mark.parametrize(
    ("arguments", "english"),
    [
        ("hint", "Missing argument 'position'."),
        ("hnt", "No such command 'hnt'. Did you mean 'hint'?"),
        ("xyz", "No such command 'xyz'."),
        ("show a b", "Got unexpected extra argument(s) (b)"),
        ("serve --prot 1", "No such option: --prot (Possible options: --host, --port)"),
        ("serve -z", "No such option: -z"),
        ("serve --port", "Option '--port' requires an argument."),
        ("puzzles --json=1", "Option '--json' does not take a value."),
        ("--workers 33", "Invalid value for '--workers': Input should be less than or equal to 32"),
        ("--remove-idle-after 3", "Invalid value for --remove-idle-after: It needs --shared."),
    ],
)
def test_a_usage_error_is_worded(command, arguments, english):
    status, _, errors = command(*arguments.split())
    assert (status, errors.splitlines()[-1]) == (2, f"Error: {english}")
    status, _, errors = command("--language", CODE, *arguments.split())
    assert status == 2
    assert errors.splitlines()[-1].startswith(in_greek_letters("Error: "))
    # Only what was typed or is suggested stays in Latin letters.
    names = re.findall(r"(?:--|')[\w-]+", english)
    assert set(untranslated(errors.splitlines()[-1])) <= set(untranslated(" ".join(names)))


@pytest.mark.parametrize("code", languages())
def test_a_failure_is_worded(code):
    with pytest.raises(InvalidError) as refused:
        read_game("nonsense")
    with speaking(languages()[code]):
        expected = f"goldpoint: {say(refused.value)}\n"
    assert run("hint", "nonsense", "--language", code).stderr == expected


def test_the_systems_reason_is_worded(command, tmp_path):
    status, _, _ = command("show", tmp_path / "none.mat", "--language", CODE)
    assert in_greek_letters("No such file or directory") in status


@pytest.mark.parametrize(
    "arguments",
    [
        (START, "31"),
        ("hufgAhIc38ABIg", "63"),
        ("XGID=-b----E-C---eE---c-e----B-:0:0:1:D:2:1:0:7:10",),
    ],
)
def test_a_hint_is_worded_throughout(command, arguments):
    _, output, _ = command("hint", *arguments, "--language", CODE)
    assert re.search(r"\+0,\d{3}", output)
    assert not untranslated(re.sub(r"\([\w+/]{14}\)", "", output))  # Less a what-if's ID.


def test_only_sentences_change_in_a_reviews_json(command, match):
    def without_sentences(*flags):
        report = json.loads(command("review", match, "--json", *flags)[1])
        sentences = []
        for player in report["players"]:
            sentences.append(player.pop("summary"))
            sentences += (each for error in player["worst"] for each in error.pop("reasons"))
        return report, sentences

    report, sentences = without_sentences("--language", CODE)
    assert report == without_sentences()[0]
    assert all(map(is_translated, sentences))
    assert set(untranslated(command("review", match, "--language", CODE)[1])) <= {"Ann", "Bo"}


def test_players_without_names_are_called_by_their_colours(command, match):
    match.write_bytes(MATCH.replace(b"Ann", b"White"))
    _, output, _ = command("show", match, "--language", CODE)
    assert output.startswith(in_greek_letters("White against"))
    _, output, _ = command("show", match, "--json", "--language", CODE)
    assert json.loads(output)["players"] == ["White", "Bo"]


@pytest.mark.parametrize("code", languages())
def test_the_themes_stay_in_columns(code):
    _, *rows, _ = run("puzzles", "--language", code).stdout.splitlines()
    assert len({re.search(r" [a-z_-]+ +\d+  ", row).span() for row in rows}) == 1


def test_a_terminal_that_lacks_a_letter_is_given_a_question_mark(monkeypatch, match):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    match.write_bytes(MATCH.replace(b"Ann", "Işık".encode()))
    assert "I??k" in run("show", match, "--language", "tr").stdout
    for arguments in (["puzzles"], ["hint", START, "31"], ["--help"]):
        assert run(*arguments, "--language", "tr").returncode == 0


def test_the_terminals_language_is_not_the_sites(tmp_path):
    with serving(tmp_path, "--language", "de") as server, new_client(server.url) as client:
        reply = client.post("/api/v1/plays", json={"position": START})
        assert '<html lang="en"' in client.get("/docs").text
    assert reply.json()["error"]["message"] == say(Message.of("invalid_roll.missing"))
    assert reply.headers["content-language"] == "en"
