"""The English catalogue and the code that uses it agree, key by key and gap by gap."""

from collections import Counter

from goldpoint.coach.wording.voice import TO_THE_MOVER
from goldpoint.words.faults import faults
from goldpoint.words.phrases import PHRASES
from goldpoint.words.sources import english_by_subject, templates
from goldpoint.words.syntax import CASE, PHRASE_FORMS, PLAIN_TAGS, Gap, parsed, walk
from harness.catalogue_uses import uses

USES = uses()
# Tests in tests/coach match these with the coach's data, which holds their whole keys.
NAMED_BY_DATA = {"principle", "plain", "tempted", "simple", "next_roll", "edit", "score"}
# tests/course/test_words.py matches these with the lessons.
NAMED_BY_DATA |= {"lesson", "lesson_task"}
ALWAYS_GIVEN = {CASE, *PLAIN_TAGS, *TO_THE_MOVER.names}


def parts(key):
    return [part for part in walk(parsed(templates()[key])) if not isinstance(part, str)]


def needed(key):
    return {part.name.partition(".")[0] for part in parts(key)} - ALWAYS_GIVEN


def test_every_key_that_is_asked_for_has_a_template():
    assert len(USES) > 1000
    unknown = [use for use in USES if use.key not in templates()]
    assert [use for use in unknown if not any(map(use.fits, templates()))] == []


def test_every_template_is_given_exactly_its_arguments():
    exact = [use for use in USES if use.key in templates() and use.arguments is not None]
    assert [use for use in exact if use.arguments - ALWAYS_GIVEN != needed(use.key)] == []


def test_a_template_that_is_chosen_by_data_is_given_its_arguments():
    chosen = [use for use in USES if "*" in use.key and use.arguments is not None]
    for key in templates().keys() - {use.key for use in USES}:
        given = [use.arguments for use in chosen if use.fits(key)]
        assert not given or any(needed(key) <= each for each in given), key


def test_every_template_is_used():
    by_data = [use for use in USES if "*" in use.key and use.key[0] != "*"]
    unused = {
        key
        for key in templates().keys() - {use.key for use in USES}
        if key.partition(".")[0] not in NAMED_BY_DATA and not any(use.fits(key) for use in by_data)
    }
    assert unused == set()


def test_the_forms_are_those_that_are_asked_for():
    asked = {f"form.{p.form}" for key in templates() for p in parts(key) if isinstance(p, Gap)}
    forms = english_by_subject()["forms"].keys()
    assert forms <= asked
    for key, wording in templates().items():
        assert list(faults(key, wording, wording, forms)) == [], key


def test_the_forms_of_every_language_are_the_phrases():
    assert PHRASES.keys() == PHRASE_FORMS


def test_no_key_is_in_two_files():
    counts = Counter(key for each in english_by_subject().values() for key in each)
    assert counts == dict.fromkeys(templates(), 1)
