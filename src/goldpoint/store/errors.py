"""Failures of storage."""


class StorageError(RuntimeError):
    """The data cannot be read or written. The message is fit to show to a player."""
