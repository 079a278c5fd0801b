"""All of the coach's English. A concept's phrase has the concept's name."""

from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.wording import back_checkers, hitting, points, race, safety
from goldpoint.coach.wording.contrast import Phrase

_DEFINED = vars(safety) | vars(hitting) | vars(points) | vars(back_checkers) | vars(race)
PHRASES: dict[str, Phrase] = {name: _DEFINED[name] for name in CONCEPTS}
