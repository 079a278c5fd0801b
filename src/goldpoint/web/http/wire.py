"""What the server and our own pages say to each other. The browser's types are made from these."""

from pydantic import BaseModel, ConfigDict


class Wire(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Fragment(Wire):
    html: str
