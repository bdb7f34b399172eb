"""The errors that bad input raises. Their messages are written for users and shown without a traceback."""


class MwpError(ValueError):
    """Something given to us cannot be used; the message says why."""


class LimitError(MwpError):
    """The input is past one of the bounds in `mwp_allennlp.limits`; the message names it."""


class ParseError(MwpError):
    """An equation, form or answer is malformed at `position`, counted in characters from 0."""

    def __init__(self, message: str, position: int) -> None:
        super().__init__(message, position)
        self.position = position

    def __str__(self) -> str:
        return f"{self.args[0]} at character {self.position + 1}"


class UndefinedError(MwpError):
    """An expression has no real value: it divides by zero, say, or takes the square root of a negative number."""
