"""This module writes games as a .mat transcript, in the form that GNU Backgammon imports."""

from collections.abc import Iterator, Sequence
from datetime import date

from goldpoint.formats.matches.mat_names import plain_names
from goldpoint.formats.matches.mat_set_ups import format_set_position, format_start_tag
from goldpoint.formats.matches.match import SIDES
from goldpoint.formats.text import printable
from goldpoint.rules.actions import Action, CubeAction, Moved, MovedIllegally, TookBack
from goldpoint.rules.errors import InvalidError
from goldpoint.rules.game import Game, Phase
from goldpoint.rules.plays import has_choice
from goldpoint.rules.position import (
    BAR,
    NACKGAMMON,
    OPENING_BOARDS,
    POINTS,
    START,
    Position,
    Side,
    opposite,
)
from goldpoint.rules.record import Record
from goldpoint.rules.stakes import CUBE_LIMIT, Cube

_COLUMN_WIDTH = 33
_ANSWERS = {CubeAction.TAKE: " Takes", CubeAction.PASS: " Drops"}


def format_mat(
    players: tuple[str, str], records: Sequence[Record], played_on: date | None = None
) -> str:
    """Write the games of one match or session, with White on the left. Save the text as UTF-8.

    Plays that were taken back and tied opening rolls are left out. Raises `InvalidError` if
    there is no game.
    """
    if not records:
        raise InvalidError("invalid_match.cannot_write")
    lines = [
        *_tags(players, records, played_on),
        "",
        f" {records[0].start.stakes.length} point match",
    ]
    names, usual_board = plain_names(players), _usual_board(records)
    for number, record in enumerate(records, 1):
        left, right = (
            f"{name} : {record.start.stakes.score(side)}"
            for name, side in zip(names, SIDES, strict=True)
        )
        lines += ["", f" Game {number}", f" {left:<{_COLUMN_WIDTH + 3}}  {right}"]
        if record.start.position != usual_board or not _is_opening(record.start):
            lines.append(format_set_position(record.start))
        lines += _rows(record)
    return "\n".join(lines) + "\n"


def _is_opening(start: Game) -> bool:
    """Tell whether a game starts in the usual way, so that its board and first row say it all."""
    is_first_roll = start.phase is Phase.OPENING or start.roll is not None
    is_centred = not (start.stakes.cube or Cube()).owner
    return start.position in OPENING_BOARDS and is_first_roll and is_centred


def _usual_board(records: Sequence[Record]) -> Position:
    """Choose the starting board that needs no `Set Pos` line in this file."""
    is_nackgammon = all(record.start.position == NACKGAMMON for record in records)
    return NACKGAMMON if is_nackgammon else START


def _tags(players: tuple[str, str], records: Sequence[Record], played_on: date | None) -> list[str]:
    stakes = records[0].start.stakes
    tags = {"Player 1": printable(players[0]), "Player 2": printable(players[1])}
    if played_on:
        tags["EventDate"] = f"{played_on:%Y.%m.%d}"
    if _usual_board(records) == NACKGAMMON:
        tags["Variation"] = "NackGammon"
    switches = {"Jacoby": stakes.jacoby, "Beaver": stakes.beavers}
    if stakes.length:
        switches = {"Crawford": _has_crawford_rule(records)}
    tags |= {name: "On" if is_on else "Off" for name, is_on in switches.items()}
    tags["CubeLimit"] = str(_cube_limit(records))
    for number, record in enumerate(records, 1):
        if not _is_opening(record.start):
            tags[f"Start {number}"] = format_start_tag(record.start)
        elif (cube := record.start.stakes.cube) and cube.value > 1:
            tags[f"Automatic {number}"] = str(cube.value)
        game = _last_unplayed(record)
        # If this roll stood in a row, GNU Backgammon would play it for the player.
        if game and not _has_choice(game):
            tags[f"Unplayed {number}"] = _dice(game)
    return [f'; [{name} "{value}"]' for name, value in tags.items()]


def _cube_limit(records: Sequence[Record]) -> int:
    """Find the highest value that the cube might reach, or 1 if there is no cube."""
    if not records[0].start.stakes.cube:
        return 1
    return max(CUBE_LIMIT, *(record.game.stakes.points(1) for record in records))


