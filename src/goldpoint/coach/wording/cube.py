"""This module names the choices with the cube, and explains them to beginners and for beavers."""

from dataclasses import replace

from goldpoint.coach.cube_reasons.commentary import CubeComment, WordedCubeReason
from goldpoint.coach.grading.cube import CubeVerdict, ProperAction
from goldpoint.rules.actions import CubeAction
from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say


def choice_name(verdict: CubeVerdict, action: CubeAction | None) -> str:
    """Name a choice with the cube. An `action` of None is the choice to roll instead."""
    if verdict.game.stakes.points(1) > 1:
        roll, double = Message.of("cube_name.no_redouble"), Message.of("cube_name.redouble")
    else:
        roll, double = Message.of("cube_name.no_double"), Message.of("cube_name.double")
    names = {
        None: roll,
        CubeAction.DOUBLE: double,
        CubeAction.TAKE: Message.of("cube_name.take"),
        CubeAction.PASS: Message.of("cube_name.pass"),
        CubeAction.BEAVER: Message.of("cube_name.beaver"),
        CubeAction.RACCOON: Message.of("cube_name.raccoon"),
    }
    return say(names[action])


def advice_name(verdict: CubeVerdict) -> str:
    """Name the right choice, telling a position that is too good to double from one too weak."""
    if verdict.is_answer or ProperAction.of(verdict.values) is not ProperAction.TOO_GOOD:
        return choice_name(verdict, verdict.best)
    if verdict.game.stakes.points(1) > 1:
        return say(Message.of("cube_name.too_good_to_redouble"))
    return say(Message.of("cube_name.too_good_to_double"))


def with_redoubling(said: CubeComment, verdict: CubeVerdict) -> CubeComment:
    """Begin a comment with the sum that settles a beaver or a raccoon, if one was chosen."""
    taken = verdict.values.double_take
    if verdict.action is CubeAction.BEAVER:
        message = Message.of("redoubling.beaver", taken=-taken, beavered=-2 * taken)
    elif verdict.action is CubeAction.RACCOON:
        message = Message.of("redoubling.raccoon", beavered=2 * taken, raccooned=4 * taken)
    else:
        return said
    return replace(said, reasons=(WordedCubeReason(verdict.action, say(message)), *said.reasons))


def simple_cube_reason(verdict: CubeVerdict) -> str:
    """Tell a beginner in one sentence why the best choice with the cube is right."""
    chances = verdict.values.chances
    wins, gammons = round(100 * chances.win), round(100 * chances.win_gammon)
    if verdict.is_answer:
        in_match = verdict.game.stakes.length > 0
        if verdict.best is CubeAction.PASS:
            return say(Message.of("simple_cube.pass", wins=100 - wins, in_match=in_match))
        return say(Message.of("simple_cube.take", wins=100 - wins, in_match=in_match))
    if verdict.best:
        return say(Message.of("simple_cube.double", wins=wins))
    if ProperAction.of(verdict.values) is ProperAction.TOO_GOOD:
        return say(Message.of("simple_cube.too_good", gammons=gammons))
    return say(Message.of("simple_cube.wait", wins=wins))
