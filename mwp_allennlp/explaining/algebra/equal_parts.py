"""Shares an amount in a ratio by counting equal parts, as a bar model does."""

from collections.abc import Mapping
from fractions import Fraction

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.arithmetic.order import work_out
from mwp_allennlp.explaining.notation import in_words, write
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import (
    Expression,
    Number,
    Operation,
    Relation,
    Unknown,
    apply,
    substitute,
    unknowns_in,
    walk,
)
from mwp_allennlp.maths.system import System


def share(system: System, letters: Mapping[str, str], working: Working) -> System | None:
    """Finds one part, and gives what is asked as arithmetic. None, with no steps, for any other kind of story."""
    equations = [relation for relation in system.relations if relation.operator == "="]
    if len(equations) != 2 or not all(isinstance(value, Unknown) for value in system.asked):
        return None
    ratio, other = sorted(equations, key=lambda equation: not _parts(equation))
    parts = _parts(ratio)
    counted, total = (other.left, other.right) if unknowns_in(other.left) else (other.right, other.left)
    if len(parts) != 2 or not isinstance(total, Number) or not set(unknowns_in(counted, *system.asked)) <= set(parts):
        return None
    if not _counts_parts(counted) or (count := evaluate(substitute(counted, parts))) <= 0 or total.value <= 0:
        return None
    said = in_words([f"{letters[name]} is {_so_many(size)}" for name, size in parts.items()])
    working.tell("equal parts", f"Use equal parts: {said}.", " : ".join(map(write, parts.values())))
    text = f"Count the parts that make {write(total)}."
    working.calculate("count parts", text, substitute(counted, parts), numerals.whole(count))
    one = work_out(apply("/", total, numerals.whole(count)), working)
    ones = [letters[name] for name, size in parts.items() if size.value == 1]
    working.say_found(f"one part, which is {ones[0]}" if ones else "one part")
    amounts = {name: one if size.value == 1 else apply("*", size, one) for name, size in parts.items()}
    return System((), tuple(substitute(value, amounts) for value in system.asked))


def _parts(equation: Relation) -> dict[str, Number]:
    """How many parts each letter has, by x = 3y or by x/y = 2/3."""
    match equation.left, equation.right:
        case Unknown(more), Operation("*", (Number() as size, Unknown(one)) | (Unknown(one), Number() as size)):
            parts = {one: numerals.whole(1), more: size}
        case Operation("/", (Unknown(first), Unknown(second))), Operation("/", (Number() as top, Number() as bottom)):
            parts = {first: top, second: bottom}
        case _:
            return {}
    return parts if all(size.value > 0 and size.value.denominator == 1 for size in parts.values()) else {}


def _counts_parts(expression: Expression) -> bool:
    """True of a sum or a difference of the letters, and of a perimeter, which doubles them."""
    if not isinstance(expression, Operation):
        return isinstance(expression, Unknown)
    operands = list(expression.operands)
    if expression.operator == "*" and len(operands) == 2 and Number(Fraction(2)) in operands:
        operands.remove(Number(Fraction(2)))
        return _counts_parts(operands[0]) and not any(map(numerals.currency_of, walk(expression)))
    return expression.operator in ("+", "-") and all(map(_counts_parts, operands))


def _so_many(size: Number) -> str:
    return "1 part" if size.value == 1 else f"{write(size)} parts"
