"""The one place that prints. A terminal obeys control characters, so they are shown as escapes such as `\\x1b`."""

import os
import re
import sys

# Control characters other than tab and line feed; marks that break a line or reorder it; what is no character.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def show(text: str = "", end: str = "\n") -> None:
    """Prints a result on standard output. Raises BrokenPipeError if that is closed."""
    if sys.stdout is None:
        raise BrokenPipeError
    try:
        print(_encodable(printable(text), sys.stdout.encoding), end=end, flush=True)
    except OSError as error:
        error.filename = "standard output"
        # Python flushes once more as it exits, and would report the same fault with a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def warn(text: str, end: str = "\n") -> None:
    """Prints an error or a remark on standard error, if that is open."""
    if sys.stderr is not None:
        print(_encodable(printable(text), sys.stderr.encoding), end=end, file=sys.stderr, flush=True)


def printable(text: str) -> str:
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def one_line(value: object) -> str:
    """An id or a text from a file, with spaces for its line breaks, so that it cannot pass for a line of ours."""
    return " ".join(str(value).split())


def _encodable(text: str, encoding: str | None) -> str:
    """A console that lacks "¾" is no reason to stop."""
    encoding = encoding or "utf-8"
    return text.encode(encoding, errors="backslashreplace").decode(encoding)
