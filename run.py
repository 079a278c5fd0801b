"""Set Goldpoint up in .venv, then run it or its tests.

python run.py [goldpoint arguments]
python run.py test [pytest arguments]
"""

import sys

# Older Pythons must get this far, so the whole file keeps to the syntax of 3.6.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Goldpoint needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
        "You can get it from https://www.python.org/downloads/"
    )

import hashlib
import os
import shutil
import signal
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
# The newest Python for which every version in constraints.txt has a wheel. Newer ones may try.
NEWEST_PYTHON = (3, 15)
BROWSER_SETTING = "GOLDPOINT_BROWSER"
# The slow tests lie together, so a process that runs out takes some of the other's.
TEST_PROCESSES = ("-n", "2", "--dist", "worksteal")

_BROWSER_COMMANDS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_MAC_BROWSERS = (
    "Google Chrome.app/Contents/MacOS/Google Chrome",
    "Chromium.app/Contents/MacOS/Chromium",
)
_WINDOWS_BROWSERS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
_PRINT_PLAYWRIGHT_BROWSER = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def main(arguments: Sequence[str]) -> NoReturn:
    if list(arguments[:1]) == ["test"]:
        install("test")
        os.environ[BROWSER_SETTING] = find_browser() or install_browser()
        os.chdir(ROOT)
        hand_over([program("python"), "-m", "pytest", *TEST_PROCESSES, *arguments[1:]])
    install()
    hand_over([program("goldpoint"), *arguments])


def program(name: str) -> str:
    """Give the path of one of the virtual environment's programs."""
    inside = f"Scripts/{name}.exe" if os.name == "nt" else f"bin/{name}"
    return str(ROOT / ".venv" / inside)


def install(*extras: str) -> None:
    """Bring .venv up to date. If it already is, this needs no network and next to no time."""
    record = ROOT / ".venv" / "goldpoint-installed.txt"
    installed = set(record.read_text().split()) if record.exists() else set()
    fingerprint = _fingerprint()
    if fingerprint not in installed or not Path(program("python")).exists():
        installed = set()
    wanted = {fingerprint, *extras}
    if wanted <= installed:
        return
    say("Installing Goldpoint's libraries into .venv. This takes a minute, the first time only.")
    _create_environment()
    project = f".[{','.join(extras)}]" if extras else "."
    pip = [program("python"), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    # Without a wheel, pip would compile a library for minutes, and most likely fail.
    pinned_wheels = ["--only-binary", ":all:", "--constraint", "constraints.txt"]
    if not succeeds([*pip, "install", *pinned_wheels, "--editable", project]):
        sys.exit(_why_installation_failed())
    record.write_text("\n".join(sorted(installed | wanted)))


def _why_installation_failed() -> str:
    if sys.version_info[:2] <= NEWEST_PYTHON:
        return "The installation failed; pip's reason is above. It needs to reach PyPI."
    this, newest = ("{}.{}".format(*version) for version in (sys.version_info, NEWEST_PYTHON))
    command = f"py -{newest}" if os.name == "nt" else f"python{newest}"
    return (
        f"The installation failed. Unless pip could not reach PyPI, Python {this} is too new for "
        f"Goldpoint's libraries.\nUse Python 3.11 to {newest}, as in `{command} run.py`. "
        "You can get it from https://www.python.org/downloads/"
    )


def _fingerprint() -> str:
    # An editable install points at this folder, so moving the folder counts as a change.
    digest = hashlib.sha256(os.fsencode(ROOT))
    for name in ("pyproject.toml", "constraints.txt"):
        digest.update((ROOT / name).read_bytes())
    return digest.hexdigest()


def _create_environment() -> None:
    python = program("python")
    # One left by another Python is replaced, or changing Python would not mend an installation.
    same_version = f"import sys; sys.exit(sys.version_info[:2] != {sys.version_info[:2]})"
    if output_of([python, "-c", same_version]) is None:
        succeeds([sys.executable, "-m", "venv", "--clear", "--without-pip", ".venv"])
    has_pip = output_of([python, "-m", "pip", "--version"]) is not None
    if not has_pip and output_of([python, "-m", "ensurepip"]) is None:
        sys.exit(
            "Python could not create a virtual environment with pip in .venv. "
            "On Debian or Ubuntu, run `sudo apt install python3-venv` and try again."
        )


def find_browser() -> str | None:
    """Find a Chrome or Chromium for the browser tests, if this machine has one."""
    chosen = os.environ.get(BROWSER_SETTING)
    if chosen:
        found = shutil.which(chosen)
        if not found:
            sys.exit(f"{BROWSER_SETTING} is set to {chosen}, which is not a program.")
        return str(Path(found).absolute())
    return next((str(path) for path in _browser_places() if _is_browser(path)), None)


def _browser_places() -> Iterator[Path]:
    yield from map(Path, filter(None, map(shutil.which, _BROWSER_COMMANDS)))
    if sys.platform == "darwin":
        for folder in (Path("/Applications"), Path.home() / "Applications"):
            yield from (folder / name for name in _MAC_BROWSERS)
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if variable in os.environ:
            yield from (Path(os.environ[variable], name) for name in _WINDOWS_BROWSERS)
    downloaded = output_of([program("python"), "-c", _PRINT_PLAYWRIGHT_BROWSER])
    if downloaded:
        yield Path(downloaded)


def _is_browser(path: Path) -> bool:
    # On Linux it may be a stub for a missing snap, or lack its libraries. On Windows, asking for
    # the version would open a window.
    return path.is_file() and (sys.platform != "linux" or bool(output_of([str(path), "--version"])))


def install_browser() -> str:
    may_use_apt = hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get")
    found = None
    if may_use_apt:
        say("The tests need a browser and none was found. Installing Chromium with apt.")
        os.environ.setdefault("DEBIAN_FRONTEND", "noninteractive")
        succeeds(["apt-get", "update", "-qq"])
        succeeds(["apt-get", "install", "-qq", "--yes", "chromium"])
        found = find_browser()
    if not found:
        say("The tests need a browser and none was found. Downloading Playwright's Chromium.")
        libraries = ["--with-deps"] if may_use_apt else []
        succeeds([program("python"), "-m", "playwright", "install", *libraries, "chromium"])
        found = find_browser()
    if not found:
        sys.exit(
            "No browser could be installed. Install Chrome or Chromium, "
            f"or set {BROWSER_SETTING} to the path of one."
        )
    return found


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(command: Sequence[str]) -> bool:
    """Run a set-up step. It reports on standard error, as standard output may be piped JSON."""
    return subprocess.call(command, cwd=ROOT, stdout=sys.stderr) == 0


def output_of(command: Sequence[str]) -> str | None:
    """Run a command and return what it prints, or None if it fails."""
    try:
        finished = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError:
        return None
    return finished.stdout.strip() if finished.returncode == 0 else None


def hand_over(command: list[str]) -> NoReturn:
    """Become the command, so that signals and the exit status are its own."""
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no real exec. Ctrl-C reaches the command too, and it decides when to stop.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
