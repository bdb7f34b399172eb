"""The direct path for linear equations. It keeps to ints, because Fractions would take most of its time."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import gcd, lcm

from mwp_allennlp.maths.algebra.budget import spend_on
from mwp_allennlp.maths.arithmetic import operate
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown
from mwp_allennlp.maths.reals.real import TOO_LARGE, too_many_digits

# A whole coefficient, never zero, for each unknown and for CONSTANT. As an equation, the terms add up to zero.
LinearRow = dict[str, int]
CONSTANT = ""


class NotLinearError(Exception):
    """An expression is not linear with rational coefficients."""


def reduce_rows(equations: Iterable[Relation]) -> dict[str, LinearRow] | None:
    """For as many unknowns as possible, a row that holds none of the others; None if the equations conflict."""
    pivots: dict[str, LinearRow] = {}
    for equation in equations:
        (left, left_divisor), (right, right_divisor) = _form(equation.left), _form(equation.right)
        row = _combine(left, right_divisor, right, -left_divisor)
        for name, pivot in pivots.items():
            row = _without(name, row, pivot)
        name = max(row, default=CONSTANT)
        if name != CONSTANT:
            pivots = {other: _without(name, pivot, row) for other, pivot in pivots.items()}
            pivots[name] = row
        elif row:
            return None
    return pivots


def fixed_values(pivots: Mapping[str, LinearRow]) -> dict[str, Fraction]:
    """The unknowns that the rows leave no choice for."""
    return {
        name: Fraction(-row.get(CONSTANT, 0), row[name])
        for name, row in pivots.items()
        if len(row) == 1 + (CONSTANT in row)
    }


def fixed_value(expression: Expression, pivots: Mapping[str, LinearRow]) -> Fraction | None:
    """The value of a linear expression, or None if the rows let it vary."""
    row, divisor = _form(expression)
    for name, pivot in pivots.items():
        if name in row:
            row, divisor = _combine(row, pivot[name], pivot, -row[name]), divisor * pivot[name]
    return Fraction(row.get(CONSTANT, 0), divisor) if _is_constant(row) else None


def _form(expression: Expression) -> tuple[LinearRow, int]:
    """A row, and what to divide it by."""
    if type(expression) is Unknown:
        return {expression.name: 1}, 1
    if type(expression) is Number:
        numerator, denominator = expression.value.as_integer_ratio()
        return {CONSTANT: numerator} if numerator else {}, denominator
    assert type(expression) is Operation
    operator, operands = expression.operator, expression.operands
    if operator not in ("+", "-", "*", "/"):
        return _other_form(operator, [_form(operand) for operand in operands])
    row, divisor = _form(operands[0])
    for operand in operands[1:]:
        other, other_divisor = _form(operand)
        if operator == "+" or operator == "-":
            if divisor == other_divisor == 1:  # the usual case; a sum of whole numbers cannot explode
                row = _combine(row, 1, other, 1 if operator == "+" else -1)
                continue
            common = lcm(divisor, other_divisor)
            factor = common // other_divisor
            row, divisor = _combine(row, common // divisor, other, factor if operator == "+" else -factor), common
        elif operator == "/":
            if not other or not _is_constant(other):
                return _other_form(operator, [(row, divisor), (other, other_divisor)])
            row, divisor = _scaled(row, other_divisor), divisor * other[CONSTANT]
        elif _is_constant(row):
            row, divisor = _scaled(other, row.get(CONSTANT, 0)), divisor * other_divisor
        elif _is_constant(other):
            row, divisor = _scaled(row, other.get(CONSTANT, 0)), divisor * other_divisor
        else:
            raise NotLinearError
        if divisor != 1:
            common = gcd(divisor, *row.values())
            if common > 1:
                row, divisor = {name: value // common for name, value in row.items()}, divisor // common
        if abs(divisor) >= TOO_LARGE or (row and max(map(abs, row.values())) >= TOO_LARGE):
            raise too_many_digits()
    return row, divisor


def _other_form(operator: str, operands: list[tuple[LinearRow, int]]) -> tuple[LinearRow, int]:
    if operator == "neg":
        return operands[0][0], -operands[0][1]
    if operator == "pi" or not all(_is_constant(row) for row, _ in operands):
        raise NotLinearError
    value = operate(operator, [Fraction(row.get(CONSTANT, 0), divisor) for row, divisor in operands])
    if not isinstance(value, Fraction):
        raise NotLinearError
    spend_on(value)
    return _form(Number(value))


def _is_constant(row: LinearRow) -> bool:
    return len(row) == (CONSTANT in row)


def _scaled(row: LinearRow, factor: int) -> LinearRow:
    return {name: value * factor for name, value in row.items()} if factor else {}


def _combine(row: LinearRow, factor: int, other: LinearRow, other_factor: int) -> LinearRow:
    result = row.copy() if factor == 1 else _scaled(row, factor)
    for name, value in other.items():
        if total := result.get(name, 0) + value * other_factor:
            result[name] = total
        else:
            del result[name]
    return result


def _without(name: str, row: LinearRow, pivot: LinearRow) -> LinearRow:
    if name not in row:
        return row
    row = _combine(row, pivot[name], pivot, -row[name])
    common = gcd(*row.values())
    if common > 1:
        row = {other: value // common for other, value in row.items()}
    if row and max(map(abs, row.values())) >= TOO_LARGE:
        raise too_many_digits()
    return row
