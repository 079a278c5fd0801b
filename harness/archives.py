"""This module makes a simulated player's match files, like those of someone who plays online."""

from io import BytesIO
from random import Random
from zipfile import ZipFile

from goldpoint.rules.position import Side
from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play.options import NewMatch
from harness.games import Sitting
from harness.leaky import Person


def played_by(services, player, seed):
    """Play a whole game on one screen, in which White is `player` and Black plays well."""
    services.learners.change_settings(PERSONAL, {"coach_white": False, "coach_black": False})
    sitting = Sitting(services, services.matches.start(PERSONAL, NewMatch(mode="two_players")))
    chance, players = Random(seed), {Side.WHITE: player, Side.BLACK: Person(0)}
    while not sitting.game.is_finished:
        now = sitting.roll().game
        if now.roll:
            sitting.move(players[now.turn].play(now, now.roll, chance).moves)
    return sitting


def archive_of(services, player, games):
    """Make a zip of `games` games by `player`, each in a file of its own."""
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for number in range(games):
            game_id = played_by(services, player, number).id
            archive.writestr(f"{number}.mat", services.exports.as_mat(PERSONAL, game_id, True))
    return file.getvalue()
