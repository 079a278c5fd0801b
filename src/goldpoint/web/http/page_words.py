"""This module writes messages as HTML, with their text and arguments escaped and spans marked."""

from collections.abc import Mapping
from dataclasses import dataclass

from markupsafe import Markup, escape

from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import Values, Writer
from goldpoint.words.syntax import PLAIN_TAGS, Tag

# An apostrophe may stay, since our attributes are all in double quotes.
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;"})


@dataclass(frozen=True, slots=True)
class Element:
    """An `Element` is an argument that gives a span its HTML element, as for `<rules>…</rules>`."""

    name: str
    attributes: Mapping[str, object]


def element(name: str, /, **attributes: object) -> Element:
    """Describe an element. An underscore in an attribute's name stands for a hyphen."""
    return Element(name, {key.replace("_", "-"): value for key, value in attributes.items()})


def link_to(address: str) -> Element:
    """Describe the element that makes a span a link to `address`."""
    return element("a", href=address)


def say_in_html(what: str | Message, /, **arguments: object) -> Markup:
    """Write a message, or the one with that key and those arguments."""
    message = what if isinstance(what, Message) else Message(what, arguments)
    return Markup(_HtmlWriter({}).message(message))


class _HtmlWriter(Writer):
    def text(self, text: str) -> str:
        return text.translate(_ENTITIES)

    def argument(self, value: object) -> str:
        return str(escape(value))

    def tag(self, tag: Tag, values: Values) -> str:
        found = Element(tag.name, {}) if tag.name in PLAIN_TAGS else values[tag.name]
        if tag.is_closing:
            return f"</{found.name}>"
        attributes = (f' {name}="{escape(value)}"' for name, value in found.attributes.items())
        return f"<{found.name}{''.join(attributes)}>"
