"""This module exports games as `.mat` files."""

from dataclasses import dataclass

from goldpoint.formats.matches.mat_writer import format_mat
from goldpoint.rules.position import Side
from goldpoint.services.people.days import own_time, own_zone
from goldpoint.services.play.reading import read_game, readable_games
from goldpoint.services.play.viewer import Viewer
from goldpoint.store.database import Database
from goldpoint.store.play import games as store
from goldpoint.store.play.seats import Seats
from goldpoint.store.transfer import imported
from goldpoint.words.language import english, speaking


@dataclass(frozen=True)
class Exports:
    database: Database

    def as_mat(self, learner: str, game_id: str, is_whole_match: bool) -> str:
        """Write a game, or its whole match, as the text of a `.mat` file."""
        with self.database.reading() as connection:
            match = read_game(connection, learner, game_id).match
            ids = store.ids_in_match(connection, match.id) if is_whole_match else [game_id]
            found = readable_games(connection, learner, ids)
            records = [each.record for each in found]
            started, zone = imported.started_at(connection, ids[0]), own_zone(connection, learner)
        is_imported = match.fingerprint is not None
        played_on = own_time(started, zone, is_imported).date() if started else None
        played = [record for record in records if record.actions] or records
        return format_mat(player_names(learner, match.seats), played, played_on)


def player_names(learner: str, seats: Seats) -> tuple[str, str]:
    """Name White and Black for a file, in the same way whatever the learner's language."""
    viewer = Viewer(learner, seats)
    with speaking(english()):
        return _name(viewer, Side.WHITE), _name(viewer, Side.BLACK)


def _name(viewer: Viewer, side: Side) -> str:
    seat = viewer.seats[side]
    if seat.name:
        return seat.name
    return "Goldpoint" if seat.level else viewer.plain_names[side]
