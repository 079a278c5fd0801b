import re
from contextlib import contextmanager

import pytest

from goldpoint.words.catalogue import say


@contextmanager
def refused(kind, match=""):
    """Like `pytest.raises`, but `match` is looked for in the sentence that a player would read."""
    with pytest.raises(kind) as caught:
        yield caught
    assert re.search(match, say(caught.value)), say(caught.value)
