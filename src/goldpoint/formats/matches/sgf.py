"""This module reads GNU Backgammon's SGF. Each game is a tree, and only its main line is read."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from goldpoint.formats.matches import limits
from goldpoint.formats.matches.dates import read_date
from goldpoint.formats.matches.errors import (
    MatchFileError,
    Place,
    excerpt,
    line_place,
    located,
)
from goldpoint.formats.matches.limits import Budget, Cost
from goldpoint.formats.matches.recorded_play import signed_board
from goldpoint.formats.matches.transcript import (
    CheckerEntry,
    CubeEntry,
    Ending,
    Entry,
    GameTranscript,
    SetUp,
    Transcript,
)
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.dice import Roll
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, NACKGAMMON, OFF, START, Position, Side, opposite
from goldpoint.rules.stakes import Cube

_VALUE = r"\[(?:[^\]\\]++|\\.)*+\]"
_PART = re.compile(rf"\s*+(?:([();])|([A-Za-z]++)((?:\s*+{_VALUE})++)|(\S))", re.DOTALL)
_PLAY = re.compile(r"([1-6])([1-6])((?:[a-y][a-z]){0,4})")
_RESULT = re.compile(r"([wb])\+([0-9]{0,9})")
_SIDES = {"W": Side.WHITE, "B": Side.BLACK}
_CUBE_ACTIONS = {"double": CubeAction.DOUBLE, "take": CubeAction.TAKE, "drop": CubeAction.PASS}
_MOST_VALUES = 40


@dataclass(slots=True)
class _Node:
    place: Place
    properties: dict[str, str] = field(default_factory=dict)
    """The values stay in their brackets, since most are analysis that is never looked at."""

    def values(self, name: str, most: int = _MOST_VALUES) -> list[str]:
        found = re.finditer(_VALUE, self.properties.get(name, ""), re.DOTALL)
        return [
            re.sub(r"\\(.)", r"\1", value[0][1:-1][: limits.MAX_ROW_LENGTH])
            for value in islice(found, most)
        ]

    def value(self, name: str) -> str:
        return self.values(name, 1)[0].strip() if name in self.properties else ""

    @property
    def sets_board(self) -> bool:
        return not self.properties.keys().isdisjoint(("AE", "AW", "AB"))

    @property
    def moves(self) -> list[tuple[Side, str]]:
        """List the node's plays and cube actions, less empty ones, which only pass the turn."""
        return [(side, move) for name, side in _SIDES.items() if (move := self.value(name))]


def read_sgf(text: str, budget: Budget) -> Transcript:
    """Read an SGF file whose lines end in a line feed. Raises `MatchFileError`."""
    transcript = Transcript(budget)
    for root, *nodes in _main_lines(text, budget):
        if root.value("GM") != "6":
            raise MatchFileError("invalid_match.sgf.other_game", place=root.place)
        facts = _facts(root)
        if not transcript.games:
            _read_rules(transcript, root, facts.get("length", 0))
        game = transcript.add_game(root.place)
        if "ws" in facts and "bs" in facts:
            game.scores = facts["ws"], facts["bs"]
        if result := _RESULT.match(root.value("RE").lower()):
            points = int(result[2]) if result[2] else None
            game.ending = Ending(root.place, _SIDES[result[1].upper()], points)
        _read_game(transcript, [root, *nodes])
    return transcript


def _main_lines(text: str, budget: Budget) -> Iterator[list[_Node]]:
    nodes: list[_Node] = []
    depth, line, position, is_main = 0, 1, 0, True
    for part in _PART.finditer(text.rstrip()):
        mark, name, values, stray = part.groups()
        start = part.start(2 if name else part.lastindex or 0)
        line, position = line + text.count("\n", position, start), start
        place = line_place(line)
        budget.spend(Cost.SGF_PARTS)
        if stray or not (depth or mark == "(") or not (nodes or mark in ("(", ";")):
            raise MatchFileError(
                "invalid_match.sgf.damaged", place=place, text=excerpt(text[start : start + 20])
            )
        if mark == "(":
            depth += 1
        elif mark == ")":
            # The first branch to close was the main line; the rest are variations.
            depth, is_main = depth - 1, depth == 1
            if not depth:
                yield nodes
                nodes = []
        elif mark and is_main:
            nodes.append(_Node(place))
        elif is_main:
            nodes[-1].properties[name.upper()] = values
    if depth:
        raise MatchFileError("invalid_match.sgf.cut_short", place=line_place(line))


def _facts(root: _Node) -> dict[str, int]:
    facts = {}
    for value in root.values("MI"):
        name, _, number = "".join(value.lower().split()).partition(":")
        if name in ("length", "ws", "bs"):
            if not re.fullmatch(r"[0-9]{1,9}", number):
                raise MatchFileError(
                    "invalid_match.sgf.not_a_score", place=root.place, text=excerpt(value)
                )
            facts[name] = int(number)
    return facts


def _read_rules(transcript: Transcript, root: _Node, length: int) -> None:
    rules = root.value("RU").lower()
    if "gammon" in rules.replace("nackgammon", ""):
        raise MatchFileError(
            "invalid_match.variant", place=root.place, text=excerpt(root.value("RU"))
        )
    transcript.players = root.value("PW"), root.value("PB")
    transcript.length = length
    transcript.board = NACKGAMMON if "nackgammon" in rules else START
    transcript.played_on = read_date(root.value("DT"))
    transcript.has_cube = "nocube" not in rules
    transcript.crawford = "crawford" in rules
    transcript.jacoby = "jacoby" in rules


