"""This module describes a game for its page."""

from dataclasses import dataclass, field
from itertools import takewhile

from goldpoint.coach.plans import evident_plan
from goldpoint.coach.wording.plans import worded_plan
from goldpoint.course.practice import practice
from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.actions import Opened
from goldpoint.rules.game import Phase
from goldpoint.rules.position import Side
from goldpoint.rules.record import Record
from goldpoint.services.play.choices import ChoiceMade, choices
from goldpoint.services.play.viewed_game import ViewedGame
from goldpoint.web.board.graph import common_refusals, graph_view
from goldpoint.web.board.moves import Row, move_rows, row_html
from goldpoint.web.board.pictures import board
from goldpoint.web.board.wire import Score
from goldpoint.web.play import wire
from goldpoint.web.play.cube import cube_view
from goldpoint.web.play.friends import friends_view
from goldpoint.web.play.outcome import outcome_view
from goldpoint.web.play.past import other_choices, played_turn
from goldpoint.words.catalogue import say
from goldpoint.words.conventions import capitalised
from goldpoint.words.phrases import side_name


def game_page(viewed: ViewedGame) -> wire.GamePage:
    game = GameViews().next_view(viewed)
    return wire.GamePage(game=game, settings=viewed.settings, refusals=common_refusals())


@dataclass
class GameViews:
    """`GameViews` makes one page's successive views, leaving out turns and rows already sent."""

    seq: int = 0
    """The page has the log up to this `seq`."""
    rows: list[Row] = field(default_factory=list)

    def next_view(self, viewed: ViewedGame) -> wire.GameView:
        listed = choices(viewed)
        rows = move_rows(viewed.game.record, listed)
        pairs = zip(rows, self.rows, strict=False)
        unchanged = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        view = _view(viewed, listed, self.seq, rows[unchanged:], unchanged)
        self.seq, self.rows = viewed.game.record.seq, rows
        return view


def _view(
    viewed: ViewedGame, listed: list[ChoiceMade], since: int, new_rows: list[Row], rows_omitted: int
) -> wire.GameView:
    game, viewer, record = viewed.game, viewed.viewer, viewed.game.record
    now, paused, name = record.game, viewed.paused_turn, game.options.practice
    news = [turn for turn in record.turns if turn.seq >= since]
    goal = practice(name).outcome(record) if name else None
    may_move = viewer.holds(now.turn) and not game.is_finished
    return wire.GameView(
        id=game.id,
        seq=record.seq,
        revision=game.revision,
        viewer=viewer.side,
        seats=wire.SeatViews(white=_seat(viewed, Side.WHITE), black=_seat(viewed, Side.BLACK)),
        friends=friends_view(viewed),
        has_friend_left=game.has_friend_left,
        may_consult=viewed.may_consult,
        awaits_server=viewed.awaits_computer,
        verdicts_due=viewed.verdicts_due,
        paused_for=paused.side if paused else None,
        phase=Phase.OVER if game.is_finished else now.phase,
        turn=now.turn,
        board=board(now.position, now.turn),
        position=format_position_id(now.position),
        dice=list(now.roll.dice) if now.roll else [],
        opening=_opening(record),
        graph=graph_view(now.position, now.roll) if now.roll and may_move else None,
        cube=cube_view(record),
        plan=_plan(viewed),
        routines=viewed.routines,
        own_dice=game.options.own_dice,
        is_goal_settled=goal is not None,
        is_past_goal=goal is not None and goal.is_past(record),
        is_imported=game.is_imported,
        is_retry=record.taken_back is not None,
        turns=[played_turn(viewer, turn) for turn in news],
        turns_omitted=len(record.turns) - len(news),
        other_choices=other_choices(viewer, listed, {turn.seq for turn in record.turns}),
        awaits_review=game.is_finished and not game.is_fully_judged,
        score_before=Score(white=now.stakes.white_score, black=now.stakes.black_score),
        score=Score(white=now.score(Side.WHITE), black=now.score(Side.BLACK)),
        outcome=outcome_view(viewed, now.result) if now.result else None,
        rows=list(map(row_html, new_rows)),
        rows_omitted=rows_omitted,
    )


def _seat(viewed: ViewedGame, side: Side) -> wire.SeatView:
    viewer = viewed.viewer
    is_friends = viewed.game.agreement is not None and side is not viewer.side
    return wire.SeatView(
        name=viewer.short_name(side) if is_friends else capitalised(say(side_name(side))),
        is_yours=viewer.holds(side),
        coach_switch=viewer.coach_switch(side),
        is_named=is_friends and viewer.short_mention(side) != side_name(side, viewer.side),
    )


def _plan(viewed: ViewedGame) -> wire.Plan | None:
    now = viewed.game.record.game
    if viewed.is_brief or not (now.roll and viewed.may_consult and viewed.viewer.holds(now.turn)):
        return None
    plan = evident_plan(now.position, now.movers_stakes)
    return wire.Plan(**worded_plan(plan, viewed.viewer.voice(now.turn))._asdict()) if plan else None


def _opening(record: Record) -> wire.Opening | None:
    throws: list[Opened] = []
    for action in record.actions:
        if not isinstance(action, Opened):
            break
        throws.append(action)
    if not throws:
        return None
    return wire.Opening(white=throws[-1].white, black=throws[-1].black, ties=len(throws) - 1)
