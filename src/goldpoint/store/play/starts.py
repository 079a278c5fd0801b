"""This module converts a game's start to and from text. The form is stored, so it never changes."""

from dataclasses import replace

from goldpoint.formats.ids.gnubg import MAX_SCORE, format_gnubg_id, parse_gnubg_id
from goldpoint.rules.game import Game


def encode_start(start: Game) -> str:
    """Write a start as `PositionID:MatchID`, then both scores if the Match ID cannot hold them."""
    identifier = format_gnubg_id(start)
    white, black = start.stakes.white_score, start.stakes.black_score
    return f"{identifier}:{white}:{black}" if max(white, black) > MAX_SCORE else identifier


def decode_start(text: str) -> Game:
    """Read what `encode_start` wrote. Raises `ValueError` for anything else."""
    position_id, match_id, *scores = text.split(":")
    start = parse_gnubg_id(position_id, match_id)
    if not scores:
        return start
    white, black = map(int, scores)
    if min(white, black) < 0 or start.stakes.length:
        raise ValueError(f"Impossible scores in the stored start {text}")
    return replace(start, stakes=replace(start.stakes, white_score=white, black_score=black))
