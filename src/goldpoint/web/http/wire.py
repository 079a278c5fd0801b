"""Wire types pass between the server and our pages. The browser's types are made from them."""

from pydantic import BaseModel, ConfigDict


class Wire(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Fragment(Wire):
    html: str
