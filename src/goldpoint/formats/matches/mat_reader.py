"""This module reads the headers, games and score lines of text transcripts (.mat, .txt, .gam)."""

import re
from dataclasses import dataclass, field

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.dates import read_date
from goldpoint.formats.matches.errors import (
    MatchFileError,
    NoGameError,
    Place,
    excerpt,
    line_place,
)
from goldpoint.formats.matches.galaxy import mend_unlimited_game
from goldpoint.formats.matches.limits import Budget, Cost
from goldpoint.formats.matches.mat_columns import Columns, TextRow
from goldpoint.formats.matches.mat_names import plain_names
from goldpoint.formats.matches.mat_rows import Cell, CellKind, read_row
from goldpoint.formats.matches.mat_set_ups import (
    SetPosition,
    read_set_position,
    read_start_tag,
    readings,
)
from goldpoint.formats.matches.match import SIDES
from goldpoint.formats.matches.transcript import CheckerEntry, Transcript
from goldpoint.formats.text import printable
from goldpoint.rules.position import NACKGAMMON, START
from goldpoint.rules.stakes import Cube

_TAG = re.compile(r'[;#]? ?\[ ?([a-z][a-z0-9 ]*)"(.*)" ?\]', re.IGNORECASE)
_LENGTH = re.compile(
    r"([0-9]+)[ -]?points? match\b[^:]*|(?:money|unlimited) (?:session|game|match)", re.IGNORECASE
)
_GAME = re.compile(r"game(?: ?#?[0-9]+)?[ :.]*", re.IGNORECASE)
_SCORES = re.compile(r"(.*?) ?: ?([0-9]{1,40}) (.*?) ?: ?([0-9]{1,40})")
_RATING = re.compile(r", ?[0-9]+(?:[.,][0-9]+)?(?:/[0-9]+)?$")
_NUMBERED = re.compile(r"([0-9]+) ?\)")
_UNNUMBERED = re.compile(
    r"(?:[1-6][1-6]|00):(?: |$)|(?:wins|loss?es) ?[0-9]|doubles ?=>"
    r"|(?:wins|resigns?|takes|drops)(?:$| wins| [1-6][1-6]:)",
    re.IGNORECASE,
)
_LAST_SCORE = re.compile(r" ?[0-9]{1,40}")
_VARIATIONS = {"": START, "backgammon": START, "standard": START, "nackgammon": NACKGAMMON}
_YES = ("on", "yes", "true", "1")


@dataclass(slots=True)
class _Section:
    """A `_Section` holds the lines of one game."""

    place: Place
    heading: list[str]
    scores: re.Match[str] | None = None
    names: tuple[str, str] | None = None
    """The names come from a line with no scores, which is the only heading that a .gam file has."""
    set_up: SetPosition | None = None
    rows: list[TextRow] = field(default_factory=list)
    last_roll: Cell | None = None

    def add(self, row: TextRow) -> None:
        self.rows.append(row)
        rolls = (cell for cell in reversed(row.cells) if cell.kind is CellKind.ROLL)
        self.last_roll = next(rolls, self.last_roll)


def read_mat(text: str, budget: Budget) -> Transcript:
    """Read a text transcript whose lines end in a line feed. Raises `MatchFileError`."""
    budget.spend(Cost.TEXT, len(text))
    budget.spend(Cost.LINES, text.count("\n"))
    scan = _Scan(budget)
    for number, line in enumerate(text.split("\n"), 1):
        scan.read(line.rstrip(), line_place(number))
    if not scan.sections:
        raise NoGameError("invalid_match.no_game")
    if scan.unplaced:
        raise MatchFileError("invalid_match.mat.unplayed_set_up", place=scan.unplaced.place)
    if scan.length is None and (len(scan.sections) > 1 or not scan.sections[0].names):
        raise MatchFileError("invalid_match.mat.no_length", place=scan.sections[0].place)
    return _transcript(scan.length or 0, scan.tags, scan.sections, budget)


