"""Reads a Word document. Its paragraphs are counted as lines."""

from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE

from mwp_allennlp.corpus.files.document_table import table_elements
from mwp_allennlp.corpus.files.office import office_file
from mwp_allennlp.corpus.files.outline import Element, outline_rows
from mwp_allennlp.corpus.files.passages import Passage
from mwp_allennlp.corpus.files.rows import NumberedRows
from mwp_allennlp.corpus.files.word_numbering import WORD, Numbering, Styles, setting
from mwp_allennlp.corpus.files.word_text import ParagraphText
from mwp_allennlp.errors import MwpError

_WRAPPERS = tuple(WORD + tag for tag in ("sdt", "sdtContent", "customXml", "ins", "moveTo"))
_INDENT_OF_A_LEVEL = 4


def word_rows(data: bytes) -> NumberedRows:
    with office_file(data, "Word", ".docx") as file:
        document = docx.Document(file)
        elements = list(Body(document).elements(document.element.body))
    return outline_rows(elements)


class Body:
    def __init__(self, document: Any) -> None:
        parts = [
            link.target_part for link in document.part.rels.values() if link.reltype == RELATIONSHIP_TYPE.NUMBERING
        ]
        self._styles = Styles(document.styles.element)
        self._numbering = Numbering(parts[0].element if parts else None, self._styles)
        self._line = 0

    def elements(self, container: Any) -> Iterator[Element]:
        for child in _children(container):
            if child.tag == WORD + "p":
                yield from self._paragraph(child)
            elif child.tag == WORD + "tbl":
                yield from self._table(child)
            elif child.tag == WORD + "altChunk":
                raise MwpError("the file has another document inside it; open it in Word and save it again")

    def _paragraph(self, paragraph: Any) -> Iterator[Element]:
        self._line += 1
        content = ParagraphText(paragraph, self._styles)
        first, *others = content.text.split("\n")
        is_removed = setting(paragraph, "pPr/rPr/del") or setting(paragraph, "pPr/rPr/moveFrom")
        if is_removed and not first:
            return
        marker, depth = self._numbering.next_marker(paragraph)
        is_heading = self._styles.is_heading(paragraph)
        # A logo beside a title is no part of a problem.
        fault = None if is_heading and not marker else content.fault
        indent = depth * _INDENT_OF_A_LEVEL
        yield Passage(self._line, first, marker, indent, starts_paragraph=True, is_heading=is_heading, fault=fault)
        yield from (Passage(self._line, text, indent=indent) for text in others)
        for text_box in content.text_boxes:
            yield from self.elements(text_box)

    def _table(self, table: Any) -> Iterator[Element]:
        rows = []
        for row in _children(table):
            if row.tag == WORD + "tr" and not setting(row, "trPr/del"):
                cells = [cell for cell in _children(row) if cell.tag == WORD + "tc"]
                rows.append((self._line + 1, [list(self.elements(cell)) for cell in cells]))
        return table_elements(rows)


def _children(element: Any) -> Iterator[Any]:
    """The children, looking through content controls and tracked insertions."""
    for child in element:
        if child.tag in _WRAPPERS:
            yield from _children(child)
        else:
            yield child
