"""Reads problems from rows of cells, whether a CSV file, a spreadsheet or a document holds them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from mwp_allennlp.corpus.files import wording
from mwp_allennlp.corpus.files.markers import split_marker
from mwp_allennlp.corpus.files.rows import Row, checked, is_text_name, joined_text
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.errors import MwpError

ROWS_SAMPLED = 100  # to find the header, and what each column holds
_ID_NAME = re.compile(r"(?:(?:problem|question|item|q)[ _]?)?(?:id|#|no\.?|nr\.?|num|number)|q|item")
_LABEL_NAMES = ("id", "answer", "equations")
_OTHER_SPELLINGS = {"equation": "equations", "answers": "answer", "correct answer": "answer", "answer key": "answer"}
_ITEM_NUMBER = re.compile(r"[A-Za-z#]{0,2}\d{1,6}(?:[.-]\w{1,3})?[a-z]?[.)]?")


class NoProblemColumn(MwpError):
    def __init__(self) -> None:
        super().__init__('no column is named "text" or holds problems; add a header row such as: id,text')


@dataclass(frozen=True)
class Cells:
    """A row of a table. `faults` says, by column, why a cell could not be read."""

    line: int
    texts: list[str]
    faults: dict[int, str] = field(default_factory=dict)

    def at(self, column: int) -> str:
        return self.texts[column].strip() if column < len(self.texts) else ""

    @property
    def names(self) -> list[str]:
        return [" ".join(text.lower().split()).removesuffix(":") for text in self.texts]


@dataclass(frozen=True)
class Columns:
    """What each column of a table holds."""

    text: list[int]
    keys: dict[int, str]
    header: Cells | None

    def holds_no_problem(self, cells: Cells) -> bool:
        """True of an empty row, a title, a header, a total or a line for a name."""
        filled = " ".join(text.strip() for text in cells.texts if text.strip(" ,;"))
        if not filled or wording.is_filler(filled):
            return not cells.faults
        if re.match(r"(?i)totals?\b", filled) and not any(map(cells.at, self.text)):
            return True
        if self.header:
            return cells.line <= self.header.line or cells.names == self.header.names
        text = " ".join(cells.at(column) for column in self.text).strip() or filled
        return not cells.faults and (wording.is_title(text) or all(map(wording.is_directions, wording.sentences(text))))

    def row(self, cells: Cells) -> Row:
        record = {key: cells.at(column) for column, key in self.keys.items() if cells.at(column)}
        marker, text = split_marker(joined_text(cells.at(column) for column in self.text))
        if marker and marker.kind == "number":
            record.setdefault("id", marker.label)
        for column, fault in cells.faults.items():
            if column in self.text or self.keys.get(column) in _LABEL_NAMES:
                return SkippedRow(cells.line, fault, record.get("id"))
        return checked(cells.line, {**record, "text": text})


def header_score(cells: Cells) -> int:
    """How many of the cells are names that we know, or 0 if none names a column of problems."""
    if not any(map(is_text_name, cells.names)) or any(map(wording.is_problem, cells.texts)):
        return 0
    names = [_OTHER_SPELLINGS.get(name, name) for name in cells.names]
    return sum(is_text_name(name) or name in _LABEL_NAMES or bool(_ID_NAME.fullmatch(name)) for name in names)


def find_header(rows: Sequence[Cells]) -> Cells | None:
    """The best header above the first problem. A title such as "Word problems" loses to a header under it."""
    best = None
    for cells in rows[:ROWS_SAMPLED]:
        if header_score(cells) >= (header_score(best) if best else 1):
            best = best if best and best.names == cells.names else cells
        elif any(map(wording.is_problem, cells.texts)):
            break
    return best


def find_columns(rows: Sequence[Cells]) -> Columns:
    """Raises MwpError if no column holds problems."""
    header = find_header(rows)
    body = [cells for cells in rows[:ROWS_SAMPLED] if not header or cells.line > header.line]
    if header is None:
        return _unnamed_columns(body)
    names = header.names
    for name in names:
        if names.count(name) > 1 and (is_text_name(name) or name in _LABEL_NAMES):
            raise MwpError(f'line {header.line}: two columns are named "{name}"')
    named = [column for column, name in enumerate(names) if is_text_name(name)]
    text = [column for column in named if names[column] == "text" or _holds_prose(body, column)]
    if not text and any(_holds_prose(body, column) for column in range(max(len(row.texts) for row in rows))):
        return _unnamed_columns(body)  # the "header" was a title
    text = sorted(text or named[-1:], key=lambda column: names[column].startswith("question"))
    keys = {column: name for column, name in enumerate(names) if name and column not in text}
    for column, name in keys.items():
        is_id = _ID_NAME.fullmatch(name) or (column in named and _holds_item_numbers(body, column))
        usual = "id" if is_id else _OTHER_SPELLINGS.get(name, name)
        if usual not in keys.values():
            keys[column] = usual
    return Columns(text, keys, header)


def _unnamed_columns(rows: Sequence[Cells]) -> Columns:
    width = max((len(cells.texts) for cells in rows), default=0)
    prose = [column for column in range(width) if _holds_prose(rows, column)]
    if not prose:
        raise NoProblemColumn
    asking = [column for column in prose if any(wording.asks(cells.at(column)) for cells in rows)]
    last = max(asking or prose, key=lambda column: sum(len(cells.at(column)) for cells in rows))
    stories = [column for column in prose if column < last and any(wording.has_givens(row.at(column)) for row in rows)]
    with_text = [cells for cells in rows if wording.has_givens(cells.at(last))]
    keys = {0: "id"} if last > 0 and _holds_item_numbers(with_text, 0) else {}
    return Columns([*stories, last], keys, None)


def _holds_prose(rows: Sequence[Cells], column: int) -> bool:
    filled = [cells.at(column) for cells in rows if cells.at(column) and not wording.is_title(cells.at(column))]
    prose = [
        text for text in filled if len(text.split()) > 3 or "?" in text or re.search(r"\w\s*[+×÷*=]|\d - \d", text)
    ]
    return bool(prose) and 2 * len(prose) >= len(filled)


def _holds_item_numbers(rows: Sequence[Cells], column: int) -> bool:
    filled = [cells.at(column) for cells in rows if cells.at(column)]
    return 2 * sum(bool(_ITEM_NUMBER.fullmatch(text)) for text in filled) > len(filled)
