"""One plain sentence for each refusal. The board and the API both show these."""

from goldpoint.rules.errors import IllegalError
from goldpoint.rules.phrases import capitalised, listed, places, spelled
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import BAR, OFF
from goldpoint.rules.refusals import Cause, Refusal, obstacles

_CLAUSES = {
    Cause.NOT_YOURS: "the checker on {origin} is your opponent's, not yours",
    Cause.NO_CHECKER: "you have no checker on {origin}",
    Cause.ROLL_FIRST: "roll the dice first, then move",
    Cause.NO_DICE_LEFT: "you have no dice left to play this turn",
    Cause.ON_BAR: "you have a checker on the bar, and it must enter before any other can move",
    Cause.ENTRY_BLOCKED: (
        "you cannot enter with {a_die}, because your opponent has blocked {points}"
    ),
    Cause.LANDING_BLOCKED: (
        "you cannot move {a_die} from {origin}, because your opponent has blocked {points}"
    ),
    Cause.STOPS_BLOCKED: (
        "the checker must stop after each die on its way to {target}, "
        "and your opponent has blocked {points}"
    ),
    Cause.WRONG_WAY: (
        "checkers move from high numbers to low, so this one cannot go from {origin} to {target}"
    ),
    Cause.NO_SUCH_DIE: "from {origin} to {target} is a move of {pips}, but you have {dice} to play",
    Cause.NOT_ALL_HOME: (
        "you cannot bear off until every checker is home on 1 to 6, "
        "and you have yet to clear {points}"
    ),
    Cause.HIGHER_FIRST: "{a_die} cannot bear off from {origin} until you have cleared {points}",
    Cause.PLAY_BOTH: (
        "you must play both dice if you can, "
        "and the {first} from {origin} would leave the {last} unplayable"
    ),
    Cause.PLAY_LARGER: "only one die can be played, so it must be the larger: the {last}",
    Cause.UNFINISHED: "you still have {dice} to play",
}


def refusal_template(refusal: Refusal) -> str:
    """The sentence with `{origin}`, `{target}` and `{pips}` left for the move that was tried."""
    clauses = [_clause(part) for part in (refusal, refusal.other_die) if part]
    return capitalised("; and ".join(clauses)) + "."


def refusal_sentence(refusal: Refusal, origin: int, target: int) -> str:
    return refusal_template(refusal).format(
        origin=places([origin]),
        target="the tray" if target == OFF else places([target]),
        pips=origin - target,
    )


def illegal_play(refusal: Refusal, origin: int = BAR, target: int = OFF) -> IllegalError:
    return IllegalError("illegal_play", refusal_sentence(refusal, origin, target))


def no_move_sentence(stage: Stage, name: str | None = None) -> str:
    """Why the dice left cannot be played: said to the mover, or about the player `name`."""
    dice = _any_die(tuple(dict.fromkeys(stage.dice)))
    blocked = obstacles(stage)
    who, whose = (name, f"{name}'s") if name else ("You", "the")
    verb = "enter with" if stage.position.own[BAR] else "play"
    state = "is" if len(blocked) == 1 else "are"
    return f"{who} cannot {verb} {dice}: {places(blocked, whose)} {state} blocked."


def _clause(refusal: Refusal) -> str:
    dice = refusal.dice or (0,)
    return _CLAUSES[refusal.cause].format(
        origin="{origin}",
        target="{target}",
        pips="{pips}",
        points=places(refusal.points) if refusal.points else "",
        a_die=_any_die(dice),
        dice=_all_dice(dice),
        first=dice[0],
        last=dice[-1],
    )


def _any_die(dice: tuple[int, ...]) -> str:
    return listed((f"{'an' if die in (8, 11, 18) else 'a'} {die}" for die in dice), "or")


def _all_dice(dice: tuple[int, ...]) -> str:
    if len(dice) > 1 and dice[0] == dice[-1]:
        return f"{spelled(len(dice))} {dice[0]}s"
    return listed(f"a {die}" for die in dice)
