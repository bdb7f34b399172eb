"""Reads JSON Lines, and JSON that holds a list of problems."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from mwp_allennlp.corpus.files.markers import split_marker
from mwp_allennlp.corpus.files.rows import NumberedRows, Row, checked, is_text_name, joined_text
from mwp_allennlp.corpus.records import ExactFloat, SkippedRow, number_text
from mwp_allennlp.corpus.text_file import check_line_size, parse_json
from mwp_allennlp.errors import MwpError

_CODE_FENCE = re.compile(r"\s*```[a-z]*\s*")  # around text copied from Markdown
_JSON_START = re.compile(r'\s*(?:\{\s*"|\[\s*[{"])')


def parse_line(line: str) -> dict[str, Any]:
    """One line of JSONL, with its keys in lower case. Raises MwpError, or LimitError for its size or nesting."""
    check_line_size(line)
    value = parse_json(split_marker(line.lstrip("\ufeff"))[1] or line)
    if not isinstance(value, dict):
        raise MwpError('the line must be a JSON object, such as {"text": "..."}')
    return _record(value)


def json_line_rows(lines: Iterable[tuple[int, str]]) -> NumberedRows:
    for number, line in lines:
        try:
            check_line_size(line)
            if line.strip() and not _CODE_FENCE.fullmatch(line):
                yield number, _row(number, parse_line(line))
        except MwpError as error:
            yield number, SkippedRow(number, str(error))


def is_json(lines: Sequence[str]) -> bool:
    top = [line for line in lines[:100] if line.strip() and not _CODE_FENCE.fullmatch(line)]
    return bool(_JSON_START.match("".join(top[:3]))) or _are_objects(top)


def json_rows(lines: Sequence[str]) -> NumberedRows:
    """Rows of one JSON value, numbered by their place in its list; or of JSON Lines, if that is what the lines are."""
    unfenced = ["\n" if _CODE_FENCE.fullmatch(line) else line for line in lines]
    filled = [line for line in unfenced if line.strip()]
    if not filled or (len(filled) > 1 and _are_objects(filled[:1])):
        yield from json_line_rows(enumerate(lines, start=1))
        return
    try:
        value = parse_json("".join(unfenced))
    except MwpError:
        if not _are_objects(filled):
            raise
        yield from json_line_rows(enumerate(lines, start=1))  # whose first line is at fault
        return
    for number, item in enumerate(_listed(value), start=1):
        try:
            if not isinstance(item, dict | str):
                raise MwpError('the item must be a string or a JSON object, such as {"text": "..."}')
            yield number, _row(number, _record(item) if isinstance(item, dict) else {"text": item})
        except MwpError as error:
            yield number, SkippedRow(number, str(error))


def _are_objects(lines: Sequence[str]) -> bool:
    return 2 * sum(map(_is_object, lines)) >= len(lines) > 0


def _is_object(line: str) -> bool:
    return line.lstrip().startswith("{") and line.rstrip().endswith("}") and line.count("{") == line.count("}")


def _listed(value: Any) -> list[Any]:
    if isinstance(value, list):
        return value
    if not isinstance(value, dict):
        raise MwpError('the JSON must be a list of problems, such as [{"text": "..."}]')
    lists = {key: items for key, items in _record(value).items() if isinstance(items, list) and items}
    named = [key for key in lists if is_text_name(key)]
    if not named and any(is_text_name(key) and isinstance(text, str) for key, text in _record(value).items()):
        return [value]
    keys = named or [key for key, items in lists.items() if isinstance(items[0], dict)] or list(lists)
    if len(keys) > 1:
        raise MwpError(f'the JSON has several lists ({", ".join(keys[:5])}); name the list of problems "problems"')
    return lists[keys[0]] if keys else [value]


def _record(value: dict[str, Any]) -> dict[str, Any]:
    record = {key.strip().lower(): item for key, item in value.items()}
    label = record.get("id")
    if isinstance(label, ExactFloat) and label.digits != float.__repr__(label):
        record["id"] = label.digits  # json.dumps would write the number 1.10 as 1.1
    return record


def _row(number: int, record: dict[str, Any]) -> Row:
    names = sorted(filter(is_text_name, record), key=lambda name: name.startswith("question"))
    if "text" in record:  # other keys are the user's own, but a question beside a text is the rest of it
        names = [name for name in names if name in ("text", "question")]
    pieces = [record[name] for name in names if isinstance(record[name], str)]
    if pieces and isinstance(record.get("text", ""), str):
        record["text"] = joined_text([piece for piece in pieces if " " in piece.strip()] or pieces[:1])
    for key in record.keys() & {"answer", "solutions"}:
        record[key] = _with_all_digits(record[key])
    return checked(number, record)


def _with_all_digits(value: Any) -> Any:
    """A number that no float can hold becomes a string, so that it is written out again unrounded."""
    if isinstance(value, list):
        return [_with_all_digits(item) for item in value]
    if isinstance(value, ExactFloat) and len(value.digits) > 15:
        digits = number_text(value)
        return value if Decimal(digits) == Decimal(float.__repr__(value)) else digits
    return value
