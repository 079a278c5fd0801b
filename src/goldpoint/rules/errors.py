"""The ways in which input can be wrong. Every message is fit to show to a player."""


class InputError(ValueError):
    """Input that was refused; `code` names the cause for programs."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class InvalidError(InputError):
    """Not a position, roll or play at all."""


class IllegalError(InputError):
    """Well formed, but against the rules here."""


class AmbiguousError(InputError):
    """Could mean more than one thing."""
