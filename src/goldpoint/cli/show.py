"""The `show` command prints a match file's games and results."""

import json
from pathlib import Path
from typing import Any

from goldpoint.formats.matches.match import SIDES, Match, MatchGame, name_or_colour
from goldpoint.formats.matches.match_file import load_match
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say


def print_match(path: Path, as_json: bool) -> None:
    """Print the games of a match file. Raises `MatchFileError`."""
    match = load_match(path)
    print(json.dumps(summary(match)) if as_json else _description(match))


def summary(match: Match) -> dict[str, Any]:
    """Summarise a match as `goldpoint show --json` prints it."""
    games = [
        {
            "turns": game.turns,
            "winner": SIDES.index(game.winner) if game.winner else None,
            "points": game.points,
            "scored": game.scored,
        }
        for game in match.games
    ]
    return {
        "length": match.length,
        "players": list(match.players),
        "games": games,
        "notes": list(map(say, match.notes)),
    }


def _description(match: Match) -> str:
    lines = [say(_heading(match))]
    for number, game in enumerate(match.games, 1):
        score = "-".join(str(game.record.start.stakes.score(side)) for side in SIDES)
        outcome = _outcome(match, game)
        line = Message.of(
            "show_command.game", number=number, score=score, count=game.turns, outcome=outcome
        )
        lines += [say(line), *(f"  {say(note)}" for note in game.notes)]
    return "\n".join([*lines, *map(say, match.file_notes)])


def _heading(match: Match) -> Message:
    first, second = map(name_or_colour, match.players)
    if match.length:
        return Message.of("show_command.match", first=first, second=second, length=match.length)
    return Message.of("show_command.unlimited", first=first, second=second)


def _outcome(match: Match, game: MatchGame) -> Message:
    if game.winner is None:
        return Message.of("show_command.unfinished")
    winner, scored = name_or_colour(match.players[SIDES.index(game.winner)]), game.scored or 0
    if game.is_forfeit:
        return Message.of("show_command.forfeit", winner=winner)
    if game.points is None:
        return Message.of("show_command.impossible", winner=winner, count=scored)
    if game.points != game.scored:
        return Message.of("show_command.differs", winner=winner, count=scored, written=game.points)
    return Message.of("show_command.wins", winner=winner, count=scored)
