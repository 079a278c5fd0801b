"""What the coach adds to a reason, and what it says instead of one."""

from goldpoint.coach.concepts.facts import Theme
from goldpoint.coach.wording.voice import Voice
from goldpoint.rules.position import HOME, OFF, Position
from goldpoint.words.phrases import counted

_NUDGES = {
    Theme.SAFETY: "Look at your lone checkers. Which can be hit, and how far back would they go?",
    Theme.HITTING: "Look at {their} lone checkers. What could you do to them?",
    Theme.THREATS: "Think about what {opponent} would like to do next.",
    Theme.POINTS: "Think about which points you would like to own, or to keep.",
    Theme.BLOCKING: "Look at {their} last checker. How easily can it get away?",
    Theme.BUILDING: "Think about the point you want next, and what you would make it with.",
    Theme.SHAPE: "Look at where your checkers end up. Will they still be of use there?",
    Theme.ANCHOR: "Look at your back checkers. How safe are they?",
    Theme.ESCAPE: "Look at your back checkers. How will they get home?",
    Theme.CONTACT: "Look at the pip counts. Who would win a pure race?",
    Theme.CLEARING: "Think a turn ahead. Will your next roll be safe to play?",
    Theme.SPEED: "Think about the quickest way to get your checkers home and off.",
    Theme.WASTE: "Every pip counts here. Is any of your roll wasted?",
}
_NO_THEME = "Take another look at the whole board. What else could these dice do?"


def nudge(theme: Theme | None, voice: Voice) -> str:
    """Where to look, without the answer."""
    return (_NUDGES[theme] if theme else _NO_THEME).format(
        their=voice.their, opponent=voice.opponent
    )


def why_it_matters(theme: Theme, position: Position, voice: Voice) -> str:
    """What makes a reason weigh more here, if anything plain does; after the worse play."""
    closed = position.flipped().home_points
    if theme in (Theme.SAFETY, Theme.CLEARING) and closed >= 4:
        return f"Being hit is serious, with {counted(closed, 'point')} made in {voice.their} home."
    is_homeward = theme in (Theme.SPEED, Theme.WASTE) and any(position.own[HOME.stop :])
    if is_homeward and position.other[OFF] >= 3 and not position.own[OFF]:
        return f"Until a checker is off, {voice.mover} can lose a gammon."
    return ""


def why_it_matters_less(theme: Theme, position: Position, voice: Voice) -> str:
    """Magriel's criteria for bold play, when safety is what the worse play had going for it."""
    if theme is not Theme.SAFETY:
        return ""
    closed = position.flipped().home_points
    if closed <= 2:
        made = f"only {counted(closed, 'point')}" if closed else "no points"
        return f"But with {made} made in {voice.their} home, coming back in is easy."
    if position.home_points > closed:
        counts = f"{counted(position.home_points, 'point')} against {counted(closed, 'point')}"
        return f"But {voice.own} home is the stronger, {counts}, so {voice.mover} can be bold."
    return ""
