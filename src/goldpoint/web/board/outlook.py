"""This module makes the bars of "What happens next", and the example games for its two boards."""

from typing import Literal, NamedTuple

from goldpoint.coach.outlook import Example
from goldpoint.coach.outlook.differences import GAMES, TURNS, Difference
from goldpoint.coach.outlook.events import EVENTS
from goldpoint.coach.outlook.lines import Line, Move
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.messages import Message
from goldpoint.rules.plays import Play
from goldpoint.rules.position import Side
from goldpoint.services.analysis.outlooks import PlayedOut
from goldpoint.web.board.pictures import picture, still_picture
from goldpoint.web.board.wire import ExampleGame, Moment, Picture
from goldpoint.words.catalogue import say
from goldpoint.words.phrases import side_name

Column = Literal["better", "worse"]


class BarPair(NamedTuple):
    label: str
    note: str
    """There is a note if the side that chooses would want the shorter bar."""
    difference: Difference
    game: ExampleGame


class OutlookView(NamedTuple):
    plays: tuple[Play, Play]
    headings: tuple[str, str]
    rows: list[BarPair]
    typical: ExampleGame
    games: int
    """This many games were played out after each play."""


def outlook_view(
    found: PlayedOut, mover: Side, you: Side | None, played: Column | None
) -> OutlookView:
    """Make the view of two plays by `mover`, for a reader whose side is `you`.

    `played` says which of the two was made, if either was.
    """
    teller = _Teller(found, mover, you)
    rows = [teller.row(*each) for each in found.outlook.differences]
    typical = teller.game(found.outlook.typical, Message.of("outlook.typical"), ("", ""))
    headings = (
        teller.words(
            Message.of("outlook.better_played")
            if played == "better"
            else Message.of("outlook.better")
        ),
        teller.words(
            Message.of("outlook.worse_played") if played == "worse" else Message.of("outlook.worse")
        ),
    )
    return OutlookView(found.plays, headings, rows, typical, GAMES)


class _Teller(NamedTuple):
    found: PlayedOut
    mover: Side
    you: Side | None

    def words(self, message: Message) -> str:
        """Word a message about the side that chooses the play."""
        return say(message, Voice.of(self.mover, self.you).names)

    def row(self, difference: Difference, example: Example) -> BarPair:
        side = self.mover if difference.is_movers else self.mover.opponent
        voice = Voice.of(side, self.you)
        label = say(Message(f"four_turns.{difference.event}.label"), voice.names)
        present, absent = say(Message.of("outlook.happened")), say(Message.of("outlook.not_here"))
        follows_better = difference.after_better > difference.after_worse
        endings = (present, absent) if follows_better else (absent, present)
        title = Message.of("outlook.picked", event=label)
        is_welcome = EVENTS[difference.event].is_good == difference.is_movers
        note = "" if is_welcome else self.words(Message.of("outlook.less_is_better"))
        return BarPair(label, note, difference, self.game(example, title, endings))

    def game(self, example: Example, title: Message, endings: tuple[str, str]) -> ExampleGame:
        """Draw an example game: the choice, each later turn, and last boards with `endings`."""
        position, roll, plays, _ = self.found
        lines = [
            (Move(position, roll, play), *line) for play, line in zip(plays, example, strict=True)
        ]
        longest = max(lines, key=len)
        moments = [
            Moment(
                heading=say(self._heading(number, move)),
                pictures=[self._picture(line, number) for line in lines],
            )
            for number, move in enumerate(longest)
        ]
        last = Moment(
            heading=say(Message.of("outlook.end")),
            pictures=list(map(self._last_board, lines, endings)),
        )
        return ExampleGame(title=say(title), moments=[*moments, last])

    def _heading(self, number: int, move: Move) -> Message:
        side, turn, roll = self._side_at(number), (number + 1) // 2, move.roll
        if not number:
            return Message.of("outlook.choice", roll=roll)
        if side is self.you:
            return Message.of("outlook.your_turn", turn=turn, turns=TURNS, roll=roll)
        return Message.of(
            "outlook.named_turn", turn=turn, turns=TURNS, roll=roll, name=side_name(side)
        )

    def _picture(self, line: Line, number: int) -> Picture:
        if number >= len(line):
            return self._last_board(line, say(Message.of("outlook.game_over")))
        position, roll, play = line[number]
        return picture(position, roll, play, self._side_at(number), self._viewer, _note(play))

    def _last_board(self, line: Line, caption: str) -> Picture:
        side = self._side_at(len(line) - 1)
        return still_picture(line[-1].play.result, None, side, self._viewer, caption)

    def _side_at(self, number: int) -> Side:
        return self.mover.opponent if number % 2 else self.mover

    @property
    def _viewer(self) -> Side:
        return self.you or self.mover


def _note(play: Play) -> str:
    """Caption a board if its play ends the game, hits, or moves nothing."""
    if play.result.is_over:
        return say(Message.of("outlook.game_over"))
    if any(step.hit for step in play.steps):
        return say(Message.of("outlook.hit"))
    return "" if play.steps else say(Message.of("outlook.no_move"))
