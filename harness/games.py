"""A short way to act on a stored game, through the use cases."""

from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play import commands


class Sitting:
    """A learner at one game. A command goes to the present `seq` unless another is given."""

    def __init__(self, services, game_id, learner=PERSONAL):
        self.services, self.id, self.learner = services, game_id, learner

    @property
    def viewed(self):
        """Reading it this way sets nothing going."""
        return self.services.games.log.view(self.learner, self.id)

    @property
    def game(self):
        return self.viewed.game

    @property
    def record(self):
        return self.game.record

    def send(self, kind, seq=None, **fields):
        command = kind(seq=self.record.seq if seq is None else seq, **fields)
        return self.services.games.act(self.learner, self.id, command).game.record

    def roll(self, dice=None, seq=None):
        return self.send(commands.RollDice, seq, dice=dice)

    def move(self, moves, seq=None):
        return self.send(commands.MakePlay, seq, moves=list(moves))

    def routine(self):
        return self.send(commands.PlayRoutine)

    def retry(self):
        return self.send(commands.TryAgain)

    def play_on(self):
        return self.send(commands.PlayOn)

    def cube(self, action, seq=None):
        command = commands.UseCube(kind=action.value, seq=self.record.seq if seq is None else seq)
        return self.services.games.act(self.learner, self.id, command).game.record

    def resign(self, level=None):
        return self.send(commands.Resign, level=level)

    def hint(self):
        return self.services.coaching.advice(self.learner, self.id, self.record.seq)

    def verdict(self, seq):
        """What the coach says of the choice at `seq`, coached or not."""
        return self.services.coaching.verdict(self.viewed, seq)

    def settled(self):
        """The game once the computer has acted, or has found it paused."""
        games = self.services.games
        return games.news(games.open(self.learner, self.id), judged=10**6).viewed

    def let_computer_play(self):
        """The log after the computer's step, whatever error it might have waited on."""
        if self.settled().paused_turn:
            self.play_on()
        return self.settled().game.record
