"""Failures of use cases, beyond the rules' own."""

from goldpoint.rules.errors import InputError
from goldpoint.store.errors import StorageError

__all__ = ["NotFoundError", "OverLimitError", "SpentLinkError", "StorageError"]


class NotFoundError(InputError):
    def __init__(self, thing: str) -> None:
        super().__init__("not_found", f"There is no such {thing}.")


class SpentLinkError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "spent_link",
            "That link has been used, or is out of date. "
            "Make a new one under Games, on the device that has your games.",
        )


class OverLimitError(InputError):
    """One client of a shared site has had its share for now."""

    def __init__(self, message: str, wait_seconds: float) -> None:
        super().__init__("too_many_requests", message)
        self.wait_seconds = wait_seconds
