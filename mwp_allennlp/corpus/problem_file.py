"""The one way in for problems: a file, standard input, an upload or pasted text."""

import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from mwp_allennlp.corpus.files.json_file import json_line_rows, json_rows, parse_line
from mwp_allennlp.corpus.files.rows import NumberedRows, Row
from mwp_allennlp.corpus.text_file import check_file_size, decode, read_bytes, split_lines, streamed_lines
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_LINE_BYTES

__all__ = ["SUFFIXES", "Row", "parse_line", "read_numbered_rows", "read_pasted", "read_rows", "read_upload"]


SUFFIXES = (".docx", ".xlsx", ".txt", ".md", ".markdown", ".csv", ".tsv", ".json", ".jsonl", ".ndjson")
_ADVICE = {
    ".doc": "Word's old format is not read; save it as .docx",
    ".xls": "Excel's old format is not read; save it as .xlsx",
    ".pdf": "a PDF is not read, since its fractions and columns come out scrambled; use the document it was made from",
}


def read_rows(path: str | Path) -> Iterator[Row]:
    """For each problem, in order, a record that has a "text", or a SkippedRow that says why there is none.

    "-" is standard input. A file that cannot be read at all raises MwpError or OSError.
    """
    return (row for _, row in read_numbered_rows(path))


def read_numbered_rows(path: str | Path) -> NumberedRows:
    """Like `read_rows`, with the line on which each row starts."""
    if str(path) == "-":
        return _named("standard input", _standard_input_rows())
    return _named(str(path), _file_rows(Path(path)))


def read_pasted(text: str) -> Iterator[Row]:
    """Like `read_rows`, for text that a .txt file might hold."""
    check_file_size(len(text))
    return (row for _, row in _text_rows(".txt", text))


def read_upload(name: str, data: bytes) -> Iterator[Row]:
    """Like `read_rows`, for a file's content. The name only tells its format."""
    return (row for _, row in _named(name, _content_rows(Path(name).suffix.lower(), data)))


def _named(name: str, rows: NumberedRows) -> NumberedRows:
    try:
        yield from rows
    except MwpError as error:
        kind = LimitError if isinstance(error, LimitError) else MwpError
        raise kind(f"{name}: {error}") from error


def _file_rows(path: Path) -> NumberedRows:
    _check_suffix(path.suffix.lower())
    with open(path, "rb") as file:
        data = read_bytes(file)  # all at once, so that results that are added to the file are not read in turn
    yield from _content_rows(path.suffix.lower(), data)


def _content_rows(suffix: str, data: bytes) -> NumberedRows:
    _check_suffix(suffix)
    check_file_size(len(data))
    # Word's and Excel's libraries are slow to import.
    if suffix == ".docx":
        from mwp_allennlp.corpus.files.word import word_rows

        yield from word_rows(data)
    elif suffix == ".xlsx":
        from mwp_allennlp.corpus.files.excel import excel_rows

        yield from excel_rows(data)
    else:
        yield from _text_rows(suffix, decode(data))


def _text_rows(suffix: str, text: str) -> NumberedRows:
    lines = split_lines(text)
    # All but JSON's readers have many patterns to compile.
    if suffix == ".txt":
        from mwp_allennlp.corpus.files.plain_text import text_rows

        return text_rows(lines)
    if suffix in (".md", ".markdown"):
        from mwp_allennlp.corpus.files.markdown import markdown_rows

        return markdown_rows(lines)
    if suffix in (".csv", ".tsv"):
        from mwp_allennlp.corpus.files.delimited import delimited_rows

        return delimited_rows(lines)
    is_array = lines[0].lstrip().startswith("[") and "".join(lines[-3:]).rstrip().endswith("]")
    return json_rows(lines) if suffix == ".json" or is_array else json_line_rows(enumerate(lines, start=1))


def _check_suffix(suffix: str) -> None:
    if suffix not in SUFFIXES:
        formats = (
            "problems are read from .docx, .xlsx, .csv, .txt, .md, .json and .jsonl files; save it as one of those"
        )
        raise MwpError(_ADVICE.get(suffix, formats))


def _standard_input_rows() -> NumberedRows:
    stream = sys.stdin.buffer
    first = stream.readline(MAX_LINE_BYTES)
    bare = first.removeprefix(b"\xef\xbb\xbf").strip()
    # A redirected file is read at once, as any other is: results may be added to it.
    if bare.startswith(b"{") and bare.endswith(b"}") and not stream.seekable():
        yield from json_line_rows(enumerate(chain([decode(first)], streamed_lines(stream)), start=1))
    else:
        yield from _text_rows(".txt", decode(first + read_bytes(stream)))
