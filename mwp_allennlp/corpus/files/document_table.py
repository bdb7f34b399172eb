"""A table in a Word or Markdown document: a list of problems, a page layout, or the givens of a problem."""

from collections.abc import Iterator
from dataclasses import replace

from mwp_allennlp.corpus.files import wording
from mwp_allennlp.corpus.files.markers import split_marker
from mwp_allennlp.corpus.files.outline import Element
from mwp_allennlp.corpus.files.passages import Passage
from mwp_allennlp.corpus.files.table import Cells, NoProblemColumn, find_columns, find_header

Cell = list[Element]


def table_elements(rows: list[tuple[int, list[Cell]]]) -> Iterator[Element]:
    """Takes each row's line and cells."""
    elements = [element for _, cells in rows for cell in cells for element in cell]
    if not all(isinstance(element, Passage) for element in elements):  # it frames a table of problems
        yield from elements
        return
    table = [_cells(line, cells) for line, cells in rows]
    table = [cells for cells in table if cells.faults or any(cells.texts)]
    texts = [text for cells in table for text in cells.texts if text]
    holds_problems = any(_is_item(text) for text in texts)
    is_numbered = holds_problems and all(_is_numbered(cells) for cells in table[1:] or table)
    if is_numbered or find_header(table):
        try:
            columns = find_columns(table)
        except NoProblemColumn:
            pass
        else:
            yield from ((cells.line, columns.row(cells)) for cells in table if not columns.holds_no_problem(cells))
            return
    if holds_problems or len(texts) < 2 or not any(map(wording.has_givens, texts)):
        for _, cells in rows:
            for cell, following in zip(cells, [*cells[1:], []]):
                yield from _as_marker(cell) if _is_item(_text(following)) else cell
    elif not all(wording.is_filler(" ".join(cells.texts)) for cells in table):
        text = "; ".join(", ".join(filter(None, cells.texts)) for cells in table) + "."
        fault = next((fault for cells in table for fault in cells.faults.values()), None)
        yield Passage(table[0].line, text, starts_paragraph=True, is_data=True, fault=fault)


def _is_item(text: str) -> bool:
    marker, rest = split_marker(text)
    return (wording.asks(rest) and len(rest.split()) > 3) or bool(marker and marker.label and rest)


def _is_numbered(cells: Cells) -> bool:
    """True of a row that has a number in its first cell, and at most one problem."""
    return cells.at(0).isdigit() and sum(map(_is_item, cells.texts)) <= 1


def _as_marker(cell: Cell) -> Cell:
    """A cell that holds only "3" numbers the problem in the next."""
    if len(cell) == 1 and isinstance(cell[0], Passage) and cell[0].text.strip().isdigit():
        return [replace(cell[0], text=cell[0].text.strip() + ".")]
    return cell


def _cells(line: int, cells: list[Cell]) -> Cells:
    faults = {
        column: passage.fault
        for column, cell in enumerate(cells)
        for passage in cell
        if isinstance(passage, Passage) and passage.fault
    }
    return Cells(line, [_text(cell) for cell in cells], faults)


def _text(cell: Cell) -> str:
    passages = [element for element in cell if isinstance(element, Passage)]
    text = " ".join(f"{passage.marker.typed if passage.marker else ''} {passage.text}".strip() for passage in passages)
    marker, rest = split_marker(text)
    return marker.label if marker and not rest else text.strip()
