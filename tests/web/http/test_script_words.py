import json
import re
from pathlib import Path

import pytest

from goldpoint import web
from goldpoint.web.http.script_words import ON_EVERY_PAGE, compact, script_words
from goldpoint.words.language import Language, speaking
from goldpoint.words.syntax import parse

WEB = Path(web.__file__).parent
SCRIPT = re.compile(r'src="/(static/js/[^"]+)"')
PAGES = [path for path in sorted(WEB.rglob("*.html")) if SCRIPT.search(path.read_text("utf-8"))]


def carried(*groups):
    return json.loads(re.fullmatch(r"<script[^>]*>([^<]*)</script>", script_words(*groups))[1])


def loaded_by(script, found):
    if script not in found:
        found.add(script)
        for target in re.findall(r'(?:from |import\()"(\.[^"]+)"(?:;|\)[.)])', text_of(script)):
            loaded_by((script.parent / target).resolve(), found)
    return found


def text_of(path):
    return path.read_text("utf-8")


def test_a_template_is_sent_parsed():
    assert compact(parse("Done")) == "Done"
    assert compact(parse("{Who@dat} {count:one=hit|{stops:or}}")) == [
        ["who", "", "dat", True],
        " ",
        ["count", {"one": "hit", "other": [["stops", "or"]]}],
    ]


def test_a_page_carries_only_the_groups_that_it_asks_for():
    assert {key.partition(".")[0] for key in carried("review")} == {*ON_EVERY_PAGE, "review"}


def test_a_translation_cannot_end_the_element(monkeypatch):
    careless = Language("de")
    monkeypatch.setattr(careless, "template", lambda key: ("</script>",))
    with speaking(careless):
        assert carried()["runtime.copied"] == "</script>"
    assert carried()["runtime.copied"] == "Copied"


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_a_page_carries_every_message_that_its_scripts_say(page):
    asked = re.search(r"set word_groups = (\[.*?\])", text_of(page))
    keys = carried(*json.loads(asked[1] if asked else "[]"))
    scripts = loaded_by(WEB / SCRIPT.search(text_of(page))[1], set())
    code = "".join(text_of(each) for each in scripts if each.name != "language.js")
    assert set(re.findall(r'\b(?:say|message)\(\s*"([^"]+)"', code)) <= keys.keys()
    starts = re.findall(r"\b(?:say|message)\(\s*`([^$]+)", code)
    for start in [*starts, *(["typed."] if "typedWord(" in code else [])]:
        assert any(key.startswith(start) for key in keys)
