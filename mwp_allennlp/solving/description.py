"""A Solution record in words."""

from fractions import Fraction

from mwp_allennlp.maths.evaluation import parse_value, to_decimal
from mwp_allennlp.maths.printing import format_number
from mwp_allennlp.solving.solution import Solution


def describe(solution: Solution) -> str:
    """An unsure record shows no equations, so that they cannot be taken for an answer."""
    lines = []
    if solution.numbers:
        read = (
            n.text if n.text == _readable(n.value) else f"{n.text} = {_readable(n.value)}" for n in solution.numbers
        )
        lines.append(("Numbers", [", ".join(" ".join(number.split()) for number in read)]))
    if solution.status in ("solved", "no_solution"):
        lines.append(("Equations", solution.equations))
    if solution.status == "solved":
        lines.append(
            (
                "Answer",
                [("or " if i else "") + describe_answer(v, solution.labels) for i, v in enumerate(solution.solutions)],
            )
        )
    else:
        lines.append((solution.status.replace("_", " ").capitalize(), [str(solution.reason)]))
    if solution.status in ("solved", "no_solution") and solution.confidence is not None:
        lines.append(("Confidence", [f"{min(solution.confidence, 0.99):.0%}"]))
    return "\n".join(f"{'' if i else title + ':':<13}{item}" for title, items in lines for i, item in enumerate(items))


def describe_answer(values: list[str], labels: list[str]) -> str:
    shown = [_with_decimal(value) for value in values]
    return shown[0] if labels == ["answer"] else ", ".join(f"{label}: {value}" for label, value in zip(labels, shown))


def _readable(exact: str) -> str:
    return format_number(Fraction(exact))


def _with_decimal(exact: str) -> str:
    value = parse_value(exact)
    if isinstance(value, Fraction) and "/" not in format_number(value):
        return format_number(value)
    return f"{exact} (about {to_decimal(value, 6).normalize():f})"
