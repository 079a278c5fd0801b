"""run.py, with the programs that it would start replaced by a record of them."""

import os
import re
import runpy
import sys
import tomllib
from pathlib import Path

import pytest

import run

PROJECT = run.ROOT
OUTPUT_OF = run.output_of


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """A checkout on a machine with no browser, where every set-up step succeeds."""
    started = []

    def succeeds(command):
        started.append(command)
        if "venv" in command:
            Path(run.program("python")).parent.mkdir(parents=True, exist_ok=True)
            Path(run.program("python")).touch()
        return True

    for name in ("pyproject.toml", "constraints.txt"):
        (tmp_path / name).write_text("first")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "succeeds", succeeds)
    monkeypatch.setattr(run, "output_of", lambda line: "" if Path(line[0]).exists() else None)
    monkeypatch.setattr(run, "hand_over", lambda command: sys.exit(command))
    monkeypatch.setattr(run, "_MAC_BROWSERS", ())
    monkeypatch.setattr(run, "_WINDOWS_BROWSERS", ())
    monkeypatch.setattr(os, "environ", {"PATH": str(tmp_path)})
    monkeypatch.chdir(tmp_path)
    return started


def installs(commands):
    return [command[-1] for command in commands if "--editable" in command]


def handed_over(*arguments):
    with pytest.raises(SystemExit) as stopped:
        run.main(arguments)
    return stopped.value.code


def fake_program(name):
    path = run.ROOT / (f"{name}.exe" if os.name == "nt" else name)
    path.touch(0o755)
    return path


def test_the_first_run_installs_pinned_versions_and_passes_its_arguments_on(commands, capsys):
    assert handed_over("hint", "a b") == [run.program("goldpoint"), "hint", "a b"]
    assert "venv" in commands[0]
    assert commands[1][-4:] == ["--constraint", "constraints.txt", "--editable", "."]
    assert capsys.readouterr().out == ""


def test_later_runs_start_nothing_and_each_extra_is_installed_once(commands):
    for extras in [(), (), ("test",), (), ("test",), ("lint",), ("test", "lint")]:
        run.install(*extras)
    assert installs(commands) == [".", ".[test]", ".[lint]"]
    assert len(commands) == 4


@pytest.mark.parametrize("name", ["pyproject.toml", "constraints.txt"])
def test_a_change_of_requirements_installs_again(commands, name):
    run.install("test")
    (run.ROOT / name).write_text("second")
    run.install()
    run.install("test")
    assert installs(commands) == [".[test]", ".", ".[test]"]


def test_an_environment_whose_python_has_gone_is_rebuilt(commands):
    run.install()
    Path(run.program("python")).unlink()
    run.install()
    assert sum("venv" in command for command in commands) == 2


def test_a_failed_installation_is_tried_again_next_time(commands, monkeypatch):
    run.install()
    with monkeypatch.context() as offline:
        offline.setattr(run, "succeeds", lambda _: False)
        assert "installation failed" in handed_over("test")
    run.install("test")
    assert installs(commands) == [".", ".[test]"]


def test_a_python_without_venv_support_is_explained(commands, monkeypatch):
    monkeypatch.setattr(run, "output_of", lambda _: None)
    assert "python3-venv" in handed_over()


def test_tests_run_in_parallel_with_the_chosen_browser(commands):
    browser = fake_program("my-browser")
    os.environ[run.BROWSER_SETTING] = browser.name
    assert handed_over("test", "-k", "dice")[1:] == [
        "-m",
        "pytest",
        *run.TEST_PROCESSES,
        "-k",
        "dice",
    ]
    assert Path(os.environ[run.BROWSER_SETTING]) == browser


def test_a_chosen_browser_that_is_missing_is_not_silently_replaced(commands):
    os.environ[run.BROWSER_SETTING] = "no-such-browser"
    assert "no-such-browser, which is not a program" in handed_over("test")


def test_a_browser_that_cannot_start_is_passed_over(commands, monkeypatch):
    fake_program("chromium-browser")
    chrome = fake_program("google-chrome")
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(
        run, "_BROWSER_COMMANDS", [path.name for path in sorted(run.ROOT.iterdir())]
    )
    monkeypatch.setattr(run, "output_of", lambda line: "150" if Path(line[0]) == chrome else None)
    assert Path(run.find_browser()) == chrome


@pytest.mark.parametrize(
    ("user", "tried"), [(0, ["apt-get", "playwright"]), (1000, ["playwright"])]
)
def test_a_missing_browser_is_installed_by_apt_only_as_root(commands, monkeypatch, user, tried):
    fake_program("apt-get")
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    assert "No browser could be installed" in handed_over("test")
    installers = [command for command in commands if command[-1] == "chromium"]
    assert all(name in command for name, command in zip(tried, installers, strict=True))


def test_an_old_python_is_told_what_is_needed(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 0))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
        runpy.run_path(str(PROJECT / "run.py"))


def test_no_library_is_compiled(commands):
    run.install("test")
    assert "--only-binary :all:" in " ".join(commands[-1])


@pytest.mark.parametrize("ahead", [0, 1])
def test_a_failed_installation_blames_only_a_python_that_is_too_new(commands, monkeypatch, ahead):
    run.install()
    newest = run.NEWEST_PYTHON[1]
    monkeypatch.setattr(sys, "version_info", (3, newest + ahead, 2))
    monkeypatch.setattr(run, "succeeds", lambda _: False)
    message = handed_over("test")
    assert (f"Python 3.{newest + ahead} is too new" in message) == bool(ahead)
    assert (f"Use Python 3.11 to 3.{newest}" in message) == bool(ahead)


def test_a_newer_python_that_installs_is_not_refused(commands, monkeypatch, capsys):
    monkeypatch.setattr(sys, "version_info", (3, run.NEWEST_PYTHON[1] + 1, 0))
    assert handed_over("hint") == [run.program("goldpoint"), "hint"]
    assert "too new" not in capsys.readouterr().err


@pytest.mark.parametrize("behind", [0, 1])
def test_only_an_environment_of_another_python_is_replaced(commands, monkeypatch, behind):
    monkeypatch.setattr(run, "program", lambda _: sys.executable)
    monkeypatch.setattr(run, "output_of", OUTPUT_OF)
    monkeypatch.setattr(run, "succeeds", lambda command: commands.append(command) or True)
    monkeypatch.setattr(sys, "version_info", (3, sys.version_info[1] - behind, 0))
    (run.ROOT / ".venv").mkdir()
    run.install()
    assert sum("--clear" in command for command in commands) == behind


def test_the_readme_names_the_newest_python():
    readme = (PROJECT / "README.md").read_text(encoding="utf-8")
    assert f"You need Python 3.11 to 3.{run.NEWEST_PYTHON[1]} " in readme


def test_every_requirement_is_pinned_by_version_alone():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    required = {re.match(r"[\w-]+", line)[0].lower() for group in groups for line in group}
    lines = (PROJECT / "constraints.txt").read_text(encoding="utf-8").splitlines()
    pins = [re.fullmatch(r"([\w-]+)==[\w.]+( ; .+)?", line) for line in lines if line[0] != "#"]
    assert all(pins)
    assert required <= {pin[1] for pin in pins}