def _read_game(transcript: Transcript, nodes: list[_Node]) -> None:
    """Fill in the transcript's last game: its plays, and the board and cube before them."""
    game, first_kept = transcript.games[-1], _first_kept(nodes)
    board: Position | None = None
    turn: Side | None = None
    dice = ""
    for index, node in enumerate(nodes):
        dice, turn = node.value("DI") or dice, _SIDES.get(node.value("PL").upper(), turn)
        game.cube = _cube_after(node, game)
        if node.sets_board:
            transcript.budget.spend(Cost.ENTRIES)
            set_up = _set_up(node)
            # An illegal play is kept as a roll, then the board that it left.
            if game.entries and (roll := _PLAY.fullmatch(dice)):
                boards, faces = (set_up, set_up.flipped()), (int(roll[1]), int(roll[2]))
                transcript.add_entry(CheckerEntry(node.place, None, faces, "", boards))
                dice = ""
            else:
                board = set_up
        for side, move in node.moves:
            dice = ""
            if index >= first_kept:
                last = game.entries[-1] if game.entries else None
                transcript.add_entry(_entry(node.place, side, move, last))
    if first_kept:
        transcript.notes.append(
            Message.of("match_note.set_up_later", place=nodes[first_kept].place)
        )
    if board:
        game.set_ups = _readings(game, board, turn, dice)
        game.may_be_crawford = board == START or "crawfordgame" in nodes[0].value("RU").lower()


def _first_kept(nodes: list[_Node]) -> int:
    """Find the node after the last play that a board set up by hand has undone, or else 0."""
    first = after_last_move = 0
    has_dice = has_double = False
    for index, node in enumerate(nodes):
        has_dice = has_dice or bool(_PLAY.fullmatch(node.value("DI")))
        if node.sets_board and after_last_move > first:
            if has_double and not has_dice:
                raise MatchFileError("invalid_match.board_set_up", place=node.place)
            first, has_dice = first if has_dice else after_last_move, False
        for _, move in node.moves:
            after_last_move, has_dice = index + 1, False
            has_double = has_double or move.lower() in _CUBE_ACTIONS
    return first


def _cube_after(node: _Node, game: GameTranscript) -> Cube:
    """Work out the game's starting cube, after a node that may set its value or its owner."""
    value = node.value("CV") or str(game.cube.value)
    place = node.value("CP") or node.value("CO")
    if not re.fullmatch("[0-9]{1,9}", value):
        raise MatchFileError(
            "invalid_match.impossible_cube", place=node.place, value=excerpt(value)
        )
    cube = Cube(int(value), _SIDES.get(place.upper()) if place else game.cube.owner)
    if game.entries and cube != game.cube:
        raise MatchFileError("invalid_match.cube_set_up", place=node.place)
    return cube


def _readings(game: GameTranscript, board: Position, turn: Side | None, dice: str) -> list[SetUp]:
    """List the ways to read a set-up.

    The file's turn and dice are those of its last moment, so they count only if no play follows.
    """
    if game.entries:
        return [SetUp(each, game.cube) for each in dict.fromkeys((board, board.flipped()))]
    roll = _PLAY.fullmatch(dice)
    return [SetUp(board, game.cube, turn, roll and Roll.of(int(roll[1]), int(roll[2])))]


def _entry(place: Place, side: Side, value: str, last: Entry | None) -> Entry:
    text = "".join(value.lower().split())
    if action := _CUBE_ACTIONS.get(text):
        if action is CubeAction.DOUBLE and isinstance(last, CubeEntry):
            is_redouble = last.action in (CubeAction.DOUBLE, CubeAction.BEAVER)
            action = CubeAction.BEAVER if is_redouble else action
        return CubeEntry(place, side, action)
    play = _PLAY.fullmatch(text)
    if not play:
        fault = MatchFileError("invalid_match.sgf.not_a_play", place=place, text=excerpt(value))
        return CheckerEntry(place, side, (0, 0), None, fault=fault)
    points = [_point(letter, side) for letter in play[3]]
    moves = (f"{start}/{end}" for start, end in zip(points[::2], points[1::2], strict=True))
    return CheckerEntry(place, side, (int(play[1]), int(play[2])), " ".join(moves))


def _point(letter: str, side: Side) -> int:
    if letter in "yz":
        return BAR if letter == "y" else OFF
    point = ord(letter) - ord("a") + 1
    return point if side is Side.WHITE else opposite(point)


def _set_up(node: _Node) -> Position:
    """Read the board that a node sets up, seen by White."""
    counts = [0] * (BAR + 1)
    for name, sign, bar in (("AW", 1, BAR), ("AB", -1, 0)):
        for letter in map(str.lower, node.values(name)):
            if not re.fullmatch("[a-y]", letter):
                raise MatchFileError(
                    "invalid_match.sgf.not_a_point", place=node.place, text=excerpt(letter)
                )
            counts[bar if letter == "y" else _point(letter, Side.WHITE)] += sign
    with located(node.place):
        return signed_board(counts)