class _Scan:
    """A `_Scan` sorts lines into headers and games, and skips comments and stray text."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self.length: int | None = None
        self.tags: dict[str, str] = {}
        self.sections: list[_Section] = []
        self.unplaced: SetPosition | None = None
        """The next game or row will claim this board."""
        self._unheaded: _Section | None = None
        self._last_stray = ""

    def read(self, line: str, place: Place) -> None:
        if len(line) > limits.MAX_ROW_LENGTH:
            if self.sections and _NUMBERED.match(line.lstrip()):
                raise MatchFileError("too_large.row", place=place, limit=limits.MAX_ROW_LENGTH)
            return
        words = " ".join(line.split())
        if tag := _TAG.fullmatch(words):
            self._read_tag(tag[1].lower().replace(" ", ""), tag[2].strip(), place)
        elif set_up := read_set_position(words, place):
            self._read_set_up(set_up)
        elif not words or words.startswith((";", "#")):
            return
        elif length := _LENGTH.fullmatch(words):
            self._read_length(int(length[1] or 0), place)
        elif _GAME.fullmatch(words):
            self._begin(_Section(place, [line]))
        elif _NUMBERED.match(words):
            self._read_row(line, words, place)
        else:
            self._read_other(line, words, place)

    def _read_other(self, line: str, words: str, place: Place) -> None:
        scores = _scores(words)
        section = self.sections[-1] if self.sections else None
        if scores and section and not (section.scores or section.rows):
            section.scores = scores
            section.heading.append(line)
        elif scores:
            self._unheaded = _Section(place, [line], scores)
        elif _UNNUMBERED.match(words):
            self._read_row(line, words, place)
        else:
            self._last_stray = line

    def _read_set_up(self, line: SetPosition) -> None:
        self._budget.spend(Cost.ENTRIES)
        if self.sections and not (self.sections[-1].rows or self._unheaded):
            self.sections[-1].set_up = line
        else:
            self.unplaced = line

    def _set_board_in_play(self, line: SetPosition, section: _Section) -> None:
        """Take a board that is set in the middle of a game as the result of the play before it."""
        roll = section.last_roll
        if roll is None:
            section.set_up = line
        elif roll.figure:
            roll.boards, roll.fault = (line.board, line.board.flipped()), None

    def _read_tag(self, name: str, value: str, place: Place) -> None:
        if name == "variation" and value.lower() not in _VARIATIONS:
            raise MatchFileError("invalid_match.variant", place=place, text=excerpt(value))
        self.tags.setdefault(name, value)

    def _read_length(self, length: int, place: Place) -> None:
        if self.length is not None and self.sections:
            raise MatchFileError("invalid_match.mat.second_match", place=place)
        if length > limits.MAX_MATCH_LENGTH:
            raise MatchFileError(
                "too_large.match_length_line", place=place, limit=limits.MAX_MATCH_LENGTH
            )
        self.length = length

    def _begin(self, section: _Section) -> None:
        self.sections.append(section)
        section.set_up, self.unplaced, self._unheaded = self.unplaced, None, None
        if len(self.sections) > self._budget.left(Cost.GAMES):
            self._budget.spend(Cost.GAMES, len(self.sections))

    def _read_row(self, line: str, words: str, place: Place) -> None:
        self._budget.spend(Cost.ROW_TEXT, len(words))
        number, cells = _NUMBERED.match(words), read_row(line, place)
        is_first = number is not None and int(number[1]) == 1
        # A score line and a first row make a game even if its "Game" line is lost.
        if is_first and self._unheaded:
            self._begin(self._unheaded)
        has_roll = any(cell.kind is CellKind.ROLL and cell.figure for cell in cells)
        if is_first and has_roll and not self.sections:
            self._begin(_Section(place, [self._last_stray], names=_bare_names(self._last_stray)))
        if self.sections and cells:
            if self.unplaced:
                self._set_board_in_play(self.unplaced, self.sections[-1])
                self.unplaced = None
            self.sections[-1].add(TextRow(place, line, cells))


def _scores(words: str) -> re.Match[str] | None:
    # The cheap test first: the full pattern is slow to fail on a long line.
    return _SCORES.fullmatch(words) if _LAST_SCORE.fullmatch(words.rpartition(":")[2]) else None


def _bare_names(line: str) -> tuple[str, str]:
    """Split a line into two names at its one wide gap or its one space, or else give two blanks."""
    for parts in re.split(r"\s{2,}|\t", line.strip()), line.split():
        if len(parts) == 2:
            return printable(parts[0]), printable(parts[1])
    return "", ""


def _transcript(
    length: int, tags: dict[str, str], sections: list[_Section], budget: Budget
) -> Transcript:
    first = next((_names(section.scores) for section in sections if section.scores), None)
    if first is None and sections[0].names != ("", ""):
        first = sections[0].names
    tagged = tags.get("player1", ""), tags.get("player2", "")
    transcript = Transcript(
        budget,
        # The tags may be in either order, so they only restore names that had to be simplified.
        players=tagged if first in (None, plain_names(tagged)) and all(tagged) else first or tagged,
        length=length,
        has_cube=tags.get("cubelimit") != "1",
        crawford=tags.get("crawford", "on").lower() in _YES,
        jacoby=tags.get("jacoby", "").lower() in _YES,
        beavers=tags.get("beaver", "").lower() in _YES,
        played_on=read_date(tags.get("eventdate") or tags.get("date", "")),
        board=_VARIATIONS[tags.get("variation", "").lower()],
    )
    for number, section in enumerate(sections, 1):
        game, sides = transcript.add_game(section.place), SIDES
        if line := section.scores:
            game.scores = int(line[2]), int(line[4])
            if _names(line)[::-1] == first != _names(line):
                game.scores, sides = game.scores[::-1], SIDES[::-1]
        # Our own writer's tag, as Unplayed and Start are.
        if cube := re.fullmatch("[0-9]{1,9}", tags.get(f"automatic{number}", "")):
            game.cube = Cube(int(cube[0]))
        columns = Columns(section.rows, section.heading, sides)
        for entry in columns.entries():
            transcript.add_entry(entry)
        # A last roll that left no choice and was not played.
        if dice := re.fullmatch("([1-6])([1-6])", tags.get(f"unplayed{number}", "")):
            transcript.add_entry(CheckerEntry(game.place, None, (int(dice[1]), int(dice[2])), None))
        game.ending = columns.ending()
        if start := tags.get(f"start{number}"):
            game.set_ups = [read_start_tag(start, game.place)]
        elif section.set_up:
            game.set_ups = readings(section.set_up, game.entries, sides[0], game.cube)
    if not any(section.scores or section.rows for section in sections):
        raise MatchFileError("invalid_match.mat.empty_game", place=sections[0].place)
    mend_unlimited_game(transcript, tags.get("site", ""))
    return transcript


def _names(scores: re.Match[str]) -> tuple[str, str]:
    return printable(_RATING.sub("", scores[1])), printable(_RATING.sub("", scores[3]))
