"""Bytes as lines of text, and JSON within the limits."""

import io
import json
import math
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from itertools import accumulate
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from mwp_allennlp.corpus.records import ExactFloat
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_DIGITS, MAX_FILE_BYTES, MAX_JSON_DEPTH, MAX_LINE_BYTES

_LINE_END = re.compile(r"\r\n?|\n")
_JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?')
_BRACKET = re.compile(r"[][{}]")
_ESCAPED_SURROGATE = re.compile(r"\\ud[89a-f]", re.IGNORECASE)


def decode(data: bytes) -> str:
    """The text of bytes in UTF-8, UTF-16 or Windows-1252, without its byte-order mark."""
    import charset_normalizer

    match = charset_normalizer.from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        preemptive_behaviour=False,
        # The library judges by how much the text looks like prose, and so misreads "3×4". Judge by validity alone.
        threshold=math.inf,
        steps=1,
        chunk_size=1,
    ).best()
    if match is None:
        raise MwpError('this is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8 ("CSV UTF-8" in Excel)')
    return str(match)


def check_file_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise LimitError(f"the file is larger than the limit of {MAX_FILE_BYTES:,} bytes; split it")


def read_bytes(file: BinaryIO) -> bytes:
    data = bytearray()
    while chunk := file.read(1 << 20):
        data += chunk
        check_file_size(len(data))
    return bytes(data)


def split_lines(text: str) -> list[str]:
    """Lines that end in "\\n", whatever they ended in. Files joined end to end have byte-order marks inside."""
    return [line.lstrip("\ufeff") + "\n" for line in _LINE_END.split(text)]


def streamed_lines(stream: BinaryIO) -> Iterator[str]:
    """Each line as it arrives. Of an overlong one only enough is kept for `check_line_size` to refuse it."""
    while line := stream.readline(MAX_LINE_BYTES + 2):
        rest = line
        while rest and not rest.endswith(b"\n") and len(line) > MAX_LINE_BYTES:
            rest = stream.readline(MAX_LINE_BYTES)
        yield decode(line) if len(line) <= MAX_LINE_BYTES else " " * (MAX_LINE_BYTES + 1)


@contextmanager
def open_text(path: str | Path) -> Iterator[TextIO]:
    """What a file, or standard input for "-", holds at this moment, with "\\n" for any line end."""
    with nullcontext(sys.stdin.buffer) if str(path) == "-" else open(path, "rb") as file:
        try:
            text = decode(read_bytes(file))
        except MwpError as error:
            raise type(error)(f"{'standard input' if str(path) == '-' else path}: {error}") from None
    yield io.StringIO(text, newline=None)


def numbered_lines(stream: TextIO) -> Iterator[tuple[int, str]]:
    return enumerate((line.lstrip("\ufeff") for line in stream), start=1)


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
