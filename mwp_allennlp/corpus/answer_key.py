"""Reads problems with the answers given to them: in a column, after each problem, or in a key at the end."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any

from mwp_allennlp.corpus.files import wording
from mwp_allennlp.corpus.files.markdown import markdown_rows
from mwp_allennlp.corpus.files.outline import outline_rows
from mwp_allennlp.corpus.files.passages import Passage
from mwp_allennlp.corpus.files.plain_text import text_rows
from mwp_allennlp.corpus.files.rows import NumberedRows, Row
from mwp_allennlp.corpus.problem_file import read_pasted, read_upload
from mwp_allennlp.corpus.records import SkippedRow, number_text
from mwp_allennlp.corpus.text_file import decode, split_lines
from mwp_allennlp.errors import MwpError

NumberedLine = tuple[int, str]

NO_ANSWERS = 'no answers were found; head their column "Answer", or write "Answer: 12" under each problem'

_ANSWER_NAME = re.compile(r"(?:(?:student|pupil|child)(?:['’]?s)?|my|given)[ _]answer|given|response")
_KEY_NAME = re.compile(r"(?:final )?answer|key|solution")
_ANSWER_AFTER = re.compile(r"(?:^|(?<=[.?!)=\d])\s+)(?:(?:final )?answer|ans|solution)\s*[:=]([^?]*)$", re.IGNORECASE)
_LETTERED = re.compile(r"\(?[a-h]\)")


def read_key(name: str, data: bytes) -> list[Row]:
    """Like `read_upload`, but a document's answers are kept, each as the "answer" of its problem."""
    rows, suffix = list(read_upload(name, data)), Path(name).suffix.lower()
    if _has_answers(rows):
        return rows
    if suffix == ".docx":
        return _with_answers(*_word_document(data))
    if suffix in (".txt", ".md", ".markdown"):
        lines = split_lines(decode(data))
        return _with_answers((text_rows if suffix == ".txt" else markdown_rows)(lines), list(enumerate(lines, 1)))
    return rows


def read_pasted_key(text: str) -> list[Row]:
    rows, lines = list(read_pasted(text)), split_lines(text)
    return rows if _has_answers(rows) else _with_answers(text_rows(lines), list(enumerate(lines, 1)))


def answer_of(record: Mapping[str, Any]) -> str:
    """Empty if there is none. A pupil's answer goes before the key's. Raises MwpError."""
    names = [name for pattern in (_ANSWER_NAME, _KEY_NAME) for name in record if pattern.fullmatch(str(name).lower())]
    return _written(record[names[0]] if names else record.get("solutions"))


def _written(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, list | tuple):
        are_solutions = all(isinstance(item, list | tuple) for item in value)
        return (" or " if are_solutions else "; ").join(map(_written, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Mapping):
        raise MwpError('"answer" must be a number, a string or a list of those')
    if isinstance(value, float):  # a program's 0.1 + 0.2 is 0.30000000000000004
        value = float(f"{value:.15g}")
    return number_text(value) if isinstance(value, int | float) else str(value).strip()


def _has_answers(rows: Sequence[Row]) -> bool:
    return any(set(row) - {"id", "text"} for row in rows if not isinstance(row, SkippedRow))


def _word_document(data: bytes) -> tuple[NumberedRows, list[NumberedLine]]:
    import docx

    from mwp_allennlp.corpus.files.word import Body

    document = docx.Document(BytesIO(data))
    elements = list(Body(document).elements(document.element.body))
    passages = [element for element in elements if isinstance(element, Passage)]
    lines = [(line.line, f"{line.marker.typed if line.marker else ''} {line.text}") for line in passages]
    return outline_rows(elements), lines


def _with_answers(numbered: NumberedRows, typed: Sequence[NumberedLine]) -> list[Row]:
    if not (found := list(numbered)):
        return []
    starts, rows = [start for start, _ in found], [row for _, row in found]
    lines = [(number, text.replace("**", "").strip("#> \r\n")) for number, text in typed if number >= starts[0]]
    key_start = next((place for place, (_, text) in enumerate(lines) if wording.starts_answer_key(text)), len(lines))
    answers = dict(_from_key(rows, [text for _, text in lines[key_start:]]))
    under: dict[int, list[str]] = {}
    for number, text in lines[:key_start]:
        if match := _ANSWER_AFTER.search(text[-1000:]):
            under.setdefault(bisect_right(starts, number) - 1, []).append(match[1].strip(" _"))
    answers |= {place: "; ".join(texts) for place, texts in under.items() if any(texts)}
    return [_answered(row, answers.get(place, "")) for place, row in enumerate(rows)]


def _from_key(rows: Sequence[Row], lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The problems' numbers are looked for in order. An answer ends with its line, unless lettered parts follow."""
    key = "".join((" " if _LETTERED.match(line) else "\n") + line for line in lines)
    markers, position = [], 0
    for place, row in enumerate(rows):
        label = row.id if isinstance(row, SkippedRow) else row.get("id")
        marker = re.compile(rf"(?:(?<=[\n\t])|(?<=  )|(?<=[,;:] ))[(#]?{re.escape(str(label))}[.):](?=\s)")
        if label is not None and (match := marker.search(key, position)):
            markers.append((place, match))
            position = match.end()
    for (place, match), end in zip(markers, [*(match.start() for _, match in markers[1:]), len(key)]):
        yield place, key[match.end() : end].partition("\n")[0].strip(" \t,;")


def _answered(row: Row, answer: str) -> Row:
    if isinstance(row, SkippedRow):
        return row
    return {**row, "text": _ANSWER_AFTER.sub("", row["text"]) if answer else row["text"], "answer": answer}
