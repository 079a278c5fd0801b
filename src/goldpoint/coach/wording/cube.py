"""Why a double, a take or a pass is right. `Voice.mover` is the side that may double."""

from goldpoint.coach.cube import CubeVerdict, ProperAction
from goldpoint.coach.shots import danger
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.position import Side, pips
from goldpoint.words.phrases import capitalised, quantity

_USUAL_TAKE_POINT = 25
_MANY_GAMMONS = 8
_REAL_THREAT = 11
_CLEAR_LEAD = 0.06
_ABOUT_EVEN = 0.035
_NAMES = {
    CubeAction.DOUBLE: "Double",
    CubeAction.TAKE: "Take",
    CubeAction.PASS: "Pass",
    CubeAction.BEAVER: "Beaver",
    CubeAction.RACCOON: "Beaver",
}


def choice_name(verdict: CubeVerdict, action: CubeAction | None) -> str:
    """What a choice with the cube is called. None is the choice to roll instead."""
    is_turned = verdict.game.stakes.points(1) > 1
    if action is None:
        return "No redouble" if is_turned else "No double"
    if action is CubeAction.DOUBLE and is_turned:
        return "Redouble"
    return _NAMES[action]


def cube_reasons(verdict: CubeVerdict, voice: Voice) -> list[str]:
    """The chances, then what lies behind them, then what the score changes."""
    lead = _answering(verdict, voice) if verdict.is_answer else _doubling(verdict, voice)
    return [each for each in (lead, _position(verdict, voice), _score(verdict, voice)) if each]


def _doubling(verdict: CubeVerdict, voice: Voice) -> str:
    chances, me, them = verdict.values.chances, voice.mover, voice.opponent
    wins = f"{capitalised(me)} would win {quantity(round(100 * chances.win), 'game')} in 100"
    gammons = round(100 * chances.win_gammon)
    with_gammons = f", {gammons} of them gammons" if gammons >= _MANY_GAMMONS else ""
    match ProperAction.of(verdict.values):
        case ProperAction.TOO_GOOD:
            return (
                f"Too good to double. {wins}, {gammons} of them gammons, so playing on is worth "
                f"more than what {them} would give up by passing."
            )
        case ProperAction.DOUBLE_PASS:
            return f"{wins}{with_gammons}. A double should be passed, which wins with no more risk."
        case ProperAction.DOUBLE_TAKE:
            if chances.win < 0.5:
                return f"{wins}{with_gammons}. It is the score that makes this a double."
            return f"{wins}{with_gammons}: enough to raise the stakes, though {them} should take."
    if abs(chances.win - 0.5) < _ABOUT_EVEN:
        return f"{wins}: an even game, so there is no reason to hand {them} the cube."
    if chances.win < 0.5:
        return f"{wins}, so doubling would raise the stakes in {voice.their} favour."
    return f"{wins}: the favourite, but not by enough to hand {them} the cube yet."


def _answering(verdict: CubeVerdict, voice: Voice) -> str:
    values, stakes = verdict.values, verdict.game.movers_stakes
    wins, needed = 100 - round(100 * values.chances.win), round(100 * values.take_point)
    gammons = round(100 * values.chances.win_gammon)
    taker = capitalised(voice.opponent)
    text = f"{taker} would win {quantity(wins, 'game')} in 100, and a take needs about {needed}."
    do_gammons_count = not stakes.length or stakes.points(2) < stakes.away(Side.WHITE)
    risks_gammon = do_gammons_count and gammons >= _MANY_GAMMONS
    if verdict.best is CubeAction.PASS:
        if risks_gammon or (wins >= needed and do_gammons_count and gammons):
            link = "But" if wins >= needed else "Worse,"
            return f"{text} {link} {gammons} of the losses would be gammons, which cost double."
        return f"{text} It is very close." if wins >= needed else text
    if wins < needed:
        return f"{text} Owning the cube, with the right to redouble, makes up the difference."
    return f"{text} That is enough even with {gammons} gammons lost." if risks_gammon else text


def _position(verdict: CubeVerdict, voice: Voice) -> str:
    position = verdict.game.position
    is_clear = abs(position.lead) >= _CLEAR_LEAD * pips(position.own)
    has_lead = position.lead and (is_clear or not position.has_contact)
    whose = capitalised(voice.own if position.lead > 0 else voice.their)
    race = f"{whose} lead in the race is {quantity(abs(position.lead), 'pip')}"
    hits = danger(position.flipped()).total
    threat = f"{hits} of {voice.own} 36 rolls can hit"
    if hits >= _REAL_THREAT:
        return f"{race}, and {threat}." if has_lead else f"{threat}."
    return f"{race}." if has_lead else ""


def _score(verdict: CubeVerdict, voice: Voice) -> str:
    stakes, values = verdict.game.movers_stakes, verdict.values
    is_unturned = stakes.jacoby and stakes.points(1) == 1 and not verdict.is_answer
    if is_unturned and values.chances.win_gammon >= 0.2:
        return "By the Jacoby rule, gammons count only once the cube has been turned."
    if not stakes.length or (
        ProperAction.of(values) is ProperAction.TOO_GOOD and not verdict.is_answer
    ):
        return ""
    if stakes.away(Side.BLACK) <= stakes.points(1):
        return f"A double costs {voice.mover} nothing at this score: any loss ends the match."
    needed = round(100 * values.take_point)
    if stakes.away(Side.WHITE) <= stakes.points(2):
        text = f"At this score a doubled game would win {voice.mover} the match, gammon or not"
        return (
            f"{text}." if verdict.is_answer else f"{text}, and a take needs {needed} wins in 100."
        )
    if abs(needed - _USUAL_TAKE_POINT) >= 3:
        return (
            f"At this score a take needs {needed} wins in 100, not the usual {_USUAL_TAKE_POINT}."
        )
    return ""
