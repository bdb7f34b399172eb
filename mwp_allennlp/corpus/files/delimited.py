"""Reads a table whose cells are separated by commas, semicolons, tabs or bars."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from mwp_allennlp.corpus.files import wording
from mwp_allennlp.corpus.files.markers import split_marker
from mwp_allennlp.corpus.files.rows import NumberedRows
from mwp_allennlp.corpus.files.table import ROWS_SAMPLED, Cells, Columns, find_columns, find_header, header_score
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.corpus.text_file import check_line_size
from mwp_allennlp.errors import MwpError

_ONE_COLUMN = "\x1f"  # no file has it, so commas belong to the text
_DELIMITERS = "\t;|,"
_TAB_BEFORE_CELL = re.compile(r"\t(?!\s|_|Answer|\d+[.)]\s)")  # not before a blank, or the next problem
_THOUSANDS = re.compile(r"\d{3}(?!\d)")


def delimited_rows(lines: Sequence[str]) -> NumberedRows:
    if not any(line.strip(" \n,;\t") for line in lines):
        return
    delimiter = _delimiter(lines)
    sample = _sample(lines, delimiter)
    columns = find_columns(sample)
    sample = [cells for cells in sample if not columns.holds_no_problem(cells)]
    widths = Counter(len(cells.texts) for cells in sample)
    width = len(columns.header.texts) if columns.header else max(sorted(widths), key=widths.__getitem__, default=1)
    for cells in _split(lines, delimiter):
        if isinstance(cells, SkippedRow):
            yield cells.line, cells
        elif not columns.holds_no_problem(cells):
            row = columns.row(cells)
            if reason := _why_cut(cells, lines[cells.line - 1], delimiter, columns, width, sample):
                reason += f"; put a cell that holds {delimiter!r} in double quotes"
                row = SkippedRow(cells.line, reason, row.id if isinstance(row, SkippedRow) else row.get("id"))
            yield cells.line, row


def is_delimited(lines: Sequence[str]) -> bool:
    """True of a text that is a table, as one that Excel saved or that was copied from it is."""
    top = [line for line in lines[:ROWS_SAMPLED] if line.strip()]
    for delimiter in _DELIMITERS:
        header = find_header(_sample(lines, delimiter))
        if header and (header_score(header) > 1 or (delimiter == "\t" and sum(map(bool, header.names)) > 1)):
            return True
    if any(re.fullmatch(r'"[^"]*,[^"]*"\s*', line) for line in top):  # Excel quotes a cell that has a comma
        return True
    body = [line for line in top if not wording.is_title(line.strip())]
    return bool(body) and all(
        _TAB_BEFORE_CELL.search(split_marker(line)[1]) and not wording.is_filler(line) for line in body
    )


def _split(lines: Sequence[str], delimiter: str) -> Iterator[Cells | SkippedRow]:
    start = 0
    while start < len(lines):
        rest = (lines[index] for index in range(start, len(lines)))
        reader = csv.reader(rest, delimiter=delimiter, skipinitialspace=True, strict=True)
        length = 1  # after a fault we go on at the next line, so that an open quote swallows no rows
        try:
            check_line_size(lines[start])
            yield Cells(start + 1, next(reader))
            length = reader.line_num
        except MwpError as error:
            yield SkippedRow(start + 1, str(error))
        except csv.Error as error:
            cause = "a quote on this line is never closed" if lines[start].count('"') % 2 else error
            yield SkippedRow(start + 1, f'not valid CSV ({cause}); a quoted cell ends with " and has "" for a quote')
        start += length


def _sample(lines: Sequence[str], delimiter: str) -> list[Cells]:
    return [cells for cells in islice(_split(lines, delimiter), ROWS_SAMPLED) if isinstance(cells, Cells)]


def _delimiter(lines: Sequence[str]) -> str:
    samples = {delimiter: _sample(lines, delimiter) for delimiter in _ONE_COLUMN + _DELIMITERS}
    headers = {delimiter: header for delimiter, sample in samples.items() if (header := find_header(sample))}
    if headers:  # a tie goes to one column
        return max(headers, key=lambda key: (header_score(headers[key]), headers[key].line, len(headers[key].texts)))
    for delimiter in _DELIMITERS:
        rows = [cells for cells in samples[delimiter] if wording.has_givens(" ".join(cells.texts))]
        split = [cells for cells in rows if len(cells.texts) > 1]
        if 2 * sum(not _is_cut(cells, 0, lines[cells.line - 1], delimiter) for cells in split) > len(rows):
            return delimiter
    return _ONE_COLUMN


def _why_cut(cells: Cells, line: str, delimiter: str, columns: Columns, width: int, sample: list[Cells]) -> str | None:
    """Why the row may have been split inside a cell. To answer it would be to answer a text that is cut short."""
    if any(text.strip() for text in cells.texts[width:]):
        return f"the row has more cells than {'the header' if columns.header else 'the others'}"
    for column in columns.text:
        if _is_cut(cells, column, line, delimiter):
            return f'the text seems to go on after "{cells.at(column)[-20:]}{delimiter}"'
    for column, key in columns.keys.items():
        next_cells = (other.at(column + 1) for other in sample if other.line != cells.line)
        if key == "answer" and _splits_thousands(cells, column, line) and not any(map(str.isdigit, next_cells)):
            return f'the answer may be "{cells.at(column)},{cells.at(column + 1)}"'
    return None


def _is_cut(cells: Cells, column: int, line: str, delimiter: str) -> bool:
    text, following = cells.at(column), cells.at(column + 1)
    is_unquoted = text + delimiter in line
    if delimiter == "\t" or not following or not is_unquoted or wording.ends_sentence(text):
        return False
    if _splits_thousands(cells, column, line):
        return True
    if " " not in text and (text + delimiter + following in line or any(map(str.isdigit, text))):  # an id
        return following[:1].isdigit() and f"{delimiter} {following}" in line
    is_spaced = f"{text}{delimiter} {following}" in line
    goes_on = any(later.rstrip().endswith(("?", ".")) for later in cells.texts[column + 1 :])
    return goes_on or (is_spaced and (following[:1].islower() or not wording.asks(text)))


def _splits_thousands(cells: Cells, column: int, line: str) -> bool:
    text, following = cells.at(column), cells.at(column + 1)
    ends_in_group = re.search(r"(?<![\d./])\d{1,3}$", text[-5:])
    return bool(ends_in_group and _THOUSANDS.match(following)) and f"{text},{following}" in line
