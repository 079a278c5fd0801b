"""This module counts the events that a teacher watches for, in many games at once.

Each event is written for one side, and is counted for both. Its words are in `outlook.toml`.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from goldpoint.rules.position import BAR, CHECKERS, HOME, OFF, Position

Flags = NDArray[np.bool_]
Counts = NDArray[np.integer]

_PLACES = np.arange(BAR + 1)
_HOME = slice(HOME.start, HOME.stop)
_BACK = slice(19, None)
_SHORTEST_PRIME = 4


class Story:
    """A `Story` is one side's view of some games, from before the choice to the last board."""

    def __init__(self, start: Position, boards: NDArray[np.int8], is_mover: bool) -> None:
        """Take `boards` as in `Continuations`, and a `start` that is seen by the same side."""
        first = np.broadcast_to(np.array(start, np.int8), boards[:, :1].shape)
        whole = np.concatenate([first, boards], 1)
        self.own, self.other = whole[:, :, int(not is_mover)], whole[:, :, int(is_mover)]
        self.start, self.end = self.own[:, 0], self.own[:, -1]
        moments = np.arange(whole.shape[1] - 1)
        self.own_rolls = moments[int(not is_mover) :: 2]
        """These are the moments at which this side is to move."""
        self.their_rolls = moments[1 + int(not is_mover) :: 2]
        """These are the moments after the choice at which the other side is to move."""

    @cached_property
    def hits_taken(self) -> Counts:
        # A side's bar fills only on the other's turn, and empties only on its own.
        hits: Counts = np.diff(self.own[:, :, BAR]).clip(0).sum(1)
        return hits

    @cached_property
    def has_contact(self) -> Flags:
        return _rearmost(self.end) + _rearmost(self.other[:, -1]) > BAR

    @cached_property
    def wall(self) -> Counts:
        return _wall_ahead(self.end, self.other[:, -1])

    @cached_property
    def home_points(self) -> Counts:
        return _home_points(self.end)


class Event(NamedTuple):
    name: str
    topic: str
    """Events of one topic overlap, so that only one of them is told."""
    is_good: bool
    """This is true if the side that the event happens to would welcome it."""
    happens: Callable[[Story], Flags]


EVENTS: dict[str, Event] = {}
_Test = Callable[[Story], Flags]


def _event(topic: str, is_good: bool) -> Callable[[_Test], _Test]:
    def register(test: _Test) -> _Test:
        EVENTS[test.__name__] = Event(test.__name__, topic, is_good, test)
        return test

    return register


@_event("hits", is_good=False)
def hit(story: Story) -> Flags:
    return story.hits_taken >= 1


@_event("hits", is_good=False)
def hit_twice(story: Story) -> Flags:
    return story.hits_taken >= 2


@_event("shots", is_good=False)
def shot(story: Story) -> Flags:
    """Flag the games in which the other side came to roll with a direct shot."""
    blots = story.own[:, story.their_rolls, ::-1] == 1
    blots[..., [OFF, BAR]] = False
    shooters = story.other[:, story.their_rolls] > 0
    shooters[..., :BAR] &= ~shooters[..., BAR:]
    by_die = [(shooters[..., die:] & blots[..., :-die]).any((1, 2)) for die in range(1, 7)]
    return _in_any(np.stack(by_die, 1))


@_event("bar", is_good=False)
def stuck_on_the_bar(story: Story) -> Flags:
    """Flag the games in which the side had a turn on the bar and entered nothing."""
    before, after = (story.own[:, story.own_rolls + step, BAR] for step in (0, 1))
    is_going = story.other[:, story.own_rolls, OFF] < CHECKERS
    return _in_any((before > 0) & (after == before) & is_going)


@_event("prime", is_good=False)
def prime_broken(story: Story) -> Flags:
    """Flag the games in which a wall of four or more got shorter before it was passed."""
    length = _wall_ahead(story.start, story.other[:, 0])
    still_to_pass = _wall_ahead(story.start, story.other[:, -1]) >= length
    is_shorter = _longest_run(story.end[:, 1:BAR] > 1) < length
    return (length >= _SHORTEST_PRIME) & still_to_pass & is_shorter


@_event("prime", is_good=True)
def prime_of_four(story: Story) -> Flags:
    return story.wall >= 4


@_event("prime", is_good=True)
def prime_of_five(story: Story) -> Flags:
    return story.wall >= 5


@_event("prime", is_good=True)
def full_prime(story: Story) -> Flags:
    return story.wall >= 6


