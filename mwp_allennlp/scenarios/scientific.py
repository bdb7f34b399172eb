"""Scientific notation, and the steps of one operation in it."""

from fractions import Fraction

from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.maths.arithmetic import operate
from mwp_allennlp.maths.expression import Expression, Number, Operation
from mwp_allennlp.quantities.writer import write_number

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_RULES = {
    "*": ("×", "Multiply the leading numbers, and add the exponents."),
    "/": ("÷", "Divide the leading numbers, and subtract the exponents."),
    "+": ("+", "Write both with the same power of ten, and add the leading numbers."),
    "-": ("−", "Write both with the same power of ten, and subtract the leading numbers."),
}


def exponent_of(value: Fraction) -> int:
    guess = len(str(abs(value.numerator))) - len(str(value.denominator))
    return guess if abs(value) >= Fraction(10) ** guess else guess - 1


def write_scientific(value: Fraction, exponent: int | None = None) -> str:
    exponent = exponent_of(value) if exponent is None else exponent
    return f"{write_number(value / Fraction(10) ** exponent)} × 10{str(exponent).translate(_RAISED)}"


def scientific_steps(expression: Expression, is_answer_scientific: bool) -> list[WorkedStep]:
    """Empty unless `expression` is one operation on two numbers."""
    if not isinstance(expression, Operation) or expression.operator not in _RULES:
        return []
    left, right = expression.operands
    if not (isinstance(left, Number) and isinstance(right, Number)):
        return []
    operator, values = expression.operator, (left.value, right.value)
    sign, rule = _RULES[operator]
    first, second = map(exponent_of, values)
    exponent = {"*": first + second, "/": first - second}.get(operator, max(first, second))
    shared = exponent if operator in "+-" else None
    result = operate(operator, list(values))
    assert isinstance(result, Fraction)
    shown = [f"({write_scientific(value, shared)})" for value in values]
    if shared is None and second == 0:
        shown[1] = write_number(right.value)
        rule = f"{rule.split()[0]} the leading number by {shown[1]}, and keep the power of ten."
    calculation = f" {sign} ".join(shown)
    reached = write_scientific(result, exponent)
    steps = [WorkedStep("scientific", rule, f"{calculation} = {reached}")]
    final = write_scientific(result) if is_answer_scientific else write_number(result)
    if final != reached:
        text = "Write it in scientific notation." if is_answer_scientific else "Write it in standard form."
        steps.append(WorkedStep("scientific", text, f"{reached} = {final}"))
    return steps