def _has_crawford_rule(records: Sequence[Record]) -> bool:
    """Read the Crawford rule from the first game at match point, or assume it if there is none."""
    for record in records:
        stakes = record.start.stakes
        if stakes.cube and [stakes.away(side) for side in SIDES].count(1) == 1:
            return stakes.crawford
    return True


def _rows(record: Record) -> Iterator[str]:
    rows: list[list[str]] = []
    cells = list(_cells(record))
    if (game := _last_unplayed(record)) and _has_choice(game):
        cells.append((game.turn, f"{_dice(game)}:"))
    for side, text in cells:
        if side is Side.WHITE or not rows or rows[-1][1]:
            rows.append(["", ""])
        rows[-1][SIDES.index(side)] = text
    last_line = ""
    if result := record.game.result:
        wins = " Wins 1 point" if result.points == 1 else f" Wins {result.points} points"
        if result.is_forfeit:
            wins += " and the match"
        if result.winner is Side.WHITE:
            last_line = f"     {wins}"
        elif rows and not rows[-1][1]:
            rows[-1][1] = wins
        else:
            last_line = f"     {'':{_COLUMN_WIDTH}} {wins}"
    for number, (left, right) in enumerate(rows, 1):
        # Padded even if it ends early, or GNU Backgammon repeats the end of the row above.
        yield f"{number:3}) {left:<{_COLUMN_WIDTH}} {right}"
    if last_line:
        yield last_line


def _cells(record: Record) -> Iterator[tuple[Side, str]]:
    kept: list[Action] = []
    for action in record.actions:
        if isinstance(action, TookBack):
            kept.pop()
        else:
            kept.append(action)
    game = record.start
    for action in kept:
        before, game = game, game.allowing(action).after(action)
        if isinstance(action, CubeAction):
            yield before.actor, _cube_text(action, before)
            if action is CubeAction.RACCOON:
                yield before.turn, f" Beavers => {(game.stakes.cube or Cube()).value}"
        elif isinstance(action, Moved | MovedIllegally):
            yield before.turn, _turn_text(action, before, game)


def _cube_text(action: CubeAction, before: Game) -> str:
    value = (before.stakes.cube or Cube()).value
    if action is CubeAction.DOUBLE:
        return f" Doubles => {2 * value}"
    return _ANSWERS.get(action, f" Beavers => {4 * value}")


def _turn_text(action: Action, before: Game, after: Game) -> str:
    assert before.roll
    dice = _dice(before)
    if isinstance(action, MovedIllegally):
        return f"{dice}: Illegal play ({_board_text(after)})"
    assert after.last_play
    steps = after.last_play.steps
    # Only the order of the dice tells which of them bore a checker off.
    if steps and steps[0].die != before.roll.high:
        dice = dice[::-1]
    moves = (f"{step.origin}/{step.target}{'*' if step.hit else ''}" for step in steps)
    return " ".join((f"{dice}:", *moves))


def _last_unplayed(record: Record) -> Game | None:
    """Return the game as it stood at its last roll, or None if that roll was played."""
    game = record.game
    if game.result and game.result.resigned:
        game = Record.of(record.start, record.actions[:-1]).game
    return game if game.roll else None


def _has_choice(game: Game) -> bool:
    assert game.roll
    return has_choice(game.position, game.roll)


def _dice(game: Game) -> str:
    assert game.roll
    return f"{game.roll.high}{game.roll.low}"


def _board_text(game: Game) -> str:
    """Write the position as Snowie's text, seen by the next player to roll."""
    (own, other), stakes, side = game.position, game.stakes, game.turn
    cube, mover = stakes.cube or Cube(), SIDES.index(side.opponent)
    fields = (
        *(stakes.length, int(stakes.jacoby), 0, int(not stakes.length), mover),
        *(side.title(), side.opponent.title(), int(stakes.crawford)),
        *(stakes.score(side), stakes.score(side.opponent)),
        *(cube.value, {None: 0, side: 1, side.opponent: -1}[cube.owner]),
        -other[BAR],
        *(own[point] - other[opposite(point)] for point in POINTS),
        *(own[BAR], 0, 0),
    )
    return "".join(f"{field};" for field in fields)
