"""Each of the coach's sentences can be filled in, in every language, for any listener."""

import re
from itertools import product

import pytest

from goldpoint.coach.concepts.facts import Count
from goldpoint.coach.wording.sentences import sentence
from goldpoint.coach.wording.voice import TO_THE_MOVER, Voice
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR
from goldpoint.rules.side_names import BLACK, WHITE, person
from goldpoint.words.language import languages, speaking
from goldpoint.words.phrases import YOU, YOUR_OPPONENT, YOUR_PLAY, notation
from goldpoint.words.sources import templates
from goldpoint.words.syntax import Choice, Gap, parsed, walk

VOICES = [
    Voice(YOU, BLACK, notation("13/8"), YOUR_PLAY),
    Voice(YOUR_OPPONENT, YOU, YOUR_PLAY, notation("24/20")),
    Voice(person("Ann"), WHITE, notation("13/8"), notation("24/20")),
]
COUNTS = [Count(1, (5,)), Count(3, (BAR, 8, 5))]


class PairWith:
    def __init__(self, count):
        self.count = lambda scope, name: count


def arguments_of(key, count):
    """A value for each plain gap; None unless it is a sentence about sides or plays."""
    gaps = [each for each in walk(parsed(templates()[key])) if isinstance(each, Gap | Choice)]
    others = [each for each in gaps if "." not in each.name and each.name not in TO_THE_MOVER.names]
    if len(others) == len(gaps):
        return None
    lists = {each.name for each in others if getattr(each, "form", "") in ("and", "or")}
    return {each.name: count.points if each.name in lists else count.value for each in others}


@pytest.mark.parametrize("code", languages())
def test_every_sentence_about_sides_and_plays_can_be_said(code):
    keys = [key for key in templates() if not key.startswith("browser.")]
    said = []
    with speaking(languages()[code]):
        for key, count in product(keys, COUNTS):
            if (arguments := arguments_of(key, count)) is not None:
                message = Message(key, arguments)
                said += [(key, sentence(message, PairWith(count), voice)) for voice in VOICES]
    assert len(said) > 3000
    # A choice with no branch for its value leaves a hole.
    assert [each for each in said if re.search(r"[{}|@]|  |^ | [,.;]", each[1])] == []
