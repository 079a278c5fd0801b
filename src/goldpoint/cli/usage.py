"""This module words the commands' help and usage errors in the present language.

A command's help is the message `command_help.NAME`, and a parameter's is `parameter_help.NAME`.
"""

import re
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from goldpoint.rules.messages import Message
from goldpoint.words.catalogue import say
from goldpoint.words.language import languages
from goldpoint.words.validation import invalid_value

_AROUND_A_SUMMARY = 6
"""Margins take this many columns from a line in the list of commands."""


class _Worded:
    """This mixin writes help in Typer's layout. Typer keeps the arguments' types private."""

    def format_usage(self, ctx: Any, formatter: Any) -> None:
        pieces = [say(Message.of("usage.any_options"))]
        for parameter in ctx.command.get_params(ctx):
            pieces += parameter.get_usage_pieces(ctx)
        if isinstance(self, TyperGroup):
            pieces.append(say(Message.of("usage.any_command")))
        label = say(Message.of("usage.label"))
        formatter.write_usage(ctx.command_path, " ".join(pieces), f"{label} ")

    def format_help(self, ctx: Any, formatter: Any) -> None:
        self.format_usage(ctx, formatter)
        formatter.write_paragraph()
        with formatter.indentation():
            formatter.write_text(_purpose(ctx.command.name))
        for heading, rows in (
            (Message.of("usage.arguments"), _parameters(ctx, "argument")),
            (Message.of("usage.options"), _parameters(ctx, "option")),
            (Message.of("usage.commands"), _commands(ctx, formatter.width)),
        ):
            if rows:
                with formatter.section(say(heading)):
                    formatter.write_dl(rows)


class Command(_Worded, TyperCommand):
    """A `Command` takes its help from the catalogue."""


class Group(_Worded, TyperGroup):
    """A `Group` of commands takes its help from the catalogue."""


def usage_error(error: typer.TyperException) -> str:
    """Write the command's usage, if the command is known, and then what was wrong."""
    lines = []
    if context := getattr(error, "ctx", None):
        try_help = Message.of("usage.try_help", command=context.command_path)
        lines = [context.get_usage(), say(try_help), ""]
    return "\n".join([*lines, say(Message.of("usage.error", cause=_cause(error)))])


def _purpose(command: str) -> str:
    return say(Message(f"command_help.{command}"))


def _commands(context: Any, width: int) -> list[tuple[str, str]]:
    names = list(getattr(context.command, "commands", ()))
    room = width - _AROUND_A_SUMMARY - max(map(len, names), default=0)
    return [
        (name, TyperCommand(name, help=_purpose(name)).get_short_help_str(room)) for name in names
    ]


def _parameters(context: Any, kind: str) -> list[tuple[str, str]]:
    return [
        (parameter.get_help_record(context)[0], _parameter_help(parameter))
        for parameter in context.command.get_params(context)
        if parameter.param_type_name == kind
    ]


def _parameter_help(parameter: Any) -> str:
    codes = [each.tag for each in languages().values()]
    text = say(Message(f"parameter_help.{parameter.name}", {"codes": codes}))
    notes = []
    if parameter.envvar:
        notes.append(say(Message.of("usage.variable", name=parameter.envvar)))
    if parameter.default:
        notes.append(say(Message.of("usage.default", value=parameter.default)))
    if getattr(parameter, "max", None):
        notes.append(f"{parameter.min}<=x<={parameter.max}")
    if parameter.required:
        notes.append(say(Message.of("usage.required")))
    return f"{text}  [{'; '.join(notes)}]" if notes else text


def _cause(error: typer.TyperException) -> Message | str:
    """Recognise one of Typer's errors by its text and reword it. Leave an unknown one as it is."""
    text = error.format_message()
    if found := re.fullmatch("Invalid value for (.+?): (.+)", text):
        findings = getattr(error.__cause__, "errors", None)
        cause = invalid_value(findings()[0]) if findings else found[2]
        return Message.of("usage.invalid_value", name=found[1], cause=cause)
    if found := re.fullmatch(r"Missing argument (.+)\.", text):
        return Message.of("usage.missing_argument", name=found[1])
    if found := re.fullmatch(r"Got unexpected extra argument\(s\) \((.*)\)", text):
        return Message.of("usage.extra_arguments", arguments=found[1])
    return _about_a_command(text) or _about_an_option(text) or text


def _about_a_command(text: str) -> Message | None:
    if found := re.fullmatch(r"No such command (.+)\. Did you mean (.+)\?", text):
        return Message.of("usage.no_command_but", name=found[1], similar=found[2])
    if found := re.fullmatch(r"No such command (.+)\.", text):
        return Message.of("usage.no_command", name=found[1])
    return Message.of("usage.missing_command") if text == "Missing command." else None


def _about_an_option(text: str) -> Message | None:
    if found := re.fullmatch(r"No such option: (.+) \(Possible options: (.+)\)", text):
        return Message.of("usage.no_option_but", name=found[1], similar=found[2])
    if found := re.fullmatch("No such option: (.+)", text):
        return Message.of("usage.no_option", name=found[1])
    if found := re.fullmatch(r"Option (.+) requires an argument\.", text):
        return Message.of("usage.needs_a_value", name=found[1])
    if found := re.fullmatch(r"Option (.+) does not take a value\.", text):
        return Message.of("usage.takes_no_value", name=found[1])
    return None
