"""This module renders the Jinja templates, with everything escaped."""

import re
from collections.abc import Container
from functools import partial

from jinja2 import Environment, PackageLoader, PrefixLoader, StrictUndefined
from markupsafe import Markup, escape

from goldpoint.course.glossary import find_terms, glossary
from goldpoint.formats.matches.match import name_or_colour
from goldpoint.rules.messages import Message
from goldpoint.rules.notation import format_play
from goldpoint.rules.position import pips
from goldpoint.web.http.outlook_address import outlook_query
from goldpoint.web.http.page_words import element, link_to, say_in_html
from goldpoint.web.http.script_words import script_words
from goldpoint.words.catalogue import say
from goldpoint.words.conventions import capitalised, date_with_year, number, percent
from goldpoint.words.language import language, languages
from goldpoint.words.phrases import side_name
from goldpoint.words.plays import shown_play

_WITH_TEMPLATES = (
    "http",
    "board",
    "api",
    "play",
    "analysis",
    "review",
    "training",
    "people",
    "transfer",
)

_environment = Environment(
    loader=PrefixLoader({name: PackageLoader(f"goldpoint.web.{name}") for name in _WITH_TEMPLATES}),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
    finalize=lambda value: say_in_html(value) if isinstance(value, Message) else value,
)

_MOVE = r"(?:[Bb]ar|\d+)(?:/(?:off|\d+)\*?)+(?:\(\d\))?"
_EVERYDAY_TERMS = ("point", "home", "blocked", "hit", "bar", "enter")
"""These terms are in nearly every reason, which would be all links if they were marked."""
_TERM = Markup(
    '<span class="unbroken"><button type="button" class="term" popovertarget="term-{}">{}</button>'
    "{}</span>"
)


def _plays_in_bold(text: str) -> Markup:
    return Markup(re.sub(rf"{_MOVE}(?: {_MOVE})*", r'<b class="play">\g<0></b>', str(escape(text))))


def _glossed(words: str | Message, plain: Container[str] = ()) -> Markup:
    """Make each term's first use a button that opens its meaning, from http/glossary.html."""
    text = say(words) if isinstance(words, Message) else words
    html, done = Markup(), 0
    for found, term in find_terms(text):
        if term.id in plain:
            continue
        # A line may break after a button, which would strand the comma that follows it.
        stop = re.compile(r"[.,:;?]*").match(text, found.end())
        html += _plays_in_bold(text[done : found.start()])
        html += _TERM.format(term.id, found[0], stop[0] if stop else "")
        done = stop.end() if stop else found.end()
    return html + _plays_in_bold(text[done:])


_environment.filters |= {
    "date": date_with_year,
    "notation": lambda play: format_play(play.steps),
    "shown": lambda play: shown_play(play.steps),
    "plays_in_bold": _plays_in_bold,
    "glossed": _glossed,
    "capitalised": capitalised,
    "number": number,
    "percent": percent,
    "outlook_query": outlook_query,
    "pips": pips,
    "jargon_glossed": partial(_glossed, plain=_EVERYDAY_TERMS),
}
_environment.globals |= {
    "element": element,
    "glossary": glossary,
    "language": language,
    "languages": languages,
    "link_to": link_to,
    "message": Message.of,
    "player_name": lambda name: say(name_or_colour(name)),
    "say": say_in_html,
    "script_words": script_words,
    "side_name": side_name,
}


def render(template: str, /, **context: object) -> str:
    return _environment.get_template(template).render(context)


def load_templates() -> None:
    """Compile every template early, since that takes many times as long as filling one in."""
    for name in _environment.list_templates():
        _environment.get_template(name)


def spoken(html: str) -> str:
    """Extract a fragment's words, for a screen reader to announce."""
    folded = r'<details.*?</details>|<div[^>]* hidden>.*?</div>|<button[^>]* swap">.*?</button>'
    folded += r'|\s*<small class="earlier".*?</small>'
    unfolded = re.sub(folded, "", html, flags=re.DOTALL)
    apart = unfolded.replace("</h2>", ".").replace("</p>", " ")
    return Markup(apart).striptags().replace("✓ ", "").replace(" .", ".")
