"""Streams the rows of a JSONL, CSV or text file of problems, as people and spreadsheets save them."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

from mwp_allennlp.corpus.records import SkippedRow, id_of, text_of
from mwp_allennlp.corpus.text_file import check_line_size, numbered_lines, open_text, parse_json
from mwp_allennlp.errors import MwpError

Row = dict[str, Any] | SkippedRow
_Lines = Iterator[tuple[int, str]]

_NUMBERING = re.compile(
    r"""\s* (?: (?:(?:problem|question|exercise|q|no\.|\#)\s*)? \d{1,6} (?:\)\s* | \.\s+ | [.:]\s*(?=[^\W\d]))
              | (?:problem|question|exercise|q|\#)\s*\d{1,6} \s* [-–:] \s+
              | \#\d{1,6}\s+ | \(\d{1,6}\)\s+(?![-+*/=^]) | \(?[a-z]\)\s+ | •\s* | [-*]\s+(?=[^\W\d]{2})
            ) (?=\S)""",
    re.VERBOSE | re.IGNORECASE,
)
_CODE_FENCE = re.compile(r"```[a-z]*\s*")  # around text copied from Markdown
_TEXT_COLUMNS = ("text", "problem", "question")  # in order of preference
_LINES_ABOVE_HEADER = 50
# First, so that it wins for a header of one column: commas in that column's rows then belong to the text.
_DELIMITERS = "\x1f,;\t|"


def read_rows(path: str | Path) -> Iterator[Row]:
    """For each input, in order, a record that has a "text", or a SkippedRow that says why there is none.

    "-" is JSONL on standard input. A file that cannot be read at all raises MwpError or OSError.
    """
    return (row for _, row in read_numbered_rows(path))


def read_numbered_rows(path: str | Path) -> Iterator[tuple[int, Row]]:
    """Like `read_rows`, with the line on which each row starts."""
    suffix = ".jsonl" if str(path) == "-" else Path(path).suffix.lower()
    if suffix not in (".jsonl", ".ndjson", ".csv", ".tsv", ".txt"):
        raise MwpError(f"{path}: problems are read from .jsonl, .csv and .txt files; save it as one of those")
    with open_text(path) as stream:
        lines = numbered_lines(stream)
        if suffix in (".csv", ".tsv"):
            yield from _table_rows(lines, path)
            return
        for number, line in lines:
            if number == 1 and line.strip() == "[":
                raise MwpError(f"{path} holds a JSON array; JSONL has one object on each line, with no commas between")
            try:
                check_line_size(line)
                if line.strip() and not _CODE_FENCE.fullmatch(line):
                    record = {"text": _unnumbered(line)} if suffix == ".txt" else parse_line(line)
                    yield number, _checked(number, record)
            except MwpError as error:
                yield number, SkippedRow(number, str(error))


def parse_line(line: str) -> dict[str, Any]:
    """One line of JSONL, with its keys in lower case. Raises MwpError, or LimitError for its size or nesting."""
    check_line_size(line)
    record = parse_json(_unnumbered(line.lstrip("\ufeff")))
    if not isinstance(record, dict):
        raise MwpError('the line must be a JSON object, such as {"text": "..."}')
    return {key.strip().lower(): value for key, value in record.items()}


def _unnumbered(line: str) -> str:
    numbering = _NUMBERING.match(line)
    return line[numbering.end() if numbering else 0 :].strip()


def _checked(number: int, record: dict[str, Any]) -> Row:
    known_id = None
    try:
        id_of(record)
        known_id = record.get("id")
        text_of(record)
    except MwpError as error:
        return SkippedRow(number, str(error), known_id)
    return record


def _table_rows(lines: _Lines, path: str | Path) -> Iterator[tuple[int, Row]]:
    top = list(islice(lines, _LINES_ABOVE_HEADER))
    if not any(line.strip() for _, line in top):
        return
    header_line, delimiter, header = _find_header(top, path)
    text_column = next(name for name in _TEXT_COLUMNS if name in header)
    columns = ["text" if name == text_column else name for name in header]
    last_line = header_line

    def take(numbered: tuple[int, str]) -> str:
        nonlocal last_line
        last_line, line = numbered
        check_line_size(line)
        return line

    # `map` goes on after an error, as a generator would not.
    remaining = map(take, chain(top[header_line:], lines))
    reader = csv.reader(remaining, delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        number = last_line + 1
        try:
            cells = [cell.strip() for cell in next(reader)]
        except StopIteration:
            return
        except MwpError as error:
            yield number, SkippedRow(number, str(error))
        except csv.Error as error:
            reason = f'not valid CSV up to line {last_line} ({error}); a quoted cell ends with " and has "" for a quote'
            yield number, SkippedRow(number, reason)
        else:
            is_empty = not any(cell.strip(",;") for cell in cells) or _CODE_FENCE.fullmatch("".join(cells))
            if not is_empty and _column_names(cells) != header:
                yield number, _table_row(number, cells, columns, delimiter)


def _table_row(number: int, cells: list[str], columns: list[str], delimiter: str) -> Row:
    record = {name: cell for name, cell in zip(columns, cells) if name and (cell or name == "text")}
    if any(cells[len(columns) :]):
        # Answering the first cell alone would answer a text that is cut short.
        reason = f"the row has more cells than the header; put a text that holds {delimiter!r} in double quotes"
        return SkippedRow(number, reason, record.get("id"))
    if "text" in record:
        record["text"] = _unnumbered(record["text"])
    return _checked(number, record)


def _find_header(top: list[tuple[int, str]], path: str | Path) -> tuple[int, str, list[str]]:
    """The header's line, delimiter and column names. Lines above it are titles."""
    candidates = [
        (number, delimiter, _column_names(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))))
        for number, line in top
        if len(line) < csv.field_size_limit() and "\0" not in line
        for delimiter in _DELIMITERS
    ]
    for name in _TEXT_COLUMNS:
        for number, delimiter, header in candidates:
            if name in header:
                for column in (name, "id", "equations", "answer"):
                    if header.count(column) > 1:
                        raise MwpError(f'{path}, line {number}: two columns are named "{column}"')
                return number, delimiter, header
    raise MwpError(f'{path} has no column named "text"; add a header row such as: id,text')


def _column_names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]
