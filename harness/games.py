"""This module gives tests a short way to act on a stored game, through the use cases."""

from goldpoint.services.people.learners import PERSONAL
from goldpoint.services.play import commands
from goldpoint.services.play.news import News
from harness.loop import awaited


class Sitting:
    """A `Sitting` is a learner at one game. Commands go to the present `seq` by default."""

    def __init__(self, services, game_id, learner=PERSONAL):
        self.services, self.id, self.learner = services, game_id, learner

    @property
    def viewed(self):
        return self.services.games.log.view(self.learner, self.id)

    @property
    def game(self):
        return self.viewed.game

    @property
    def record(self):
        return self.game.record

    def send(self, kind, seq=None, **fields):
        command = kind(seq=self.record.seq if seq is None else seq, **fields)
        return self._act(command)

    def _act(self, command):
        awaited(self.services.games.act(self.learner, self.id, command))
        return self.record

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
        return self._act(command)

    def resign(self, level=None):
        return self.send(commands.Resign, level=level)

    def hint(self):
        return awaited(self.services.coaching.advice(self.learner, self.id, self.record.seq))

    def verdict(self, seq):
        """Get what the coach says of the choice at `seq`, whether or not it is coached."""
        return awaited(self.services.coaching.verdict(self.viewed, seq))

    def settled(self):
        """Wait until the computer has acted or has found the game paused, and return the game."""
        return self.news(judged=10**6)[-1].viewed

    def news(self, judged=-1):
        """List the news that a page is given until nothing more is due."""

        async def heard():
            events = await self.services.streams.open(self.learner, self.id, judged, is_brief=True)
            return [event async for event in events if isinstance(event, News)]

        return awaited(heard())

    def let_computer_play(self):
        """Let the computer take its step, playing on past any pause, and return the record."""
        if self.settled().paused_turn:
            self.play_on()
        return self.settled().game.record
