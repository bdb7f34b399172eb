"""
Turns a problem's solutions into blanks that each have one right value.

Quiz programs mark each blank alone, so a blank that took either 18 or 12 would give full marks to 18 and 18.
Where the problem does not fix which value goes where, the blanks fix it by size.
"""

import re
from collections.abc import Sequence

from mwp_allennlp.maths.evaluation import to_fraction
from mwp_allennlp.maths.system import Value
from mwp_allennlp.worksheets.sheet import Blank

_Solution = tuple[Value, ...]

# A label that tells the values apart only if the text uses it too: "y", "second", "first number".
_PLACEHOLDER = re.compile(
    r"([a-z]|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|\d+(?:st|nd|rd|th))"
    r"(?: (?:number|integer|value))?|((?:number|value|answer) \d+)",
    re.IGNORECASE,
)


def lay_out_blanks(text: str, solutions: Sequence[_Solution], labels: Sequence[str]) -> tuple[tuple[Blank, ...], str]:
    """The blanks, and the instruction that goes with them, if any. The solutions must be of one length."""
    width = len(solutions[0])
    if width == 1:
        named = _labels_are_clear(text, labels, 1) and labels[0].lower() != "answer"
        return _single_value_blanks([value for (value,) in _in_order(solutions)], labels[0] if named else "")
    if not _labels_are_clear(text, labels, width) or _interchangeable(solutions):
        solutions = [tuple(sorted(solution, key=to_fraction)) for solution in solutions]
        labels = _labels_by_size(width, "value")
    solutions = _in_order(solutions)
    if len(solutions) == 1:
        return tuple(map(Blank, labels, solutions[0])), ""
    blanks = tuple(
        Blank(f"{label} (solution {number})", value)
        for number, solution in enumerate(solutions, 1)
        for label, value in zip(labels, solution)
    )
    deciding = next(label for label, column in zip(labels, zip(*solutions)) if len(set(column)) > 1)
    return blanks, f'Give all {len(solutions)} solutions, in increasing order of "{deciding}".'


def _single_value_blanks(values: Sequence[Value], label: str) -> tuple[tuple[Blank, ...], str]:
    if len(values) == 1:
        return (Blank(label or "Answer", values[0]),), ""
    ranks = _labels_by_size(len(values), "solution")
    return tuple(Blank(f"{label} ({rank})" if label else rank, value) for rank, value in zip(ranks, values)), ""


def _in_order(solutions: Sequence[_Solution]) -> list[_Solution]:
    return sorted(dict.fromkeys(solutions), key=lambda solution: [to_fraction(value) for value in solution])


def _labels_are_clear(text: str, labels: Sequence[str], width: int) -> bool:
    """Whether a student could tell from the labels which value goes where."""
    if len(labels) != width or len(set(labels)) != width or not all(labels):
        return False
    placeholders = [match[1] or match[2] for match in map(_PLACEHOLDER.fullmatch, labels) if match]
    return all(re.search(rf"(?<![a-z]){word}(?![a-z])", text, re.IGNORECASE) for word in placeholders)


def _interchangeable(solutions: Sequence[_Solution]) -> bool:
    """Whether swapping any two values gives another solution, as with (8, 11) and (11, 8)."""
    distinct = set(solutions)
    return len(distinct) > 1 and all(
        (*solution[:i], solution[i + 1], solution[i], *solution[i + 2 :]) in distinct
        for solution in distinct
        for i in range(len(solution) - 1)
    )


def _labels_by_size(count: int, noun: str) -> list[str]:
    if count == 2:
        return [f"smaller {noun}", f"larger {noun}"]
    between = ["middle"] if count == 3 else [f"{_ordinal(rank)} smallest" for rank in range(2, count)]
    return [f"{size} {noun}" for size in ("smallest", *between, "largest")]


def _ordinal(rank: int) -> str:
    suffix = "th" if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
    return f"{rank}{suffix}"