@_event("home", is_good=False)
def home_broken(story: Story) -> Flags:
    """Flag the games, still in contact, in which a home of three points or more now has fewer."""
    before = _home_points(story.start)
    return (before >= 3) & (story.home_points < before) & story.has_contact


@_event("home", is_good=True)
def home_of_three(story: Story) -> Flags:
    return story.home_points >= 3


@_event("home", is_good=True)
def home_of_four(story: Story) -> Flags:
    return story.home_points >= 4


@_event("home", is_good=True)
def home_of_five(story: Story) -> Flags:
    return story.home_points >= 5


@_event("home", is_good=True)
def home_closed(story: Story) -> Flags:
    return story.home_points >= len(HOME)


@_event("point", is_good=True)
def five_point(story: Story) -> Flags:
    return _is_newly_made(story, 5)


@_event("point", is_good=True)
def four_point(story: Story) -> Flags:
    return _is_newly_made(story, 4)


@_event("point", is_good=True)
def bar_point(story: Story) -> Flags:
    return _is_newly_made(story, 7)


@_event("buried", is_good=False)
def buried(story: Story) -> Flags:
    """Flag the games that added two or more checkers to the 1 and 2 points, with none off yet."""
    added: Counts = story.end[:, 1:3].sum(1) - story.start[:, 1:3].sum(1)
    none_off: Flags = story.end[:, OFF] == 0
    return (added >= 2) & none_off


@_event("anchor", is_good=True)
def anchor(story: Story) -> Flags:
    return _in_any(story.end[:, 18:BAR] > 1)


@_event("anchor", is_good=True)
def high_anchor(story: Story) -> Flags:
    return _in_any(story.end[:, 18:22] > 1)


@_event("back", is_good=True)
def fewer_back(story: Story) -> Flags:
    return _back(story.end) < _back(story.start)


@_event("back", is_good=True)
def all_out(story: Story) -> Flags:
    return (_back(story.start) > 0) & (_back(story.end) < 1)


@_event("back", is_good=False)
def more_back(story: Story) -> Flags:
    return _back(story.end) > _back(story.start)


@_event("race", is_good=True)
def leads_a_race(story: Story) -> Flags:
    """Flag the games in which contact has been broken and the side has the lower pip count."""
    had_contact = _rearmost(story.start) + _rearmost(story.other[:, 0]) > BAR
    leads: Flags = story.end @ _PLACES < story.other[:, -1] @ _PLACES
    return had_contact & ~story.has_contact & leads


@_event("coming_home", is_good=True)
def all_home(story: Story) -> Flags:
    return _rearmost(story.end) < HOME.stop


@_event("coming_home", is_good=True)
def first_off(story: Story) -> Flags:
    has_begun: Flags = (story.start[:, OFF] == 0) & (story.end[:, OFF] > 0)
    return has_begun


@_event("ending", is_good=True)
def won(story: Story) -> Flags:
    return _rearmost(story.end) <= OFF


@_event("ending", is_good=False)
def gammoned(story: Story) -> Flags:
    is_gammon: Flags = (story.other[:, -1, OFF] == CHECKERS) & (story.end[:, OFF] == 0)
    return is_gammon


def _is_newly_made(story: Story, point: int) -> Flags:
    is_new: Flags = (story.start[:, point] < 2) & (story.end[:, point] > 1)
    return is_new


def _in_any(flags: Flags) -> Flags:
    """Tell for each game whether any of its flags is set."""
    found: Flags = flags.sum(1) > 0
    return found


def _rearmost(checkers: Counts) -> Counts:
    places: Counts = ((checkers > 0) * _PLACES).max(1)
    return places


def _back(checkers: Counts) -> Counts:
    """Count the checkers in the other side's home or on the bar."""
    count: Counts = checkers[:, _BACK].sum(1)
    return count


def _home_points(checkers: Counts) -> Counts:
    count: Counts = (checkers[:, _HOME] > 1).sum(1)
    return count


def _wall_ahead(own: Counts, other: Counts) -> Counts:
    """Count the most points in a row that the other side's last checker has yet to pass."""
    is_ahead = BAR - _rearmost(other)[:, None] < _PLACES
    return _longest_run(((own > 1) & is_ahead)[:, 1:BAR])


def _longest_run(made: Flags) -> Counts:
    so_far = made.cumsum(1)
    longest: Counts = (so_far - np.maximum.accumulate(so_far * ~made, 1)).max(1)
    return longest
