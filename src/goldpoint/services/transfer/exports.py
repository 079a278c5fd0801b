"""Games going out, as `.mat`."""

from dataclasses import dataclass

from goldpoint.formats.matches.mat_writer import format_mat
from goldpoint.services.play.table import Options, own_game
from goldpoint.store import games as store
from goldpoint.store.database import Database


@dataclass(frozen=True)
class Exports:
    database: Database

    def as_mat(self, learner: str, game_id: str, is_whole_match: bool) -> str:
        """Raises `InvalidError` unless every game began from the normal start."""
        with self.database.reading() as connection:
            game = own_game(connection, learner, game_id)
            ids = store.ids_in_match(connection, game.match_id) if is_whole_match else [game_id]
            found = filter(None, (store.find_game(connection, learner, each) for each in ids))
            records = [each.record for each in found]
        options = Options(**game.options)
        players = options.imported or (
            ("You", "Goldpoint") if options.computer else ("White", "Black")
        )
        return format_mat(players, [record for record in records if record.actions] or records)
