"""This module turns Pydantic's findings into our messages, since its own are only in English."""

import re
from collections.abc import Mapping
from typing import Any

from goldpoint.rules.messages import Message

_CHOICE = re.compile(r"'[^']*'|-?\d+|None|True|False")


def invalid_value(finding: Mapping[str, Any]) -> Message:
    """Say what is wrong with a value, from one of a `ValidationError`'s `errors()`."""
    limits = finding.get("ctx", {})
    match finding["type"]:
        case "greater_than_equal":
            return Message.of("invalid_value.too_small", least=limits["ge"])
        case "less_than_equal":
            return Message.of("invalid_value.too_great", most=limits["le"])
        case "string_too_long":
            return Message.of("invalid_value.long_text", count=limits["max_length"])
        case "too_long" if limits["field_type"] == "Tuple":
            most, found = limits["max_length"], limits["actual_length"]
            return Message.of("invalid_value.long_tuple", count=most, found=found)
        case "enum" | "literal_error":
            choices = _CHOICE.findall(limits["expected"])
            return Message.of("invalid_value.not_a_choice", choices=choices)
    return _WITHOUT_LIMITS.get(finding["type"], Message.of("invalid_value.unusable"))


_WITHOUT_LIMITS = {
    "missing": Message.of("invalid_value.missing"),
    "string_type": Message.of("invalid_value.not_text"),
    "string_unicode": Message.of("invalid_value.not_unicode"),
    "int_type": Message.of("invalid_value.not_whole"),
    "int_parsing": Message.of("invalid_value.not_read_as_whole"),
    "list_type": Message.of("invalid_value.not_a_list"),
    "tuple_type": Message.of("invalid_value.not_a_tuple"),
}
