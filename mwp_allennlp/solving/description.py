"""A Solution record in words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from mwp_allennlp.maths.evaluation import parse_value, to_decimal
from mwp_allennlp.maths.printing import format_number
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.solving.solution import NumberRead, Solution


def describe(solution: Solution, with_steps: bool = False) -> str:
    """An unsure record shows no equations, so that they cannot be taken for an answer."""
    is_sure = solution.status in ("solved", "no_solution")
    lines = []
    if solution.numbers:
        lines.append(("Numbers", [", ".join(map(_number, solution.numbers))]))
    if with_steps and solution.steps:
        lines.append(("Steps", describe_steps(solution.steps)))
    elif is_sure:
        lines.append(("Equations", solution.equations))
    if solution.status == "solved":
        first, *others = describe_answers(solution.answers, len(solution.labels), solution.choice)
        lines.append(("Answer", [first, *(f"or {other}" for other in others)]))
    else:
        lines.append((solution.status.replace("_", " ").capitalize(), [str(solution.reason)]))
    if is_sure and solution.confidence is not None:
        lines.append(("Confidence", [f"{min(solution.confidence, 0.99):.0%}"]))
    return "\n".join(f"{'' if i else title + ':':<13}{item}" for title, items in lines for i, item in enumerate(items))


def describe_steps(steps: Sequence[Mapping[str, str]]) -> list[str]:
    width = len(str(len(steps)))
    lines = []
    for number, step in enumerate(steps, start=1):
        lines += [f"{number:>{width}}. {step['text']}", f"{'':{width + 4}}{step['math']}"][: 1 + bool(step["math"])]
    return lines


def describe_answers(answers: Sequence[Mapping[str, Any]], each: int, choice: str | None = None) -> list[str]:
    """A line for each solution of a record's `answers`, which has `each` values to a solution."""
    texts = [_labelled(answer["label"], answer["text"]) for answer in answers]
    lines = [", ".join(texts[start : start + each]) for start in range(0, len(texts), each)]
    return [f"{line} (option {choice})" for line in lines] if choice else lines


def describe_answer(values: list[str], labels: list[str]) -> str:
    """One solution of a record that has no `answers`."""
    return ", ".join(_labelled(label, _with_decimal(value)) for label, value in zip(labels, values))


def _labelled(label: str, text: str) -> str:
    if label == "answer" or label in text.split() or text.endswith(f" {label.removeprefix('number of ')}"):
        return text
    number, _, noun = text.partition(" ")
    if noun and label.startswith(f"{noun} "):  # "7 pens left"
        return f"{number} {label}"
    if len(label) == 1:
        return f"{label} = {text}"
    return f"{label} {text}" if label.endswith(")") else f"{label}: {text}"


def _number(number: NumberRead) -> str:
    text, value = " ".join(number.text.split()), format_number(Fraction(number.value))
    is_plain = text.replace(",", "") in (value, number.value) or text.rstrip("0").rstrip(".") == value
    # The value of a clock time or of "3 ft 4 in" is in a unit that the record does not give.
    is_measure = any(q.compound or q.face for q in read_quantities(text)) or ":" in text
    return text if is_plain or is_measure else f"{text} = {value}"


def _with_decimal(exact: str) -> str:
    value = parse_value(exact)
    if isinstance(value, Fraction) and "/" not in format_number(value):
        return format_number(value)
    return f"{exact} (about {to_decimal(value, 6).normalize():f})"
