"""Gaps, choices, cases and forms, and the conventions of each language."""

import pickle
from datetime import date

import pytest

from goldpoint.rules.errors import InvalidError
from goldpoint.rules.messages import Message
from goldpoint.rules.position import BAR, OFF
from goldpoint.rules.side_names import BLACK, person
from goldpoint.web.http.page_words import link_to, say_in_html
from goldpoint.words.catalogue import OpenGap, say
from goldpoint.words.conventions import percent, short_date
from goldpoint.words.language import Language, best_match, language, languages, speaking
from goldpoint.words.phrases import YOU
from goldpoint.words.syntax import TemplateError, parse


class Draft(Language):
    """A language with a few templates of a test's own."""

    def __init__(self, code, **texts):
        super().__init__(code)
        self._texts = texts

    def wording(self, key):
        return self._texts.get(key) or super().wording(key)


def filled(text, code="en", say=say, **arguments):
    with speaking(Draft(code, text=text)):
        return say(Message("text", arguments))


@pytest.mark.parametrize(
    ("text", "value", "words"),
    [
        ("{x:and}", "abc", "a, b and c"),
        ("{x:or}", (6, 5, 4), "6, 5 or 4"),
        ("{x:pip}", 0, "no pips"),
        ("{x:pip}", 1.0, "1 pip"),
        ("{x:pip}", 1.5, "1.5 pips"),
        ("{x:Blot}", 1, "One blot"),
        ("{X:blot}", 12, "12 blots"),
        ("{x:alone}", 0, "none"),
        ("{x:ordinal}", 3, "third"),
        ("{x:ordinal}", 12, "12th"),
        ("{x:ordinal}", 22, "22nd"),
        ("{x:place}", OFF, "the tray"),
        ("{x:few_places}", (BAR, 13, 8), "the bar and the 13 and 8 points"),
        ("{x:few_places}", range(7, 13), "six others"),
        ("{x:all_dice}", (6, 5), "a 6 and a 5"),
        ("{x:all_dice}", (4, 4, 4), "three 4s"),
        ("{x:place}, {x:place@dat}", OpenGap("origin"), "{origin}, {origin@dat}"),
        ("{x} | {x}", "{x} {0}", "{x} {0} | {x} {0}"),
    ],
)
def test_forms(text, value, words):
    assert filled(text, x=value) == words


@pytest.mark.parametrize(
    ("value", "words"),
    [
        (0, "zero"),
        (1, "single"),
        ([7], "single"),
        (2, "<2>"),
        (YOU, "side"),
        (BLACK, "side"),
        (person("you"), "<you>"),
    ],
)
def test_a_choice_takes_the_closest_branch(value, words):
    assert filled("{x:0=zero|one=single|you,black=side|<{x}>}", x=value) == words


def test_a_case_reaches_each_item_of_a_list_and_goes_no_further_unless_it_is_handed_on():
    texts = {"text": "{x:and@dat}", "both": "{y}/{y@case}", "word": "{case:dat=dir|du}"}
    word = Message("word")
    with speaking(Draft("de", **texts)):
        assert say(Message.of("text", x=[word, Message.of("both", y=word)])) == "dir und du/dir"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "1,234.5 -0.25, 3 Jan 2026, a, b or c; 50%, 3 Jan"),
        ("de", "1.234,5 -0,25, 3. Jan. 2026, a, b oder c; 50\xa0%, 3. Jan."),
        ("tr", "1.234,5 -0,25, 3 Oca 2026, a, b veya c; %50, 3 Oca"),
    ],
)
def test_numbers_dates_and_lists_follow_the_language(code, words):
    day = date(2026, 1, 3)
    text = filled("{n:,} {m}, {day}, {x:or}", code, n=1234.5, m=-0.25, day=day, x="abc")
    with speaking(languages()[code]):
        assert f"{text}; {percent(0.5)}, {short_date(day)}" == words


def test_a_turkish_capital_keeps_its_dot():
    assert [filled("{X}", code, x="iki") for code in ("tr", "de")] == ["İki", "Iki"]


@pytest.mark.parametrize("text", ["{a", "a}", "{}", "{a b}", "{a:one=x|y", "{a:1=x|1=y}"])
def test_a_brace_out_of_place_is_refused(text):
    with pytest.raises(TemplateError):
        parse(text)


def test_on_a_page_only_spans_are_markup():
    text = '<b>{name}</b> & "{names:and}" < <rules>{side}\'s</rules>'
    values = {"name": "<i>", "names": ["<", "'"], "side": person("&"), "rules": link_to('/"')}
    assert filled(text, say=say_in_html, **values) == (
        '<b>&lt;i&gt;</b> &amp; &#34;&lt; and &#39;&#34; &lt; <a href="/&#34;">&amp;\'s</a>'
    )
    assert filled(text, **values) == "<i> & \"< and '\" < &'s"


def test_a_wish_for_a_region_is_met_by_its_language():
    assert best_match(["xx", "DE-at", "tr"]).code == "de"
    assert best_match(["xx", "*", ""]) is None


def test_the_language_is_english_again_afterwards():
    with speaking(languages()["tr"]):
        assert language().name == "Türkçe"
    assert language().name == "English"


def test_an_error_keeps_its_code_and_words_through_pickling():
    cause = Message.of("invalid_roll.not_two_dice")
    place = Message.of("place_in_file.line", number=7)
    error = InvalidError("invalid_match.against_the_rules", place=place, cause=cause)
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.code) == (InvalidError, "invalid_match")
    assert say(copy) == "Line 7: A roll is two numbers from 1 to 6, such as 31."
