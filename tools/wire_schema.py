"""Prints the wire types as JSON Schema, from which the browser's types are generated."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from goldpoint.web.wire import EXPORTED


class ForTypeScript(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        """A title would make each field a named type of its own."""
        return False

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        """The generator reads only the older spelling of a tuple."""
        written = super().tuple_schema(schema)
        written["items"] = written.pop("prefixItems")
        return written


def main() -> None:
    references, schema = models_json_schema(
        [(model, "serialization") for model in EXPORTED],
        title="Wire",
        schema_generator=ForTypeScript,
    )
    print(json.dumps({**schema, "anyOf": list(references.values())}))


if __name__ == "__main__":
    main()
