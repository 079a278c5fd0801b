"""This module graphs the winning chances through a game and through a match."""

from typing import NamedTuple

from goldpoint.coach.grading.grades import Grade
from goldpoint.coach.reviews.match_report import match_chance
from goldpoint.coach.reviews.review import GameReview
from goldpoint.rules.game import Phase
from goldpoint.rules.messages import Message
from goldpoint.rules.position import Side
from goldpoint.rules.record import CubeTurn, Turn
from goldpoint.services.play.choices import Attempt, ChoiceMade, choices
from goldpoint.services.play.seated_game import SeatedGame
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.services.play.viewer import Viewer
from goldpoint.services.review.past_matches import ReportedMatch
from goldpoint.web.review.readers import OWNER, Reader
from goldpoint.words.catalogue import say
from goldpoint.words.plays import shown_play

_JOKER = 0.25
"""A roll that is this much better or worse than the average is marked."""


class Spot(NamedTuple):
    """A `Spot` is a point on the graph, placed in percent from the bottom left."""

    x: float
    y: float
    label: str = ""
    href: str = ""
    kind: str = ""


def chances_graph(
    viewed: ViewedGame, review: GameReview, page: str, reader: Reader = OWNER
) -> tuple[list[Spot], list[Spot]]:
    """Plot the viewer's (or else White's) chances at each choice, and mark mistakes and luck.

    Each spot links to its choice on `page`.
    """
    game, listed, own = viewed.game, choices(viewed), viewed.viewer.near_side
    viewer = reader.as_viewer(viewed.viewer)
    line, marks, number = [], [], 1
    for count, choice in enumerate(listed, 1):
        wins = _chance(game, choice.made, own)
        spot = Spot(100 * count / len(listed), 100 * wins, href=f"{page}#turn-{choice.seq}")
        if choice.decision and choice.decision.is_mistake:
            label = say(_error_label(viewer, choice, choice.decision.verdict.grade, number))
            helped = " helped" if choice.attempt is Attempt.HELPED else ""
            marks.append(spot._replace(label=label, kind=f"error {choice.side}{helped}"))
        if isinstance(choice.made, CubeTurn):
            line.append(spot)
        # A first try has no luck of its own, and the game did not go on from it.
        elif (luck := review.luck.get(choice.seq)) is not None:
            line.append(spot)
            if abs(luck) >= _JOKER:
                label = say(_luck_label(viewer, choice.made, luck, number))
                favoured = choice.side if luck > 0 else choice.side.opponent
                marks.append(spot._replace(label=label, kind=f"luck {favoured}"))
            number += 1
    if not line:
        return [], marks
    return [Spot(0, 50 if game.record.start.phase is Phase.OPENING else line[0].y), *line], marks


def match_graph(
    reported: ReportedMatch, own: Side, reader: Reader
) -> tuple[list[Spot], list[Spot]]:
    """Plot the chance of winning the match after each decision, and mark the blunders."""
    numbers = {game.id: game.number for game in reported.match.games}
    every = [(viewed, each) for viewed, review in reported.reviewed for each in review.decisions]
    ending = _ending(reported, own, reader) if every else []
    line, marks, last = [], [], max(len(every) + len(ending) - 1, 1)
    for count, (viewed, decision) in enumerate(every):
        chance = match_chance(decision) if own is Side.WHITE else 1 - match_chance(decision)
        address = f"{reader.study_address(viewed.game.id)}#turn-{decision.seq}"
        line.append(Spot(100 * count / last, 100 * chance, href=address))
        if decision.verdict.grade is Grade.BLUNDER:
            who, number = reader.mentions(viewed.viewer)[decision.side], numbers[viewed.game.id]
            label = say(Message.of("graph.in_game", who=who, number=number, loss=decision.loss))
            marks.append(line[-1]._replace(label=label, kind=f"error {decision.side}"))
    return line + ending, marks


def _ending(reported: ReportedMatch, own: Side, reader: Reader) -> list[Spot]:
    """Make a spot for the match's result, if it has one."""
    game = reported.reviewed[-1][0].game
    result = game.record.game.result
    if result is None or game.record.game.next_stakes:
        return []
    return [Spot(100, 100 if result.winner is own else 0, href=reader.study_address(game.id))]


def _chance(game: SeatedGame, made: Turn | CubeTurn, side: Side) -> float:
    if isinstance(made, CubeTurn):
        wins, on_roll = game.cube_verdicts[made.seq].values.chances.win, made.game.turn
    else:
        wins, on_roll = game.verdicts[made.seq].chances.win, made.side
    return wins if on_roll is side else 1 - wins


def _error_label(viewer: Viewer, choice: ChoiceMade, grade: Grade, turn: int) -> Message:
    made, who = choice.made, viewer.full_mentions[choice.side]
    whose = _whose(viewer, choice.side)
    if isinstance(made, CubeTurn):
        label = Message(f"graph.{whose}.cube_{grade}", {"who": who, "turn": turn})
    else:
        label = Message(f"graph.{whose}.{grade}", {"who": who, "roll": made.roll, "turn": turn})
    if choice.attempt is Attempt.HELPED:
        return Message.of("graph.helped", label=label)
    if choice.attempt is Attempt.FIRST_TRY:
        return Message.of("graph.first_try", label=label)
    return label


def _luck_label(viewer: Viewer, made: Turn, luck: float, turn: int) -> Message:
    who, play = viewer.full_mentions[made.side], shown_play(made.play.steps)
    whose, kind = _whose(viewer, made.side), "lucky" if luck > 0 else "unlucky"
    arguments = {"who": who, "roll": made.roll, "turn": turn, "play": play}
    return Message(f"graph.{whose}.{kind}", arguments)


def _whose(viewer: Viewer, side: Side) -> str:
    """Choose the table of the catalogue that labels a side's marks."""
    return "yours" if side is viewer.side else "theirs"
