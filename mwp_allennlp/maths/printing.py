"""Writes expressions and values so that a teacher can read them and the parser reads back the same value."""

from decimal import Decimal
from fractions import Fraction
from typing import Any

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import Expression, Number, Relation, Unknown
from mwp_allennlp.maths.system import Value

# How tightly a piece of text holds together.
_SUM, _PRODUCT, _NEGATIVE, _POWER, _ATOM = range(5)
_INFIX = {"+": (" + ", _SUM), "-": (" - ", _SUM), "*": ("*", _PRODUCT), "/": ("/", _PRODUCT), "%": (" % ", _PRODUCT)}
_MAX_DECIMAL_PLACES = 20


def format_relation(relation: Relation) -> str:
    return f"{format_expression(relation.left)} {relation.operator} {format_expression(relation.right)}"


def format_expression(expression: Expression) -> str:
    return _format(expression)[0]


def format_number(value: Fraction) -> str:
    """Exact: a decimal if that ends, as 2.5 does, otherwise a fraction."""
    scaled, remainder = divmod(value.numerator * 10**_MAX_DECIMAL_PLACES, value.denominator)
    if remainder or value.denominator == 1:
        return str(value)
    return f"{Decimal(f'{scaled}e-{_MAX_DECIMAL_PLACES}'):f}".rstrip("0")


def _format(expression: Expression) -> tuple[str, int]:
    if isinstance(expression, Number):
        text = format_number(expression.value)
        return text, _PRODUCT if "/" in text else _NEGATIVE if expression.value < 0 else _ATOM
    if isinstance(expression, Unknown):
        return expression.name, _ATOM
    operator, operands = expression.operator, expression.operands
    if operator in _INFIX:
        sign, level = _INFIX[operator]
        # In `(x - 1) + x + (x + 1)` the first brackets show a member of the run, as the others do.
        first = _operand(operands[0], level + (operator == "+" and len(operands) > 2), leading=True)
        return sign.join([first, *(_operand(operand, level + 1) for operand in operands[1:])]), level
    if operator == "^":
        return f"{_operand(operands[0], _ATOM)}^{_operand(operands[1], _ATOM)}", _POWER
    if operator == "neg":
        return f"-{_operand(operands[0], _POWER)}", _NEGATIVE
    if operator == "pi":
        return "pi", _ATOM
    return f"{operator}({', '.join(map(format_expression, operands))})", _ATOM


def _operand(expression: Expression, least_level: int, leading: bool = False) -> str:
    text, level = _format(expression)
    return f"({text})" if level < least_level or (text.startswith("-") and not leading) else text


def format_value(value: Value) -> str:
    """
    Exact, and read back by `parse_value`: `3/10`, `3 + sqrt(2)`, `2^(1/3)`, `16*pi`.
    `root(x^3 - x - 1, 1)` is the first real root of that polynomial, counting from the lowest.
    """
    if isinstance(value, Fraction | int) or getattr(value, "is_Rational", False):
        return str(value)
    import sympy

    if value is sympy.pi:
        return "pi"
    if isinstance(value, sympy.CRootOf):
        polynomial = sympy.Poly(value.poly.all_coeffs(), sympy.Symbol("x")).as_expr()
        return f"root({str(polynomial).replace('**', '^')}, {value.index + 1})"
    if isinstance(value, sympy.Add):
        terms = sorted(map(format_value, value.args), key=lambda term: (bool(term.strip("-/0123456789")), term))
        return terms[0] + "".join(f" - {term[1:]}" if term[0] == "-" else f" + {term}" for term in terms[1:])
    if isinstance(value, sympy.Mul | sympy.Pow):
        return _format_product(value)
    raise MwpError(f"{value!r} is not an exact real number")


def _format_product(value: Any) -> str:
    coefficient, factors = value.as_coeff_mul()
    above = [str(abs(coefficient.p))] if abs(coefficient.p) != 1 else []
    below = [str(coefficient.q)] if coefficient.q != 1 else []
    for factor in factors:
        base, exponent = factor.as_base_exp()
        text, size = format_value(base), Fraction(abs(exponent.p), exponent.q)
        if size == Fraction(1, 2):
            text = f"sqrt({text})"
        else:
            text = (
                f"({text})" if base.is_Add or base.is_Mul or base.is_Pow or (base.is_Rational and base.q > 1) else text
            )
            text += "" if size == 1 else f"^{size}" if size.denominator == 1 else f"^({size})"
        (above if exponent > 0 else below).append(text)
    divisor = f"/({'*'.join(below)})" if len(below) > 1 else "".join(f"/{text}" for text in below)
    return ("-" if coefficient < 0 else "") + ("*".join(above) or "1") + divisor
