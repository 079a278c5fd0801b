"""Jinja templates, with everything escaped."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from goldpoint.rules.notation import format_play

_environment = Environment(
    loader=PackageLoader("goldpoint.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_environment.filters["notation"] = lambda play: format_play(play.steps)

_MOVE = r"(?:bar|\d+)(?:/(?:off|\d+)\*?)+(?:\(\d\))?"


def _plays_in_bold(text: str) -> Markup:
    return Markup(re.sub(rf"{_MOVE}(?: {_MOVE})*", r'<b class="play">\g<0></b>', str(escape(text))))


_environment.filters["plays_in_bold"] = _plays_in_bold


def render(template: str, /, **context: object) -> str:
    return _environment.get_template(template).render(context)


def spoken(html: str) -> str:
    """A fragment's words, for a screen reader to announce."""
    return Markup(html.replace("</h2>", ".")).striptags().replace("✓ ", "").replace(" .", ".")
