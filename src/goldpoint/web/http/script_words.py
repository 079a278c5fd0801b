"""This module parses the messages that scripts say, for `static/js/runtime/language.js`.

A template is a string or a list of parts. A part is a string, a choice as `[name, branches]`, or a
gap as `[name, form, case, is_capitalised]` without the blanks at its end.
"""

import json
from functools import cache

from markupsafe import Markup

from goldpoint.words import sources
from goldpoint.words.language import Language, language
from goldpoint.words.syntax import Choice, Gap, Tag, Template

ON_EVERY_PAGE = ("side", "runtime", "board", "entry", "coach", "comparison")
"""These groups are needed by `site.js`, and by the dialogs that it may open on any page."""


def script_words(*groups: str) -> Markup:
    """Give the element with every page's messages and those of `groups`, in this language."""
    return _element(language(), (*ON_EVERY_PAGE, *groups))


def compact(template: Template) -> object:
    """Give a template as the scripts read it. They write plain text, so it has no spans."""
    parts = [_compact_part(part) for part in template if not isinstance(part, Tag)]
    return parts[0] if len(parts) == 1 and isinstance(parts[0], str) else parts


def _compact_part(part: str | Gap | Choice) -> object:
    if isinstance(part, str):
        return part
    if isinstance(part, Choice):
        return [part.name, {key: compact(branch) for key, branch in part.branches.items()}]
    fields = [part.name, part.form, part.case, part.is_capitalised]
    while not fields[-1]:
        fields.pop()
    return fields


@cache
def _element(spoken: Language, groups: tuple[str, ...]) -> Markup:
    prefixes = tuple("side." if group == "side" else f"browser.{group}." for group in groups)
    templates = {
        key.removeprefix("browser."): compact(spoken.template(key))
        for key in sources.templates()
        if key.startswith(prefixes)
    }
    text = json.dumps(templates, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    return Markup(f'<script type="application/json" id="words">{text}</script>')
