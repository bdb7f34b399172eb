"""A Problem as a JSON object, whose keys are its fields."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from decimal import Decimal
from typing import Any

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_DIGITS


@dataclass(frozen=True)
class SkippedRow:
    """A row that cannot be used, or whose labels cannot. `line` counts a JSON array's items, or Word's paragraphs."""

    line: int
    reason: str
    id: Any = None
    file: str | None = None

    def __str__(self) -> str:
        return f"{self.file + ', ' if self.file else ''}line {self.line}: {self.reason}"


class ExactFloat(float):
    """A JSON number with a point or an exponent. `str` gives its digits as typed; json.dumps writes it as a float."""

    digits: str

    def __new__(cls, digits: str) -> "ExactFloat":
        number = super().__new__(cls, digits)
        number.digits = str(digits)
        return number

    def __str__(self) -> str:
        return self.digits


def problem_from_json(record: Mapping[str, Any]) -> Problem:
    """Other keys are ignored, and a null or empty value is as good as none. Raises MwpError."""
    names = record.get("names") or {}
    if not isinstance(names, Mapping) or not all(isinstance(name, str) for name in names.values()):
        raise MwpError('"names" must be an object such as {"x": "adult tickets"}')
    form = record.get("form") or None
    if not isinstance(form, str | None):
        raise MwpError('"form" must be a string')
    return Problem(
        text=text_of(record),
        id=id_of(record),
        equations=_strings(record, "equations") or _strings(record, "equation"),
        answer=_answer(record.get("answer")),
        asked=_strings(record, "asked"),
        answer_lists_all_unknowns=_flag(record, "answer_lists_all_unknowns", default=False),
        answer_may_be_rounded=_flag(record, "answer_may_be_rounded", default=False),
        form=form,
        names=tuple(names.items()),
        answerable=_flag(record, "answerable", default=True),
        kind=str(record["kind"]) if record.get("kind") else None,
    )


def problem_to_json(problem: Problem) -> dict[str, Any]:
    """Fields at their defaults are left out."""
    record: dict[str, Any] = {} if problem.id is None else {"id": problem.id}
    for field in fields(Problem):
        value = getattr(problem, field.name)
        if value != field.default:
            record[field.name] = list(value) if isinstance(value, tuple) else value
    if problem.names:
        record["names"] = dict(problem.names)
    return record


def text_of(record: Mapping[str, Any], key: str = "text") -> str:
    text = record.get(key)
    if text is None:
        raise MwpError(f'there is no "{key}"')
    if not isinstance(text, str):
        raise MwpError(f'"{key}" must be a string')
    if not text.strip():
        raise MwpError(f'"{key}" is empty')
    return text


def id_of(record: Mapping[str, Any], key: str = "id") -> str | None:
    value = record.get(key)
    if isinstance(value, list | dict):
        raise MwpError(f'"{key}" must be a string or a number')
    return None if value is None else str(value)


def number_text(value: object) -> str:
    """A JSON number, or a string that holds one, with all its digits and no exponent."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal):
        raise MwpError('"answer" must be a number, a string or a list of those')
    try:
        number = Decimal(value.digits if isinstance(value, ExactFloat) else str(value))
    except ArithmeticError:  # an exponent too large even for Decimal
        number = Decimal(f"1e{MAX_DIGITS + 1}")
    if not number.is_finite():
        raise MwpError('"answer" must be finite')
    if abs(number.adjusted()) > MAX_DIGITS:
        raise LimitError(f"the answer has more digits than the limit of {MAX_DIGITS}")
    digits = format(number, "f")
    return digits.rstrip("0").removesuffix(".") if "." in digits else digits


def _answer(value: object) -> str | None:
    if value is None:
        return None
    if not isinstance(value, list | tuple):
        return number_text(value) or None
    if value and all(isinstance(solution, list | tuple) for solution in value):  # like a result's "solutions"
        return " or ".join("; ".join(map(number_text, solution)) for solution in value)
    return "; ".join(map(number_text, value)) or None


def _strings(record: Mapping[str, Any], key: str) -> tuple[str, ...]:
    value = record.get(key)
    if value is None:
        return ()
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list | tuple) or not all(isinstance(item, str) for item in items):
        raise MwpError(f'"{key}" must be a string or a list of strings')
    return tuple(item.strip() for item in items if item.strip())


def _flag(record: Mapping[str, Any], key: str, default: bool) -> bool:
    value = record.get(key)
    if value is None or value == "":
        return default
    if isinstance(value, str):  # a spreadsheet's TRUE and FALSE
        value = {"true": True, "false": False}.get(value.strip().lower())
    if not isinstance(value, bool):
        raise MwpError(f'"{key}" must be true or false')
    return value
