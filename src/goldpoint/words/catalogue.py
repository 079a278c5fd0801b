"""This module fills in a message's template, in the present language."""

from collections.abc import Mapping, Sized
from dataclasses import dataclass
from datetime import date
from functools import reduce
from typing import Any

from goldpoint.rules.errors import GoldpointError
from goldpoint.rules.messages import Message
from goldpoint.words import conventions
from goldpoint.words.language import language
from goldpoint.words.phrases import PHRASES, Series
from goldpoint.words.syntax import ANY_OTHER, CASE, Choice, Gap, Tag, Template, is_number_format

Values = Mapping[str, Any]


class Filler:
    """A `Filler` is an argument that stands for a value, and may have forms of its own."""

    def stands_for(self) -> object:
        """Give the value that this argument stands for."""
        raise NotImplementedError

    def phrase(self, form: str) -> Message | Series | None:
        """Give one of this argument's own forms, or None to apply the form to its value."""
        return None


@dataclass(frozen=True)
class OpenGap:
    """An `OpenGap` is an argument that stays `{name}` or `{name@case}`, for the browser to fill."""

    name: str


def say(what: Message | GoldpointError, names: Values | None = None) -> str:
    """Give the whole sentence for a message or an error.

    `names` fills the gaps that depend on who is listening.
    """
    if isinstance(what, GoldpointError):
        return say(what.message)
    return Writer(names or {}).message(what)


class Writer:
    """A `Writer` writes messages as plain text, for one listener."""

    def __init__(self, names: Values) -> None:
        self._names = names

    def text(self, text: str) -> str:
        """Write a template's own text."""
        return text

    def argument(self, value: object) -> str:
        """Write a value that is neither a message nor a number, such as someone's name."""
        return str(value)

    def tag(self, tag: Tag, values: Values) -> str:
        """Write the start or the end of a span."""
        return ""

    def message(self, message: Message, case: str = "") -> str:
        """Write a message, in a grammatical case if it stands in another's gap."""
        values = {**self._names, **message.arguments, CASE: case}
        return self._filled(language().template(message.key), values)

    def _filled(self, template: Template, values: Values) -> str:
        texts = []
        for part in template:
            if isinstance(part, str):
                texts.append(self.text(part))
            elif isinstance(part, Gap):
                texts.append(self._gap(part, values))
            elif isinstance(part, Choice):
                texts.append(self._filled(_branch(part, values), values))
            else:
                texts.append(self.tag(part, values))
        return "".join(texts)

    def _gap(self, gap: Gap, values: Values) -> str:
        case = values[CASE] if gap.case == CASE else gap.case
        text = self._value(_look_up(gap.name, values), gap.form, case)
        return conventions.capitalised(text) if gap.is_capitalised else text

    def _value(self, value: Any, form: str, case: str) -> str:
        if isinstance(value, OpenGap):
            return f"{{{value.name}@{case}}}" if case else f"{{{value.name}}}"
        if isinstance(value, Filler):
            if phrase := value.phrase(form):
                return self._value(phrase, "", case)
            value = value.stands_for()
        if form in PHRASES:
            return self._value(PHRASES[form](value), "", case)
        if is_number_format(form) or (not form and isinstance(value, int | float)):
            return conventions.number(value, form)
        if form:
            return self.message(Message(f"form.{form}", {"value": value}), case)
        if isinstance(value, Message):
            return self.message(value, case)
        if isinstance(value, Series):
            items = (self._value(each, "", case) for each in value.items)
            return conventions.listed(items, value.joiner)
        return self.argument(conventions.date_with_year(value) if type(value) is date else value)


def _look_up(name: str, values: Values) -> Any:
    first, *attributes = name.split(".")
    return reduce(getattr, attributes, values[first])


def _branch(choice: Choice, values: Values) -> Template:
    keys = (*_keys_of(_look_up(choice.name, values)), ANY_OTHER)
    return next((choice.branches[key] for key in keys if key in choice.branches), ())


def _keys_of(value: object) -> tuple[str, ...]:
    """List the keys of a choice that a value fits, the closest first."""
    if isinstance(value, Filler):
        return _keys_of(value.stands_for())
    if isinstance(value, Message):
        return (value.key.rpartition(".")[2],)
    if isinstance(value, int | float):
        return f"{value:.10g}", conventions.plural_form(value)
    if isinstance(value, Sized) and not isinstance(value, str):
        return _keys_of(len(value))
    return (str(value),)
