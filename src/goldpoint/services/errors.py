"""Failures of use cases, beyond the rules' own."""

from goldpoint.rules.errors import InputError
from goldpoint.store.database import StorageError

__all__ = ["NotFoundError", "StorageError"]


class NotFoundError(InputError):
    def __init__(self, thing: str) -> None:
        super().__init__("not_found", f"There is no such {thing}.")
