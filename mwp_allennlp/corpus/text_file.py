"""Lines of a UTF-8 file, and JSON within the limits."""

import io
import json
import math
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any, TextIO

from mwp_allennlp.corpus.records import ExactFloat
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_DIGITS, MAX_JSON_DEPTH, MAX_LINE_BYTES

_JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')
_BRACKET = re.compile(r"[][{}]")
_ESCAPED_SURROGATE = re.compile(r"\\ud[89a-f]", re.IGNORECASE)


@contextmanager
def open_text(path: str | Path) -> Iterator[TextIO]:
    """Opens a file, or standard input for "-", with any line ends and with or without a byte-order mark."""
    try:
        if str(path) == "-":
            stream = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig")
            try:
                yield stream
            finally:
                stream.detach()  # leaves standard input open
        else:
            with open(path, encoding="utf-8-sig") as stream:
                if stream.seekable():
                    # Refuse the file before its first result, not half-way through the batch.
                    while stream.read(1 << 16):
                        pass
                    stream.seek(0)
                yield stream
    except UnicodeDecodeError:
        name = "standard input" if str(path) == "-" else path
        raise MwpError(
            f'{name} is not UTF-8 text. Save it as "CSV UTF-8" in Excel, or with the encoding UTF-8 in a text editor'
        ) from None


def numbered_lines(stream: TextIO) -> Iterator[tuple[int, str]]:
    """Of an overlong line only enough is kept for `check_line_size` to refuse it, so memory stays flat."""
    number = 0
    while line := stream.readline(MAX_LINE_BYTES + 2):
        rest = line
        while rest and not rest.endswith("\n") and len(line) > MAX_LINE_BYTES:
            rest = stream.readline(MAX_LINE_BYTES)
        number += 1
        yield number, line.lstrip("\ufeff") if len(line) <= MAX_LINE_BYTES else line  # files joined end to end


def check_line_size(line: str) -> None:
    if len(line.removesuffix("\n").encode(errors="replace")) > MAX_LINE_BYTES:
        raise LimitError(f"the line is longer than the limit of {MAX_LINE_BYTES:,} bytes")


def parse_json(text: str) -> Any:
    """Numbers keep their digits (see ExactFloat). NaN, which pandas writes for an empty cell, becomes None."""
    if text.count("[") + text.count("{") > MAX_JSON_DEPTH:
        steps = (1 if bracket in "[{" else -1 for bracket in _BRACKET.findall(_JSON_STRING.sub("", text)))
        if max(accumulate(steps), default=0) > MAX_JSON_DEPTH:
            raise LimitError(f"the JSON is nested deeper than the limit of {MAX_JSON_DEPTH} levels")
    try:
        value = _DECODER.decode(text)
        if _ESCAPED_SURROGATE.search(text):
            json.dumps(value, ensure_ascii=False).encode()
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}" if "\n" in text.strip() else f"character {error.pos + 1}"
        raise MwpError(f"not valid JSON: {error.msg.removesuffix(' at')} at {place}") from None
    except UnicodeEncodeError:
        raise MwpError("a string holds half of a \\u surrogate pair, which is no character") from None
    return value


def _integer(digits: str) -> int:
    if len(digits.lstrip("-")) > MAX_DIGITS:
        raise LimitError(f"a number has more digits than the limit of {MAX_DIGITS}")
    return int(digits)


def _float(digits: str) -> float | None:
    number = ExactFloat(digits)
    if math.isinf(number):
        raise LimitError(f"a number has more digits than the limit of {MAX_DIGITS}")
    return None if math.isnan(number) else number


_DECODER = json.JSONDecoder(parse_int=_integer, parse_float=_float, parse_constant=_float, strict=False)
