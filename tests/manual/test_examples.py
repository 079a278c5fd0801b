"""The manual's examples, run as they are printed. In their output, `...` stands for any text."""

import doctest
import re
import shlex
from importlib.util import find_spec

import pytest
import typer

from goldpoint.cli.commands import app
from goldpoint.course.lesson_files import read_lesson
from goldpoint.rules.notation import format_play
from harness.manual import PAGES, blocks, text
from harness.processes import run

TRANSCRIPTS = [block for page in PAGES for block in blocks(page.read_text("utf-8"), "console")]


@pytest.mark.parametrize(
    "transcript", TRANSCRIPTS, ids=lambda block: block.partition("\n")[0][2:40]
)
def test_a_transcript_is_true(transcript, client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for step in re.split(r"^\$ ", transcript, flags=re.MULTILINE)[1:]:
        command, _, shown = step.partition("\n")
        match shlex.split(command):
            case ["cat", name]:
                (tmp_path / name).write_text(shown)
                continue
            case ["goldpoint", *arguments]:
                finished = run(*arguments)
                output = finished.stdout + finished.stderr
            case ["curl", address, "-d", body]:
                output = client.post(f"http://{address}", content=body).text + "\n"
            case _:
                pytest.fail(f"This test cannot run: {command}")
        assert doctest.OutputChecker().check_output(shown, output, doctest.ELLIPSIS), output


def test_the_example_lesson_loads():
    example, _ = blocks(text("maintainers/course.md"), "toml")
    (exercise,) = read_lesson("13-points.toml", example).exercises.values()
    assert format_play(exercise.answer.steps) == "8/5 6/5"


def test_the_public_interface_is_what_the_manual_names(client):
    page, commands = text("api.md"), typer.main.get_command(app).commands
    flags = {flag for each in commands.values() for it in each.params for flag in it.opts}
    assert set(re.findall(r"`goldpoint (\w+)", page)) == commands.keys()
    assert set(re.findall(r"--[a-z][a-z-]+", page)) == {flag for flag in flags if flag[0] == "-"}
    routes = client.get("/openapi.json").json()["paths"]
    assert set(re.findall(r"/api/v1/\w+|/healthz", page)) == routes.keys()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_tools_that_a_page_names_exist(page):
    words = page.read_text("utf-8")
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", words):
        target = page.parent / name if name else page
        assert target.is_file(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"\W+", "-", each.lower()).strip("-") for each in headings]
    for module in re.findall(r"python -m (tools[\w.]+\w)", words):
        assert find_spec(module), module
