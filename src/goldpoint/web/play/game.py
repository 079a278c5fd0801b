"""A game as its page shows it."""

from goldpoint.coach.plan import plan
from goldpoint.coach.wording.plans import plan_line
from goldpoint.course.practice import practice
from goldpoint.formats.ids.gnubg import format_position_id
from goldpoint.rules.actions import Opened
from goldpoint.rules.game import Phase
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import Side
from goldpoint.rules.record import Turn
from goldpoint.rules.stakes import Cube
from goldpoint.services.people.settings import Settings
from goldpoint.services.play.routine import is_closed_out, routines
from goldpoint.services.play.table import Table
from goldpoint.web.board.graph import common_refusals, graph_view
from goldpoint.web.board.pictures import board, picture
from goldpoint.web.board.wire import Score
from goldpoint.web.play import wire
from goldpoint.web.play.cube import cube_view
from goldpoint.web.play.outcome import outcome_view
from goldpoint.words.phrases import capitalised
from goldpoint.words.refusals import no_move_sentence


def game_page(table: Table, settings: Settings) -> wire.GamePage:
    return wire.GamePage(game=game_view(table), settings=settings, refusals=common_refusals())


def game_view(table: Table, since: int = 0) -> wire.GameView:
    """`since` is a `seq` that the page has reached."""
    news = [turn for turn in table.record.turns if turn.seq >= since]
    game, computer, name = table.record.game, table.options.computer, table.options.practice
    return wire.GameView(
        id=table.id,
        seq=table.record.seq,
        computer=computer,
        phase=Phase.OVER if table.is_finished else game.phase,
        turn=game.turn,
        board=board(game.position, game.turn),
        position=format_position_id(game.position),
        dice=list(game.roll.dice) if game.roll else [],
        opening=_opening(table),
        graph=graph_view(game.position, game.roll)
        if game.roll and game.turn is not computer and not table.is_finished
        else None,
        cube=cube_view(table),
        plan=_plan(table),
        routines=routines(game),
        own_dice=table.options.own_dice,
        is_goal_settled=bool(name and practice(name).outcome(table.record)),
        is_imported=table.options.imported is not None,
        is_retry=table.record.taken_back is not None,
        turns=[_played(table, turn) for turn in news],
        turns_omitted=len(table.record.turns) - len(news),
        score=Score(white=game.score(Side.WHITE), black=game.score(Side.BLACK)),
        outcome=outcome_view(table, game.result) if game.result else None,
    )


def _plan(table: Table) -> wire.Plan | None:
    game = table.record.game
    if not game.roll or not (found := plan(game.position)):
        return None
    section, name, text = plan_line(found, table.voice(game.turn))
    return wire.Plan(section=section, name=name, text=text)


def _opening(table: Table) -> wire.Opening | None:
    throws = [throw for throw in table.record.throws if isinstance(throw, Opened)]
    if not throws:
        return None
    return wire.Opening(white=throws[-1].white, black=throws[-1].black, ties=len(throws) - 1)


def _played(table: Table, turn: Turn) -> wire.PlayedTurn:
    name, viewer = turn.side.title(), table.viewer(turn.side)
    if turn.play.steps:
        numbers = "" if viewer is turn.side else f" (in {name}'s numbers)"
        who = capitalised(table.voice(turn.side).mover)
        caption = f"{who} rolled {turn.roll} and played {format_play(turn.play.steps)}{numbers}."
    else:
        caption = no_move_sentence(
            Stage(turn.position, turn.roll.dice), name, viewer is not turn.side
        )
    drawn = picture(turn.position, turn.roll, turn.play, turn.side, viewer, caption)
    # The turn's stakes are the mover's, and turning them the same way again undoes that.
    cube = turn.stakes.seen_by(turn.side).cube or Cube()
    return wire.PlayedTurn(
        **dict(drawn),
        seq=turn.seq,
        was_closed_out=is_closed_out(turn.position),
        cube_value=cube.value,
        cube_owner=cube.owner,
    )
