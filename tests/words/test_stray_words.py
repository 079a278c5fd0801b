"""No page's template holds a word of its own, even in a branch that is seldom shown.

tests/browser/languages looks for the rest, in a pseudo-language.
"""

import re
from html.parser import HTMLParser

import pytest
from jinja2 import Environment, nodes

from harness.catalogue_uses import SOURCE, page_templates
from harness.pseudo import untranslated

READ_OUT = {"alt", "aria-label", "aria-description", "label", "placeholder", "title"}


class Words(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts, self._is_code = [], False

    def handle_starttag(self, tag, attributes):
        self._is_code = tag in ("code", "kbd", "pre", "style")
        self.texts += [text for name, text in attributes if name in READ_OUT and text]

    def handle_endtag(self, tag):
        self._is_code = False

    def handle_data(self, data):
        if not self._is_code:
            self.texts.append(data)


def markup(node):
    """A template's own text, without the blocks that go into attributes."""
    if isinstance(node, nodes.TemplateData):
        yield node.data
    elif not is_for_attributes(node):
        for child in node.iter_child_nodes():
            yield from markup(child)


def is_for_attributes(node):
    is_classes = isinstance(node, nodes.Block) and node.name == "kind"
    return is_classes or (isinstance(node, nodes.AssignBlock) and node.target.name == "shows")


def stray_words(tree):
    words = Words()
    words.feed(" ".join(markup(tree)))
    words.close()
    strings = (each.value for each in tree.find_all(nodes.Const) if isinstance(each.value, str))
    labels = [text for text in strings if re.match(r" ?[A-Z][a-z]+\b", text)]
    return untranslated(" ".join(words.texts + labels))


def test_no_template_has_words_of_its_own():
    pages = {path: tree for path, tree in page_templates().items() if path.suffix == ".html"}
    assert len(pages) > 100
    found = {str(path.relative_to(SOURCE)): stray_words(tree) for path, tree in pages.items()}
    assert {path: words for path, words in found.items() if words} == {}


@pytest.mark.parametrize(
    "text",
    [
        "<p>{% if x %}Stray{% endif %}</p>",
        '<a title="Stray" class="{{ kind }}">{{ say("a.b") }}</a>',
        '{{ dialog("id", "Stray") }}',
    ],
)
def test_a_stray_word_is_found(text):
    assert stray_words(Environment().parse(text)) == ["Stray"]
