"""Names a common slip that would give a wrong answer."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.algebra import backwards
from mwp_allennlp.explaining.explanation import explain
from mwp_allennlp.explaining.givens import system_as_shown
from mwp_allennlp.explaining.marking.marker import mark
from mwp_allennlp.explaining.methods import without_definitions
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.request import Conversion, Request
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, Operation, Unknown, apply, unknowns_in, walk
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.units import convert

Slip = tuple[str, Expression]  # its description, and the calculation that it leads to

_MOST_TRIED = 60
_OPPOSITES = {
    "+": ("-", "subtracted instead of added"),
    "-": ("+", "added instead of subtracted"),
    "*": ("/", "divided instead of multiplied"),
    "/": ("*", "multiplied instead of divided"),
}


def likely_slip(
    given: str, system: System, request: Request | None = None, conversions: Sequence[Conversion] = ()
) -> str | None:
    """
    A sentence on a slip whose result is `given`, or None. Only a system that asks for one value, by arithmetic or by
    an equation whose unknown appears once, is looked at.
    """
    request = request or Request()
    calculation = _calculation(system_as_shown(system))
    if calculation is None or _gives(given, calculation, request):
        return None
    if request.wanted and _gives(given, calculation, replace(request, unit=request.wanted)):
        return f"The result may not have been changed to {request.wanted.plural}."
    if request.rounding and _gives(given, calculation, replace(request, rounding=None)):
        return "The result may not have been rounded."
    slips = (*_unconverted(calculation, conversions), *islice(_slips(calculation), _MOST_TRIED))
    return next((text for text, slipped in slips if _gives(given, slipped, request)), None)


def _calculation(system: System) -> Expression | None:
    system = without_definitions(system, is_story=True)
    if len(system.asked) != 1:
        return None
    if not unknowns_in(*system.asked):
        return system.asked[0]
    equations = [relation for relation in system.relations if relation.operator == "="]
    if len(equations) == 1 and isinstance(system.asked[0], Unknown) and backwards.can_be_undone(equations[0]):
        return backwards.undone(equations[0])
    return None


def _gives(given: str, calculation: Expression, request: Request) -> bool:
    with suppress(MwpError):  # a slip may divide by zero
        value = evaluate(calculation)
        shown = Number(value) if isinstance(value, Fraction) else calculation
        return mark(given, explain(System((), (shown,)), [[value]], [request]).answers[0])
    return False


def _unconverted(calculation: Expression, conversions: Sequence[Conversion]) -> Iterator[Slip]:
    for conversion in conversions:
        (value, source), *others = conversion.amounts
        if not others:
            converted = Number(convert(value, source, conversion.unit, conversion.is_difference))
            text = f"The {source.plural} may not have been changed to {conversion.unit.plural}."
            yield text, _replaced(calculation, converted, Number(value))


def _slips(calculation: Expression) -> Iterator[Slip]:
    """The more particular a slip, the earlier it comes."""
    operations = [part for part in walk(calculation) if isinstance(part, Operation) and part.operands]
    for operation in operations:
        for rule in (_denominators, _percent_change, _remainder):
            yield from ((text, _replaced(calculation, operation, slipped)) for text, slipped in rule(operation))
    for operation in operations[1:]:
        yield f"The working may have stopped early, at {write(operation)}.", operation
    for operation in operations:
        if operation.operator in _OPPOSITES and len(operation.operands) == 2:
            operator, words = _OPPOSITES[operation.operator]
            for operands in (operation.operands, operation.operands[::-1]):
                yield (
                    f"Two numbers may have been {words}.",
                    _replaced(calculation, operation, apply(operator, *operands)),
                )


def _denominators(operation: Operation) -> Iterator[Slip]:
    fractions = [part for part in operation.operands if isinstance(part, Number) and numerals.is_fraction(part)]
    if operation.operator in ("+", "-") and len(fractions) == len(operation.operands):
        wholes, tops, bottoms = (
            apply(operation.operator, *map(numerals.whole, column))
            for column in zip(*map(numerals.parts_of, fractions))
        )
        done = "added" if operation.operator == "+" else "subtracted"
        yield f"The denominators may have been {done} too.", apply("+", wholes, apply("/", tops, bottoms))


def _percent_change(operation: Operation) -> Iterator[Slip]:
    if operation.operator in ("+", "-") and len(operation.operands) == 2:
        change = operation.operands[1]
        is_product = isinstance(change, Operation) and change.operator == "*"
        if any(map(numerals.is_percent, change.operands if isinstance(change, Operation) and is_product else [change])):
            what = "taken off" if operation.operator == "-" else "added on"
            yield f"This may be the amount {what}, not the amount after it is {what}.", change


def _remainder(operation: Operation) -> Iterator[Slip]:
    inner = operation.operands[0]
    if operation.operator == "ceiling":
        yield "The remainder may have been left out; it needs one more.", apply("floor", inner)
    if operation.operator == "floor":
        yield (
            "The quotient may have been rounded up; the remainder is not enough for one more.",
            apply("ceiling", inner),
        )
    if operation.operator in ("floor", "ceiling"):
        yield "The quotient may not have been rounded to a whole number.", inner
    if operation.operator == "%":
        yield "This may be the quotient, not the remainder.", apply("floor", apply("/", *operation.operands))
    if operation.operator == "/":
        yield "The remainder may have been left out.", apply("floor", operation)


def _replaced(expression: Expression, old: Expression, new: Expression) -> Expression:
    if expression == old:
        return new
    if isinstance(expression, Operation):
        return Operation(expression.operator, tuple(_replaced(operand, old, new) for operand in expression.operands))
    return expression
