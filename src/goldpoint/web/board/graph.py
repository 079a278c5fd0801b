"""This module makes a turn into a graph for the browser, with a refusal for every wrong move."""

import threading
from collections.abc import Iterator
from itertools import accumulate

from cachetools import LRUCache, cached

from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Stage, turn_graph
from goldpoint.rules.position import BAR, OFF, Position
from goldpoint.rules.refusals import Cause, Refusal, obstacles, refuse_move, refuse_pick
from goldpoint.web.board import wire
from goldpoint.words.language import language
from goldpoint.words.refusals import no_move_sentence, refusal_template

_WITHOUT_DICE = Refusal(Cause.NO_DICE_LEFT), Refusal(Cause.NO_SUCH_DIE)


# A turn is sent again with each verdict or hint that comes while it lasts.
@cached(LRUCache(8), key=lambda *turn: (language(), *turn), condition=threading.Condition())
def graph_view(position: Position, roll: Roll) -> wire.TurnGraph:
    """Make the graph of a turn. The result is cached and shared, so it must not be changed."""
    builder = _Builder(position, roll)
    nodes = [builder.node(number, stage) for number, stage in enumerate(builder.stages)]
    return wire.TurnGraph(nodes=nodes, refusals=[_view(refusal) for refusal in builder.refusals])


def common_refusals() -> wire.CommonRefusals:
    return wire.CommonRefusals(
        **{name: _view(Refusal(Cause(name))) for name in wire.CommonRefusals.model_fields}
    )


@cached(LRUCache(4096), key=lambda refusal: (language(), refusal), lock=threading.Lock())
def _view(refusal: Refusal) -> wire.Refusal:
    marks = refusal.points + (refusal.other_die.points if refusal.other_die else ())
    return wire.Refusal(text=refusal_template(refusal), marks=list(dict.fromkeys(marks)))


class _Builder:
    def __init__(self, position: Position, roll: Roll) -> None:
        graph = turn_graph(position, roll)
        numbers = {stage: number for number, stage in enumerate(graph)}
        self.stages = list(graph)
        self.refusals: dict[Refusal, int] = {}
        self._edges = [
            [wire.Edge(*step, numbers[after]) for step, after in steps] for steps in graph.values()
        ]

    def node(self, number: int, stage: Stage) -> wire.TurnNode:
        edges, own = self._edges[number], stage.position.own
        if not stage.dice:
            return self._last_node(stage)
        movable = {edge.origin for edge in edges}
        stuck = {
            origin: self._index(refusal)
            for origin in range(1, BAR + 1)
            if own[origin] and origin not in movable and (refusal := refuse_pick(stage, origin))
        }
        # A checker that cannot move at all may still be aimed at the sum of the dice.
        hemmed_in = {
            origin
            for origin in stuck
            if len(stage.dice) > 1
            and (refusal := refuse_move(stage, origin, max(origin - sum(stage.dice[:2]), OFF)))
            and refusal.cause is Cause.STOPS_BLOCKED
        }
        distances = {stage.dice[-1], *accumulate(stage.dice)}
        usual = max(stuck.values(), key=list(stuck.values()).count, default=0)
        is_halted = not edges and not stage.position.is_over
        return wire.TurnNode(
            position=format_position_id(stage.position),
            dice=list(stage.dice),
            edges=edges,
            stuck={origin: index for origin, index in stuck.items() if index != usual},
            any_stuck=usual,
            drops={
                origin: drops
                for origin in movable | hemmed_in
                if (drops := self._drops(number, origin, distances))
            },
            any_drop=self._index(Refusal(Cause.NO_SUCH_DIE, stage.dice)),
            halt=_halt(stage) if is_halted else None,
        )

    def _last_node(self, stage: Stage) -> wire.TurnNode:
        """Make a node with no dice left, as most are. Every checker is stuck for that reason."""
        spent, any_drop = map(self._index, _WITHOUT_DICE)
        position = format_position_id(stage.position)
        return wire.TurnNode(position, [], [], {}, spent, {}, any_drop, None)

    def _drops(self, number: int, origin: int, distances: set[int]) -> dict[int, int]:
        """Find the refusals for dropping a checker in the tray, or any of `distances` away."""
        targets = {origin - distance for distance in distances if distance < origin} | {OFF}
        return {
            target: self._index(refusal)
            for target in targets.difference(self._reachable(number, origin))
            if (refusal := refuse_move(self.stages[number], origin, target))
        }

    def _reachable(self, number: int, origin: int) -> Iterator[int]:
        for edge in self._edges[number]:
            if edge.origin == origin:
                yield edge.target
                yield from self._reachable(edge.to, edge.target)

    def _index(self, refusal: Refusal) -> int:
        return self.refusals.setdefault(refusal, len(self.refusals))


def _halt(stage: Stage) -> wire.Refusal:
    return wire.Refusal(text=no_move_sentence(stage), marks=list(obstacles(stage)))
