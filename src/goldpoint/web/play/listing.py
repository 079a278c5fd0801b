"""A game's choices in two parts, so that a long game costs no more to send than a short one.

The recent part is in every view. The older part seldom changes, so it has a tag, and is left out
for a page that names that tag.
"""

from typing import NamedTuple

from goldpoint.rules.position import Side
from goldpoint.services.play.choices import Choice, choices
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.web.board.moves import move_list
from goldpoint.web.play import wire
from goldpoint.web.play.past import other_choices

_LEAST_RECENT = 4
"""Turns, which may yet be taken back or get their marks."""
_OLDER_AT_ONCE = 8
"""So many turns join the older part together, since it is then sent again."""


class Listing(NamedTuple):
    older: wire.OlderChoices | None
    moves: str
    other_choices: list[wire.PastChoice]


def listing(viewed: ViewedGame, known_tag: str) -> Listing:
    first_recent = _first_recent(viewed)
    tag, older = _tag(viewed, first_recent), None
    if tag != known_tag:
        listed = [choice for choice in choices(viewed) if choice.seq < first_recent]
        moves, others = _drawn(viewed, listed) if listed else ("", [])
        older = wire.OlderChoices(tag=tag, moves=moves, other_choices=others)
    return Listing(older, *_drawn(viewed, choices(viewed, first_recent)))


def _first_recent(viewed: ViewedGame) -> int:
    """The `seq` of a play of White's, which begins a row; or 0 if nothing counts as older."""
    turns = viewed.game.record.turns
    older = (len(turns) - _LEAST_RECENT) // _OLDER_AT_ONCE * _OLDER_AT_ONCE
    # A review marks the whole of a finished game.
    if older <= 0 or viewed.game.is_finished:
        return 0
    return next((turn.scored.seq for turn in turns[older:] if turn.side is Side.WHITE), 0)


def _tag(viewed: ViewedGame, first_recent: int) -> str:
    """It changes with anything that could change how the older choices are drawn."""
    game = viewed.game
    depths = [each.depth for seq, each in game.verdicts.items() if seq < first_recent]
    depths += [each.values.depth for seq, each in game.cube_verdicts.items() if seq < first_recent]
    shown = "".join(side for side in Side if viewed.shows_grades(side))
    # A verdict is never removed, and only a deeper one replaces it.
    return f"{first_recent}-{len(depths)}-{sum(depths)}-{shown}"


def _drawn(viewed: ViewedGame, listed: list[Choice]) -> tuple[str, list[wire.PastChoice]]:
    record = viewed.game.record
    turns = {turn.seq for turn in record.turns}
    return move_list(record, listed), other_choices(viewed.viewer, listed, turns)
