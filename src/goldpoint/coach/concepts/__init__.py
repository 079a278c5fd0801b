"""This package holds all that the coach can count after a play and put into a sentence."""

from goldpoint.coach.concepts import back_checkers, hitting, points, race, safety
from goldpoint.coach.concepts.facts import Concept

CONCEPTS = {
    concept.name: concept
    for module in (safety, hitting, points, back_checkers, race)
    for concept in vars(module).values()
    if isinstance(concept, Concept)
}
