"""Backgammon Galaxy writes an unlimited game as one game of a match to 4, 8 or 16."""

from goldpoint.formats.matches.transcript import CubeEntry, Transcript
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.messages import Message

_SITE = "backgammongalaxy"
_LENGTHS = (4, 8, 16)


def mend_unlimited_game(match: Transcript, site: str) -> None:
    """Give a Galaxy unlimited game its true rules and a note. Leave other transcripts alone."""
    if "".join(site.lower().split()) == _SITE and _is_unlimited(match):
        match.notes.append(Message.of("match_note.galaxy_unlimited", length=match.length))
        match.written_length, match.length, match.jacoby = match.length, 0, True


def _is_unlimited(match: Transcript) -> bool:
    """Tell whether a supposed match is unlimited play: its only game ends without winning it."""
    game, *others = match.games
    ending = game.ending
    if match.length not in _LENGTHS or others or any(game.scores or ()) or not ending:
        return False
    points = ending.points or 1
    if ending.ends_match and (ending.points is None or points >= match.length):
        return False
    is_doubled = any(
        isinstance(entry, CubeEntry) and entry.action in (CubeAction.TAKE, CubeAction.BEAVER)
        for entry in game.entries
    )
    # A gammon that counts with the cube unturned shows that there was no Jacoby rule.
    return is_doubled or points == 1
