"""Failures of storage."""

from goldpoint.rules.errors import GoldpointError


class StorageError(GoldpointError):
    """The data cannot be read or written."""
