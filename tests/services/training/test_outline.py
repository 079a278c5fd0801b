from random import Random

import pytest

from goldpoint.course.progress import units
from goldpoint.services.people.learners import PERSONAL
from goldpoint.store.transfer import backup


@pytest.mark.parametrize(("count", "skill"), [(3, 0.9), (40, 0.7), (260, 0.02), (260, 0.9)])
def test_the_outline_tallies_as_every_answer_does(services, count, skill):
    chance = Random(count)
    rows = [
        {"lesson": unit.name, "exercise": chance.choice(names), "is_right": chance.random() < skill}
        for unit in units().values()
        for names in [list(getattr(unit, "exercises", None) or map(str, range(300)))]
        for _ in range(count)
    ]
    chance.shuffle(rows)
    with services.course.database.writing() as connection:
        backup.add_attempts(connection, PERSONAL, rows)

    whole, outline = services.course.progress(PERSONAL), services.course.standing(PERSONAL).progress
    assert sum(map(len, whole.attempts.values())) == len(rows)
    assert outline.attempts.keys() == whole.attempts.keys()
    assert [*map(outline.tally, units().values())] == [*map(whole.tally, units().values())]
