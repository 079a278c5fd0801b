"""Print the wire types as JSON Schema, from which the browser's types are generated."""

import inspect
import json
from importlib import import_module
from typing import Any

from pydantic import RootModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from goldpoint.web.http.wire import Wire

_FEATURES = ("http", "board", "play", "analysis", "review", "training", "transfer")


class ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        """Set no title, since one would make each field a named type of its own."""
        return False

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        """Write a tuple in the older spelling, the only one that the type generator reads."""
        written = super().tuple_schema(schema)
        written["items"] = written.pop("prefixItems")
        return written


def wire_types() -> list[type[Any]]:
    modules = (import_module(f"goldpoint.web.{feature}.wire") for feature in _FEATURES)
    classes = (
        each for module in modules for _, each in inspect.getmembers(module, inspect.isclass)
    )
    return list(dict.fromkeys(each for each in classes if _is_wire_type(each)))


def _is_wire_type(each: type) -> bool:
    return issubclass(each, Wire | RootModel) and each not in (Wire, RootModel)


def main() -> None:
    references, schema = models_json_schema(
        [(model, "serialization") for model in wire_types()],
        title="Wire",
        schema_generator=ForTypeScript,
    )
    print(json.dumps({**schema, "anyOf": list(references.values())}))


if __name__ == "__main__":
    main()
