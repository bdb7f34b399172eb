"""Writes expressions and relations in school notation: `$6.35 × 3`, `3x² − 1`, `(x + 1)/2`, `√49`."""

from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp.explaining.numerals import numeral_of
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, unknowns_in, walk

# How tightly a piece of text holds together. `_TERM` is a product written without its sign, as 3x is.
_SUM, _PRODUCT, _TERM, _FRACTION, _POWER, _ATOM = range(6)
SIGNS = {"=": "=", "!=": "≠", "<": "<", "<=": "≤", ">": ">", ">=": "≥"}
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_ROOT_SIGNS = {Fraction(1, 3): "∛", Fraction(1, 4): "∜"}
_FUNCTIONS = {"gcd": "GCF", "lcm": "LCM", "max": "greatest", "min": "least"}
_LONGEST_LIST = 12
BLANK = "?"  # the name of a missing number, for those who have not met letters


def write(node: Expression | Relation) -> str:
    if isinstance(node, Relation):
        sides = (node.left, node.right)
        is_proportion = _is_symbolic(node) and all(isinstance(s, Operation) and s.operator == "/" for s in sides)
        left, right = map(_as_fraction if is_proportion and BLANK not in unknowns_in(node) else write, sides)
        return f"{left} {SIGNS[node.operator]} {right}"
    return _write(node)[0]


def write_list(texts: Sequence[str], separator: str = ", ") -> str:
    """A long list shows only its ends."""
    return separator.join(texts if len(texts) <= _LONGEST_LIST else [*texts[:3], "…", texts[-1]])


def in_words(texts: Sequence[str], joint: str = "and") -> str:
    return f"{write_list(texts[:-1])} {joint} {texts[-1]}" if len(texts) > 1 else texts[0]


def with_minus_sign(text: str) -> str:
    return "−" + text[1:] if text.startswith("-") else text


def _write(expression: Expression) -> tuple[str, int]:
    if isinstance(expression, Unknown):
        return expression.name, _ATOM
    if isinstance(expression, Number):
        text = with_minus_sign(numeral_of(expression))
        return text, _FRACTION if "/" in text or text[0] == "−" else _ATOM
    operator, operands = expression.operator, expression.operands
    if operator == "+":
        first = _operand(operands[0], _SUM + (len(operands) > 2), may_be_negative=True)
        return write_list([first, *(_operand(operand, _PRODUCT) for operand in operands[1:])], " + "), _SUM
    if operator == "-":
        return f"{_operand(operands[0], _SUM, may_be_negative=True)} − {_operand(operands[1], _PRODUCT)}", _SUM
    if operator == "*":
        return _product(operands)
    if operator == "/":
        return _quotient(operands[0], operands[1])
    if operator == "^":
        return _power(*operands)
    if operator == "neg":
        is_term = _is_symbolic(operands[0])
        return f"−{_operand(operands[0], _PRODUCT if is_term else _FRACTION)}", _PRODUCT
    return _function(operator, operands), _POWER if operator in ("sqrt", "factorial") else _ATOM


def _operand(expression: Expression, least_level: int, may_be_negative: bool = False) -> str:
    return _bracketed(_write(expression), least_level, may_be_negative)


def _bracketed(written: tuple[str, int], least_level: int, may_be_negative: bool = False) -> str:
    text, level = written
    return f"({text})" if level < least_level or (text[0] == "−" and not may_be_negative) else text


def _is_symbolic(expression: Expression | Relation) -> bool:
    """Whether it holds a letter, π or a root sign, beside which a product needs no sign."""
    return any(
        isinstance(part, Unknown) or (isinstance(part, Operation) and part.operator in ("pi", "sqrt"))
        for part in walk(expression)
    )


def _product(factors: Sequence[Expression]) -> tuple[str, int]:
    if (
        len(factors) == 2
        and isinstance(factors[1], Number)
        and isinstance(factors[0], Unknown)
        and factors[0].name != BLANK
    ):
        factors = factors[::-1]
    text, level = _write(factors[0])
    for factor in factors[1:]:
        after = _operand(factor, _TERM)
        is_word = BLANK in text + after or (isinstance(factor, Unknown) and len(factor.name) > 1)
        needs_sign = after[0].isdigit() or is_word or text.endswith(("%", after[0])) or "$" in text + after
        if _is_symbolic(factor) and not needs_sign:
            is_bare = level >= _TERM and (level != _FRACTION or "/" not in text)
            text, level = (text if is_bare else f"({text})") + after, _TERM
        else:
            is_bare = level >= _PRODUCT and (text[0] != "−" or level == _TERM)
            text, level = f"{text if is_bare else f'({text})'} × {after}", _PRODUCT
    return text, level


def _as_fraction(side: Expression) -> str:
    """Both sides of a proportion have a fraction bar."""
    assert isinstance(side, Operation)
    return _quotient(side.operands[0], side.operands[1], has_bar=True)[0]


def _quotient(top: Expression, bottom: Expression, has_bar: bool = False) -> tuple[str, int]:
    above, below = _write(top), _write(bottom)
    if (has_bar or _is_symbolic(top) or _is_symbolic(bottom)) and not {"/", BLANK} & set(above[0] + below[0]):
        return f"{_bracketed(above, _TERM, may_be_negative=True)}/{_bracketed(below, _POWER)}", _PRODUCT
    return f"{_bracketed(above, _PRODUCT)} ÷ {_bracketed(below, _FRACTION)}", _PRODUCT


def _power(base: Expression, exponent: Expression) -> tuple[str, int]:
    if isinstance(exponent, Number) and exponent.value in _ROOT_SIGNS:
        return _ROOT_SIGNS[exponent.value] + _operand(base, _ATOM), _POWER
    if isinstance(exponent, Number) and exponent.value.denominator == 1:
        return _operand(base, _ATOM) + str(exponent.value).translate(_SUPERSCRIPTS), _POWER
    return f"{_operand(base, _ATOM)}^{_operand(exponent, _ATOM)}", _POWER


def _function(operator: str, operands: Sequence[Expression]) -> str:
    if operator == "sqrt":
        return f"√{_operand(operands[0], _ATOM)}"
    if operator == "factorial":
        return f"{_operand(operands[0], _ATOM)}!"
    if operator == "%":
        return f"(the remainder of {_operand(operands[0], _TERM)} ÷ {_operand(operands[1], _FRACTION)})"
    patterns = {
        "pi": "π",
        "abs": "|{}|",
        "floor": "({}, rounded down)",
        "ceiling": "({}, rounded up)",
        "round": "({}, to the nearest {})",
    }
    texts = [write(operand) for operand in operands]
    if operator in patterns:
        return patterns[operator].format(*texts)
    return f"{_FUNCTIONS.get(operator, operator)}({write_list(texts)})"
