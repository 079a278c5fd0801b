"""The course's words are in the catalogue, and are looked up whenever they are read."""

import pytest

from goldpoint.course import glossary as glossary_module
from goldpoint.course.glossary import find_terms, glossary
from goldpoint.course.lesson_files import lessons
from goldpoint.course.practice import practices
from goldpoint.opponents.levels import LEVELS
from goldpoint.words.catalogue import say
from goldpoint.words.language import Language, speaking
from goldpoint.words.sources import templates


def keys_under(*prefixes):
    return {key for key in templates() if key.partition(".")[0] in prefixes}


def keys_of(prefix, names, parts):
    return {f"{prefix}.{name}.{part}" for name in names for part in parts}


def test_the_lessons_have_their_words_and_no_others():
    words = [each.words for lesson in lessons().values() for each in lesson.exercises.values()]
    said = {
        message.key
        for each in words
        for message in (each.teach, each.task, each.right, each.wrong)
        if message
    }
    assert keys_under("lesson", "lesson_task") == said | keys_of("lesson", lessons(), ["title"])


def test_the_practice_positions_have_their_words_and_no_others():
    kinds = {f"practice_kind.{each.kind_id}" for each in practices().values()}
    assert keys_under("practice_kind") == kinds
    assert keys_under("practice") == keys_of("practice", practices(), ["title", "note", "debrief"])


def test_the_terms_have_their_words_and_no_others():
    ids = [term.id for term in glossary()]
    assert keys_under("term") == keys_of("term", ids, ["name", "forms", "meaning"])


def test_the_levels_have_their_words_and_no_others():
    ids = [level.id for level in LEVELS.values()]
    assert keys_under("level") == keys_of("level", ids, ["title", "name", "character"])


@pytest.fixture
def translated_terms(monkeypatch):
    """Another language, which differs in a few messages, is spoken after English has been."""
    assert [term.id for _, term in find_terms("A blot on the bar point")] == ["blot", "bar-point"]
    words = {
        "term.anchor.name": "Çapa",
        "term.blot.forms": "açık*",
        "term.bar.forms": "bar*",
        "term.bar-point.forms": "bar kapısı*",
        "term.redouble.forms": "ikinci katlama, yeniden katla*",
        "term.prime.forms": "-",
    }
    monkeypatch.setattr(glossary_module, "say", lambda what: words.get(what.key) or say(what))
    with speaking(Language("en")):
        yield


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Açıkları vur, açık bırakma.", [("Açıkları", "blot")]),
        ("AÇIK", [("AÇIK", "blot")]),
        ("İkinci katlama", [("İkinci katlama", "redouble")]),
        ("ikinci katlamalar", []),
        ("Bar'dan bar kapısına", [("Bar'dan", "bar"), ("bar kapısına", "bar-point")]),
        ("'bar'", [("bar", "bar")]),
        ("bar/22", []),
        ("A blot, and a prime - or 6-5", []),
    ],
)
@pytest.mark.usefixtures("translated_terms")
def test_terms_are_found_by_the_spellings_of_the_language(text, found):
    assert [(match[0], term.id) for match, term in find_terms(text)] == found


@pytest.mark.usefixtures("translated_terms")
def test_the_glossary_is_in_the_order_of_the_language():
    names = [term.name for term in glossary()]
    assert names.index("Builder") < names.index("Çapa") < names.index("Cover")
