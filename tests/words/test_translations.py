"""Every language is whole and up to date, and the checks that say so can fail."""

import shutil

import pytest

from goldpoint.rules.messages import Message
from goldpoint.words import sources
from goldpoint.words.catalogue import say
from goldpoint.words.faults import faults
from goldpoint.words.language import Language, speaking
from tools import translations

KEY = "not_found.game"


@pytest.mark.parametrize("code", sources.language_codes()[1:])
def test_no_translation_is_missing_stale_or_at_fault(code):
    assert list(translations.complaints(code)) == []


def test_german_and_turkish_are_there():
    assert {"de", "tr"} <= set(sources.language_codes())


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("{count} games", "Spiele", "lacks {count}"),
        ("Games", "{count} Spiele", "has {count}, which the English has not"),
        ("Games", "{mover:you=Deine|Seine}", "has {mover}, which the English has not"),
        ("{Better} hits", "{Worse} schlägt", "lacks {better}"),
        ("{Their} home", "{Own} Heimfeld", "lacks {opponent}"),
        ("on {better.hits:at}", "auf {better.hits}", "lacks {better.hits:at}"),
        ("{loss:.3f}", "{loss:.1f}", "lacks {loss:.3f}"),
        ("{count:blot}", "{count:blott}", "cannot have the form 'blott'"),
        ("<b>Go</b>", "Los", "has other spans than the English"),
        ("<b>Go</b>", "</b>Los<b>", "has other spans than the English"),
        ("{count}", "{count", "A brace is out of place at: {count"),
    ],
)
def test_gaps_that_differ_are_a_fault(english, translation, fault):
    assert fault in faults("any", english, translation, {"form.blot"})


@pytest.mark.parametrize(
    ("english", "translation"),
    [
        ("{Own} lead is {pips}", "{mover:you=Du führst|{Mover} führt} mit {pips:blot@dat}"),
        ("{Better} wins", "Mit {better@dat} {mover:you=gewinnst du|gewinnt {mover}}"),
        ({"one": "a game", "other": "{count} games"}, {"one": "{count}", "other": "{count}"}),
    ],
)
def test_grammar_is_no_fault(english, translation):
    assert list(faults("any", english, translation, {"form.blot"})) == []


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A catalogue of the English file that has `KEY`, and of the forms."""
    subjects = sources.english_by_subject()
    english = {name: dict(subjects[name]) for name in (sources.subject_of(KEY), sources.FORMS)}
    shutil.copytree(translations.FOLDER / "en", tmp_path / "en")
    for module in (sources, translations):
        monkeypatch.setattr(module, "english_by_subject", lambda: english)
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    monkeypatch.setattr(sources, "_FOLDER", tmp_path)
    yield tmp_path
    sources.translations.cache_clear()


def in_french(key, **arguments):
    sources.translations.cache_clear()
    with speaking(Language("fr")):
        return say(Message(key, arguments))


def test_a_language_is_added_by_its_files_and_what_is_faulty_or_stale_is_not_used(folder):
    subject, english = sources.subject_of(KEY), sources.templates()[KEY]
    translations.update("fr")
    assert "fr" in sources.language_codes()
    assert f"{KEY}: is missing" in translations.complaints("fr")
    assert in_french(KEY) == english

    path = folder / "fr" / f"{subject}.po"
    untranslated = f'msgid "{english}"\nmsgstr ""'
    text = path.read_text("utf-8").replace(untranslated, f'{untranslated[:-1]}Pas de partie."')
    path.write_text(text, "utf-8")
    assert in_french(KEY) == "Pas de partie."
    assert not [line for line in translations.complaints("fr") if line.startswith(f"{KEY}:")]

    for slip in ("Pas de {partie}.", "Pas de {partie."):
        path.write_text(text.replace("Pas de partie.", slip), "utf-8")
        assert in_french(KEY) == english
    path.write_text(text, "utf-8")

    sources.english_by_subject()[subject][KEY] = "That game is gone."
    for _before_and_after_an_update in range(2):
        assert f"{KEY}: is stale" in translations.complaints("fr")
        assert in_french(KEY) != "Pas de partie."
        translations.update("fr")
    assert "Pas de partie." in path.read_text("utf-8")
