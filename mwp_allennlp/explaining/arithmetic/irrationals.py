"""Operations whose result is kept exact with π or a root sign."""

from fractions import Fraction
from typing import Any

from mwp_allennlp.explaining.working import NoRuleError, Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Operation
from mwp_allennlp.maths.parser import parse_result
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.maths.system import Value

_TEXTS = {
    "+": "Add.",
    "-": "Subtract.",
    "*": "Multiply.",
    "/": "Divide.",
    "round": "Round.",
    "sqrt": "Simplify the root.",
}


def simplify(operation: Operation, working: Working) -> Expression:
    result = exact(evaluate(operation), working)
    working.calculate("simplify", _TEXTS.get(operation.operator, "Simplify."), operation, result)
    return result


def exact(value: Value, working: Working) -> Expression:
    """Raises NoRuleError for a root of a polynomial that school notation cannot write."""
    if isinstance(value, Fraction):
        return working.manner.number(value)
    text = format_value(value)
    if "root(" in text:
        raise NoRuleError("the value has no form with root signs")
    return _over_one_denominator(value) or parse_result(text)


def _over_one_denominator(value: Any) -> Expression | None:
    """(1 + √5)/2 for 1/2 + √5/2."""
    if not value.is_Add:
        return None
    content, rest = value.primitive()
    return parse_result(f"({format_value(rest * content.p)})/{content.q}") if content.q > 1 else None
