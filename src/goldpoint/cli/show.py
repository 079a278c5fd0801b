"""A match file's games and results, in the terminal."""

import json
import sys
from pathlib import Path
from typing import Any

from goldpoint.formats.matches.match import SIDES, Match, MatchGame
from goldpoint.formats.matches.match_file import load_match
from goldpoint.words.catalogue import say
from goldpoint.words.phrases import quantity


def print_match(path: Path, as_json: bool) -> None:
    """Print the games of a match file. Raises `MatchFileError`."""
    match = load_match(path)
    print(json.dumps(summary(match)) if as_json else for_terminal(_description(match)))


def for_terminal(text: str) -> str:
    """With a question mark for each letter, as of a name, that the terminal's encoding lacks."""
    encoding = sys.stdout.encoding
    return text.encode(encoding, "replace").decode(encoding)


def summary(match: Match) -> dict[str, Any]:
    """What `goldpoint show --json` prints."""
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
    kind = f"{match.length} point match" if match.length else "unlimited play"
    lines = [f"{' against '.join(match.players)}, {kind}"]
    for number, game in enumerate(match.games, 1):
        score = "-".join(str(game.record.start.stakes.score(side)) for side in SIDES)
        turns = quantity(game.turns, "turn")
        lines.append(f"Game {number}, at {score}: {turns}, {_outcome(match, game)}")
        lines += (f"  {say(note)}" for note in game.notes)
    return "\n".join([*lines, *map(say, match.file_notes)])


def _outcome(match: Match, game: MatchGame) -> str:
    if game.winner is None:
        return "unfinished"
    name = match.players[SIDES.index(game.winner)]
    if game.is_forfeit:
        return f"{name} wins by forfeit"
    wins = f"{name} wins {quantity(game.scored or 0, 'point')}"
    if game.points is None:
        return f"{wins} (the file's figure is not a possible score)"
    if game.points != game.scored:
        return f"{wins} (the file says {game.points})"
    return wins
