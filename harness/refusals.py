import re
from contextlib import contextmanager

import pytest

from goldpoint.rules.refusal_messages import illegal_play
from goldpoint.words.catalogue import say


@contextmanager
def refused(kind, match=""):
    """Act as `pytest.raises`, but look for `match` in the sentence that a player would read."""
    with pytest.raises(kind) as caught:
        yield caught
    assert re.search(match, say(caught.value)), say(caught.value)


def refusal_sentence(refusal, origin, target):
    """Give what the API says of a refused move from `origin` to `target`."""
    return say(illegal_play(refusal, origin, target))
