"""One plain sentence for each refusal. The board and the API both show these."""

from goldpoint.rules.errors import IllegalError
from goldpoint.rules.phrases import capitalised, listed, places, spelled
from goldpoint.rules.plays import Stage
from goldpoint.rules.position import BAR, OFF, opposite
from goldpoint.rules.refusals import Cause, Refusal, obstacles

_MOST_NAMED = 5
"""More points than this would not fit a phone's status line, and the board marks them all."""

_CLAUSES = {
    Cause.NOT_YOURS: "the checker on {origin} is your opponent's, not yours",
    Cause.NO_CHECKER: "you have no checker on {origin}",
    Cause.BORNE_OFF: "a checker that has been borne off stays off for the rest of the game",
    Cause.ROLL_FIRST: "roll the dice first, then move",
    Cause.NO_DICE_LEFT: "you have no dice left to play this turn",
    Cause.ON_BAR: "you are on the bar, and every checker there must enter before any other move",
    Cause.ENTRY_BLOCKED: "you cannot enter with {a_die}, because {blocked}",
    Cause.LANDING_BLOCKED: "you cannot move {moves} from {origin}, because {blocked}",
    Cause.STOPS_BLOCKED: (
        "the checker must stop after each die on its way to {target}, "
        "and {a_die} is blocked on {points}"
    ),
    Cause.WRONG_WAY: (
        "checkers move from high numbers to low, so this one cannot go from {origin} to {target}"
    ),
    Cause.NO_SUCH_DIE: "from {origin} to {target} is a move of {pips}, but you have {dice} to play",
    Cause.NOT_ALL_HOME: (
        "you cannot bear off{with_die} until all your checkers are home on points 1 to 6, "
        "and you are still on {points}"
    ),
    Cause.HIGHER_FIRST: (
        "{a_die} is too big to bear off from {origin} while you are still further back, on {points}"
    ),
    Cause.PLAY_BOTH: (
        "you must play both dice if you can, "
        "and the {first} from {origin} would leave the {last} unplayable"
    ),
    Cause.PLAY_LARGER: "only one die can be played, so it must be the larger: the {last}",
    Cause.UNFINISHED: "you still have {dice} to play",
}

_BRIEF_CLAUSES = {
    Cause.ENTRY_BLOCKED: "{a_die} is blocked on {points}",
    Cause.LANDING_BLOCKED: "{a_die} is blocked on {points}",
    Cause.NOT_ALL_HOME: "{a_die} would bear it off before all your checkers are home",
    Cause.HIGHER_FIRST: "{a_die} is too big while you are still on {points}",
    Cause.PLAY_BOTH: "the {first} would leave the {last} unplayable",
    Cause.PLAY_LARGER: "if only one die can be played it must be the {last}",
}
"""For a checker whose two dice fail for different causes. The plainest cause comes first."""


def refusal_template(refusal: Refusal) -> str:
    """The sentence with `{origin}`, `{target}` and `{pips}` left for the move that was tried."""
    if not refusal.other_die:
        return f"{capitalised(_clause(refusal, _CLAUSES))}."
    parts = sorted((refusal, refusal.other_die), key=lambda p: list(_BRIEF_CLAUSES).index(p.cause))
    first, second = (_clause(part, _BRIEF_CLAUSES) for part in parts)
    return f"That checker cannot move: {first}, and {second}."


def refusal_sentence(refusal: Refusal, origin: int, target: int) -> str:
    return refusal_template(refusal).format(
        origin=places([origin]),
        target="the tray" if target == OFF else places([target]),
        pips=origin - target,
    )


def illegal_play(refusal: Refusal, origin: int = BAR, target: int = OFF) -> IllegalError:
    return IllegalError("illegal_play", refusal_sentence(refusal, origin, target))


def no_move_sentence(stage: Stage, name: str | None = None, to_opponent: bool = False) -> str:
    """Why the dice left cannot be played: said to the mover, or about the player `name`.

    Said `to_opponent`, it numbers the points as the opponent does.
    """
    who, whose = (name, f"{name}'s") if name else ("You", "the")
    blocked, own = obstacles(stage), stage.position.own
    if to_opponent:
        blocked, whose = tuple(map(opposite, reversed(blocked))), "your"
    if not blocked:
        return f"{who} {'has' if name else 'have'} nothing left to play."
    verb = "enter with" if own[BAR] else "play"
    cause = _blocked(blocked, whose)
    if not own[BAR] and any(own[1 : stage.dice[0] + 1]):
        cause += ", and bearing off must wait for the checkers further back"
    return f"{who} cannot {verb} {_any_die(stage.dice)}: {cause}."


def _clause(refusal: Refusal, clauses: dict[Cause, str]) -> str:
    dice, points = refusal.dice or (0,), refusal.points or (OFF,)
    clause = clauses[refusal.cause].format(
        origin="there" if refusal.stop else "{origin}",
        target="{target}",
        pips="{pips}",
        points=places(points) if len(points) <= _MOST_NAMED else f"{spelled(len(points))} others",
        blocked=f"{_blocked(points)} by two or more opposing checkers",
        a_die=_any_die(dice),
        with_die=f" with {_any_die(dice)}" if refusal.dice else "",
        dice=_all_dice(dice),
        # Dice that share one landing point were to be played together, not as alternatives.
        moves=_all_dice(dice) if len(points) == 1 else _any_die(dice),
        first=dice[0],
        last=dice[-1],
    )
    if refusal.stop:
        return f"the checker would stop on {places([refusal.stop])}, and {clause}"
    return clause


def _blocked(points: tuple[int, ...], article: str = "the") -> str:
    return f"{places(points, article)} {'is' if len(points) == 1 else 'are'} blocked"


def _any_die(dice: tuple[int, ...]) -> str:
    return listed((f"a {die}" for die in dict.fromkeys(dice)), "or")


def _all_dice(dice: tuple[int, ...]) -> str:
    if len(dice) > 1 and dice[0] == dice[-1]:
        return f"{spelled(len(dice))} {dice[0]}s"
    return listed(f"a {die}" for die in dice)
