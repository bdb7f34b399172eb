"""What every reader yields: a record that has a "text", or a SkippedRow that says why there is none."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from mwp_allennlp.corpus.records import SkippedRow, id_of, text_of
from mwp_allennlp.errors import MwpError

Row = dict[str, Any] | SkippedRow
NumberedRows = Iterator[tuple[int, Row]]

_TEXT_NAME = re.compile(
    r"(?:(?:word|maths?|story) )*(?:problem|question|exercise)s?(?: ?(?:text|statement))?"
    r"|text|body|story|stem|prompt|context|passage|task"
)


def is_text_name(name: str) -> bool:
    """True of a key or column name, in lower case, under which people put a problem or a piece of one."""
    return bool(_TEXT_NAME.fullmatch(name.replace("_", " ")))


def joined_text(pieces: Iterable[str]) -> str:
    """One text from a story and its question. A piece that another piece holds is not repeated."""
    filled = list(dict.fromkeys(piece for piece in pieces if piece.strip()))
    return " ".join(piece for piece in filled if not any(piece != other and piece in other for other in filled))


def checked(number: int, record: dict[str, Any]) -> Row:
    known_id = None
    try:
        id_of(record)
        known_id = record.get("id")
        text_of(record)
    except MwpError as error:
        return SkippedRow(number, str(error), known_id)
    return record
