"""These types are what the game page sends and receives."""

from typing import Literal

from pydantic import RootModel

from goldpoint.coach.plans import Aim
from goldpoint.rules.game import Phase
from goldpoint.rules.position import Side
from goldpoint.services.people.settings import Settings
from goldpoint.services.play import commands
from goldpoint.services.play.routine import Routine
from goldpoint.services.play.viewer import CoachSwitch
from goldpoint.web.board.wire import (
    Board,
    CoachCard,
    CommonRefusals,
    CubeView,
    PastCube,
    Picture,
    Score,
    TurnGraph,
)
from goldpoint.web.http.wire import Wire


class PastChoice(Picture):
    """A `PastChoice` is a play or a choice with the cube, on the board that it was made on."""

    seq: int
    cube: PastCube | None


class PlayedTurn(PastChoice):
    was_closed_out: bool


class Opening(Wire):
    white: int
    black: int
    ties: int


class Outcome(Wire):
    headline: str
    detail: str
    next: str


class Plan(Wire):
    id: Aim
    name: str
    fact: str


class SeatView(Wire):
    name: str
    """A friend's own, or else the colour."""
    is_yours: bool
    """Whether the viewer moves for it."""
    coach_switch: CoachSwitch | None
    is_named: bool
    """Whether sentences call it by `name`, and not by its colour."""


class SeatViews(Wire):
    white: SeatView
    black: SeatView


class OfferView(Wire):
    side: Side
    level: int
    points: int


class FriendsView(Wire):
    """A `FriendsView` is what a game's view gains while two learners share the match."""

    match_id: str
    is_coached: bool
    awaited: Side | None
    """None at the opening throw, which either may make, and at the end."""
    is_judging: bool
    """The friend has just played, and may yet be offered a second try."""
    offer: OfferView | None
    """An offer to resign that waits for its answer."""
    declined: Side | None
    """The side whose offer has just been declined."""
    is_hinted: bool
    """The choice at hand is being made with a hint."""
    allows_watchers: bool
    """The viewer's own leave."""
    may_be_watched: bool
    has_sequel: bool


class GameView(Wire):
    id: str
    seq: int
    revision: int
    viewer: Side | None
    """The side that is called "you". None if the viewer holds both, or watches."""
    seats: SeatViews
    friends: FriendsView | None
    has_friend_left: bool
    may_consult: bool
    """Whether the viewer may ask the coach anything."""
    awaits_server: bool
    """The computer is to act, and the game is not known to be paused."""
    verdicts_due: list[int]
    """The `seq` of each of the latest coached choices, in order."""
    paused_for: Side | None
    phase: Phase
    turn: Side
    board: Board
    position: str
    dice: list[int]
    opening: Opening | None
    graph: TurnGraph | None
    cube: CubeView | None
    plan: Plan | None
    routines: list[Routine]
    is_retry: bool
    own_dice: bool
    is_imported: bool
    is_goal_settled: bool
    """A practice position's goal has been reached or missed."""
    is_past_goal: bool
    """White has played on since then, so a page that opens now leaves out the debrief."""
    turns: list[PlayedTurn]
    turns_omitted: int
    """News leaves out the turns, and the rows, that its page has already."""
    other_choices: list[PastChoice]
    """What is stepped through besides the turns: choices with the cube, and first tries."""
    awaits_review: bool
    """The game is over, and its move list still lacks some marks."""
    score_before: Score
    """As it stood throughout this game."""
    score: Score
    outcome: Outcome | None
    rows: list[str]
    """The HTML of the move list's rows."""
    rows_omitted: int


class News(Wire):
    kind: Literal["news"] = "news"
    game: GameView
    verdict: CoachCard | None
    is_late: bool
    """What is due has not come, because the engine is down or slow."""


class Attendance(Wire):
    kind: Literal["attendance"] = "attendance"
    sides: list[Side]
    """Those whose player has the match open."""


class Acknowledgement(Wire):
    revision: int
    """The game has what came of the command from this revision on."""


class GamePage(Wire):
    game: GameView
    settings: Settings
    refusals: CommonRefusals


class Command(RootModel[commands.Command]):
    """A `Command` is any one of the game's commands, told apart by its `kind`."""


class InvitationState(Wire):
    is_open: bool


class WatchersLeave(Wire):
    is_allowed: bool
