"""A message is something to tell a person, as data. `goldpoint.words` makes the sentence."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Message:
    """A `Message` is the key of one whole template in the catalogue, with values for its gaps."""

    key: str
    arguments: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def of(cls, key: str, /, **arguments: object) -> "Message":
        return cls(key, arguments)
