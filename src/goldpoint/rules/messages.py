"""Something to tell a person, as data. `goldpoint.words` makes the sentence."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Message:
    """The key of one whole template in the catalogue, and the values for its gaps."""

    key: str
    arguments: Mapping[str, object] = field(default_factory=dict)

    @classmethod
    def of(cls, key: str, /, **arguments: object) -> "Message":
        return cls(key, arguments)
