"""The analysis board: a position as its form holds it, and the advice on it."""

from urllib.parse import urlencode

from goldpoint.coach.wording.cube import choice_name
from goldpoint.coach.wording.voice import Voice
from goldpoint.formats.ids.gnubg import format_id
from goldpoint.formats.ids.xgid import format_xgid
from goldpoint.rules.dice import Roll
from goldpoint.rules.game import Game, Phase, game_over
from goldpoint.rules.notation import format_play
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import Position, Side
from goldpoint.rules.stakes import LONGEST_MATCH, Cube, Stakes
from goldpoint.services.analysis.study import PositionStudy
from goldpoint.web.analysis import wire
from goldpoint.web.board.pictures import board, picture
from goldpoint.web.http.rendering import render
from goldpoint.words.refusals import no_move_sentence

VOICE = Voice("White", "Black")


def set_up_of(game: Game) -> wire.SetUp:
    """The form for a game that has White on roll."""
    stakes, roll = game.stakes, game.roll
    # Only the points still needed matter, so a longer match is shown as its last 25.
    skipped = max(stakes.length - LONGEST_MATCH, 0)
    return wire.SetUp(
        board=board(game.position, Side.WHITE),
        roll=f"{roll.high}{roll.low}" if roll else "",
        cube=stakes.cube.value if stakes.cube else 0,
        owner=stakes.cube.owner if stakes.cube else None,
        length=stakes.length - skipped,
        white_score=stakes.white_score - skipped,
        black_score=stakes.black_score - skipped,
        crawford=stakes.crawford,
        jacoby=stakes.jacoby,
    )


def game_of(set_up: wire.SetUp) -> Game:
    """The form's game, less what does not apply. Raises an `InputError` if it could not arise."""
    own, other = (dict(enumerate(side[1:], 1)) for side in (set_up.board.white, set_up.board.black))
    position = Position.of(own, other)
    if position.is_over:
        raise game_over()
    value, length = set_up.cube or min(set_up.length, 1), set_up.length
    scores = (set_up.white_score, set_up.black_score) if length else (0, 0)
    owner = (set_up.owner or Side.WHITE) if value > 1 else None
    stakes = Stakes(
        Cube(2 ** (value.bit_length() - 1), owner) if value else None,
        length,
        *scores,
        crawford=set_up.crawford and value == 1 and scores.count(length - 1) == 1,
        jacoby=set_up.jacoby and bool(value) and not length,
    )
    roll = Roll.parse(set_up.roll) if set_up.roll else None
    return Game(position, Side.WHITE, Phase.MOVE if roll else Phase.ROLL, roll, stakes)


def study_view(found: PositionStudy) -> wire.Study:
    game, analysis = found.game, found.analysis
    ranking, pictures, cube, note = [], {}, None, "Choose dice to see the best plays."
    if analysis:
        stage = Stage(game.position, analysis.roll.dice)
        note = "" if analysis.best.steps else no_move_sentence(stage, "White")
        for verdict, said in found.plays:
            name = format_play(verdict.play.steps)
            ranking.append((name, verdict, analysis.equity(verdict), said))
            pictures[name] = picture(
                game.position, analysis.roll, verdict.play, Side.WHITE, Side.WHITE, name
            )
    elif found.cube:
        advised, why = found.cube
        cube = advised.values, choice_name(advised, advised.best), why
    return wire.Study(
        position=format_id(game),
        xgid=format_xgid(game),
        html=render(
            "analysis/advice.html", ranking=ranking, cube=cube, note=note, twin_address=_address
        ),
        pictures=pictures,
    )


def _address(twin: Game, roll: Roll | None = None) -> str:
    """That of a what-if's board, here."""
    query = {"position": format_id(twin), "roll": str(roll or "")}
    return f"/analysis?{urlencode(query)}"
