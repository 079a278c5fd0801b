"""These errors are the ways in which a use case can fail without breaking a rule of the game."""

from goldpoint.rules.errors import InputError
from goldpoint.store.errors import StorageError

__all__ = ["NotFoundError", "OverLimitError", "SpentLinkError", "StorageError"]


class NotFoundError(InputError):
    """The thing that was asked for does not exist, or is another learner's."""


class SpentLinkError(InputError):
    """A link to carry on from another device has been used, or is out of date."""


class OverLimitError(InputError):
    """One client of a shared site has had its share for now."""

    wait_seconds: float = 60

    def lasting(self, seconds: float) -> "OverLimitError":
        """Record how long the refusal will hold, and return this error."""
        self.wait_seconds = seconds
        return self
