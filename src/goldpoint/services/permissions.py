"""This module is the one policy on who may see or change a match.

Data has an owner, a view has a viewer, and a command has an actor. A learner's other data, such as
their cards and answers, is stored under their id, and every query of it names that owner.
"""

from enum import Enum, auto

from sqlalchemy import Connection

from goldpoint.rules.position import Side
from goldpoint.store.play import parties as store
from goldpoint.store.play.parties import Parties
from goldpoint.store.play.seats import Seats


class Right(Enum):
    OWN = auto()
    """A learner who has a match among their own may play, review, export, share and delete it."""
    VIEW = auto()
    """A viewer may see the match's games as they are played."""


def permits(learner: str, right: Right, parties: Parties | None) -> bool:
    """Say whether a learner has a right to a match. Nobody has any to one that does not exist."""
    if parties is None:
        return False
    if learner == parties.starter or any(may_act(learner, parties.seats, side) for side in Side):
        return True
    return right is Right.VIEW and bool(parties.agreement and parties.agreement.may_be_watched)


def may_act(actor: str, seats: Seats, side: Side) -> bool:
    """Say whether a learner may give commands for one side of a match."""
    return seats[side].learner == actor


def unnamed_to_guests(parties: Parties, is_imported: bool) -> frozenset[Side]:
    """Find the sides whose names are kept from those who read a match by its link.

    Either friend may have made the link, so each is named only while they allow watchers. A friend
    in a match that came from a backup has no way to allow them.
    """
    if agreement := parties.agreement:
        return frozenset(side for side in Side if not agreement.allows_watchers(side))
    if is_imported:
        return frozenset()
    return frozenset(side for side in Side if parties.seats[side].is_only_a_name)


def own_match_of(connection: Connection, learner: str, game_id: str) -> str | None:
    """Find the id of a game's match, however damaged either is, if the learner owns it."""
    parties = store.of_game(connection, game_id)
    return parties.match_id if parties and permits(learner, Right.OWN, parties) else None
