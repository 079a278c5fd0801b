"""This module holds the table of all that a principle may count."""

from goldpoint.coach.concepts import CONCEPTS
from goldpoint.coach.concepts.facts import Counter

COUNTS: dict[str, Counter] = {name: concept.count for name, concept in CONCEPTS.items()}


def counted(count: Counter) -> Counter:
    """Let principles name a counting function, as in `better.NAME`."""
    assert count.__name__ not in COUNTS, count.__name__
    COUNTS[count.__name__] = count
    return count
