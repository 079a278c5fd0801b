import pytest
from hypothesis import given

from goldpoint.formats.ids.gnubg import format_position_id, parse_position_id
from goldpoint.rules.dice import Roll
from goldpoint.rules.plays import Stage, Step, legal_plays, turn_graph
from goldpoint.rules.position import BAR, CHECKERS, OFF, POINTS, START, opposite, pips
from harness.boards import board, examples, positions, rolls, stage, vectors


@pytest.mark.parametrize("kind", sorted({line["kind"] for line in vectors("plays")}))
def test_legal_plays_match_the_vectors(kind):
    for line in vectors("plays"):
        if line["kind"] == kind:
            plays = legal_plays(parse_position_id(line["position"]), Roll.parse(line["roll"]))
            found = [format_position_id(play.result) for play in plays]
            assert sorted(found) == sorted(line["plays"]), line


@examples(200)
@given(positions, rolls)
def test_no_play_makes_or_loses_a_checker(position, roll):
    for steps, (own, other) in legal_plays(position, roll):
        assert sum(own) == sum(other) == CHECKERS
        assert min(own + other) == 0
        assert not any(own[point] and other[opposite(point)] for point in POINTS)
        assert other[BAR] - position.other[BAR] == sum(step.hit for step in steps)
        assert pips(position.own) - pips(own) == sum(step.origin - step.target for step in steps)


@examples(200)
@given(positions, rolls)
def test_the_turn_graph_ends_in_exactly_the_legal_plays(position, roll):
    graph = turn_graph(position, roll)
    leaves = {node.position for node, edges in graph.items() if not edges}
    assert next(iter(graph)) == Stage(position, roll.dice)
    assert leaves == ({play.result for play in legal_plays(position, roll)} or {position})


@examples(200)
@given(positions, rolls)
def test_every_edge_leads_on_to_a_legal_play(position, roll):
    graph = turn_graph(position, roll)
    results = {play.result for play in legal_plays(position, roll)}
    completable = {node for node, edges in graph.items() if not edges and node.position in results}
    for node in sorted(graph, key=lambda node: len(node.dice)):
        assert all(following in completable for _, following in graph[node])
        if graph[node]:
            completable.add(node)


@examples(200)
@given(positions, rolls)
def test_every_finished_turn_has_used_as_many_dice_as_any_other(position, roll):
    unfinished_games = [
        node
        for node, edges in turn_graph(position, roll).items()
        if not edges and not node.position.is_over
    ]
    assert len({node.dice for node in unfinished_games}) <= 1


@examples(200)
@given(positions, rolls)
def test_taking_a_step_back_restores_the_board_and_any_blot(position, roll):
    for node, edges in turn_graph(position, roll).items():
        for step, following in edges:
            own, other = map(list, following.position)
            own[step.target] -= 1
            own[step.origin] += 1
            if step.hit:
                other[BAR] -= 1
                other[opposite(step.target)] += 1
            assert (tuple(own), tuple(other)) == node.position
            assert sorted((*following.dice, step.die)) == sorted(node.dice)


def test_undoing_a_hit_on_the_way_leaves_the_quiet_route_open():
    position = board("13 6x2", "10 1x2")
    graph = turn_graph(position, Roll(3, 1))
    first = stage(position, "31")
    after_hit = dict(graph[first])[Step(13, 10, 3, True)]
    around = dict(graph[dict(graph[first])[Step(13, 12, 1, False)]])[Step(12, 9, 3, False)]
    assert after_hit.position == board("10 6x2", "bar 1x2")
    assert around.position == board("9 6x2", "10 1x2")


def test_a_step_that_would_waste_the_other_die_is_not_offered():
    assert stage(board("13 8", "7x2 2x2"), "61").steps() == [Step(13, 12, 1, False)]


def test_the_last_checker_may_hit_on_its_way_off_or_not():
    plays = legal_plays(board("3", "2 20x2"), Roll(6, 1))
    assert sorted(play.result.other[BAR] for play in plays) == [0, 1]
    assert all(play.result.own[OFF] == CHECKERS for play in plays)


def test_opening_plays_come_in_a_fixed_order_from_the_back():
    assert legal_plays(START, Roll(6, 5))[0].steps == (
        Step(24, 18, 6, False),
        Step(18, 13, 5, False),
    )
