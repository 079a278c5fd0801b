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
    """The name is a friend's own, or else the colour."""
    is_yours: bool
    """The seat is yours if the viewer moves for it."""
    coach_switch: CoachSwitch | None
    is_named: bool
    """Sentences call a named seat by `name`, and not by its colour."""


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
    """No side is awaited at the opening throw, which either may make, or at the end."""
    is_judging: bool
    """The friend has just played, and may yet be offered a second try."""
    offer: OfferView | None
    """This offer to resign waits for its answer."""
    declined: Side | None
    """This side's offer has just been declined."""
    is_hinted: bool
    """The choice at hand is being made with a hint."""
    allows_watchers: bool
    """The flag says whether the viewer, for their own part, allows watchers."""
    may_be_watched: bool
    has_sequel: bool


class GameView(Wire):
    id: str
    seq: int
    revision: int
    viewer: Side | None
    """The viewer is the side that is called "you". It is None for a visitor who holds both seats,
    or who only watches."""
    seats: SeatViews
    friends: FriendsView | None
    has_friend_left: bool
    may_consult: bool
    """The flag says whether the viewer may ask the coach anything."""
    awaits_server: bool
    """The computer is to act, and the game is not known to be paused."""
    verdicts_due: list[int]
    """The list holds the `seq` of each of the latest coached choices, in order."""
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
    """White has played on since the goal was settled, so a page that opens now has no debrief."""
    turns: list[PlayedTurn]
    turns_omitted: int
    """News leaves out the turns, and the rows, that its page has already."""
    other_choices: list[PastChoice]
    """Choices with the cube, and first tries, are stepped through as well as the turns."""
    awaits_review: bool
    """The game is over, and its move list still lacks some marks."""
    score_before: Score
    """The score is as it stood throughout this game."""
    score: Score
    outcome: Outcome | None
    rows: list[str]
    """The move list's rows are given as HTML."""
    rows_omitted: int


class News(Wire):
    kind: Literal["news"] = "news"
    game: GameView
    verdict: CoachCard | None
    is_late: bool
    """The news is late if what is due has not come, because the engine is down or slow."""


class Attendance(Wire):
    kind: Literal["attendance"] = "attendance"
    sides: list[Side]
    """The players of these sides have the match open."""


class Acknowledgement(Wire):
    revision: int
    """The command's effect is in the game from this revision on."""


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
