"""Tidies each side of an equation: works out its numbers, clears fractions, distributes and combines like terms."""

import math
from collections.abc import Callable
from dataclasses import replace

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.algebra import terms
from mwp_allennlp.explaining.algebra.balance import Balance
from mwp_allennlp.explaining.arithmetic import percents
from mwp_allennlp.explaining.arithmetic.order import work_out
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.working import NoRuleError, Working
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, apply, unknowns_in, walk

_MOST_ROUNDS = 3  # brackets can hold fractions that hold brackets


def work_out_numbers(balance: Balance) -> None:
    """Leaves no percent, and no operation on numbers alone."""
    scratch = balance.working.scratch

    def plain(part: Expression) -> Expression | None:
        return percents.as_number(part, scratch()) if isinstance(part, Number) else None

    def value(part: Expression) -> Expression | None:
        return None if unknowns_in(part) else _exactly(part, scratch())

    shown = [part for part in walk(balance.relation) if isinstance(part, Number) and numerals.is_percent(part)]
    kind = (
        "decimal"
        if all(numerals.style_of(percents.as_number(part, scratch())) != "fraction" for part in shown)
        else "number"
    )
    text = f"Write {'each' if len(shown) > 1 else 'the'} percent as a {kind}."
    balance.become("percent as decimal", text, _rewritten(balance.relation, plain))
    if _cross_multiply(balance):
        balance.become("work out numbers", "Multiply.", _rewritten(balance.relation, value))
    else:
        balance.become("work out numbers", _name_of_work(balance.relation), _rewritten(balance.relation, value))


def tidy(balance: Balance) -> None:
    """Leaves each side a sum of unlike terms, with no brackets and no unknown in a denominator."""
    for _ in range(_MOST_ROUNDS):
        _cross_multiply(balance)
        _clear_fractions(balance)
        if any(term.has_brackets for term in balance.terms):
            text = "Distribute to remove the parentheses."
            if all(term.coefficient == -1 and len(term.above) == 1 for term in balance.terms if term.has_brackets):
                text = "Remove the parentheses by taking away each term inside them."
            elif any(term.has_brackets and len(set(term.above)) < len(term.above) for term in balance.terms):
                text = "Multiply out the power to remove the parentheses."
            balance.change("distribute", text, terms.distributed(balance.left), terms.distributed(balance.right))
        if not any(term.below for term in balance.terms):
            break
    else:
        raise NoRuleError("fractions are nested too deeply")
    if _has_products_of_numbers(balance.relation):
        balance.change("simplify", "Simplify each term.", balance.left, balance.right)
    left, right = terms.combined(balance.left), terms.combined(balance.right)
    if len(left) + len(right) < len(balance.terms):
        balance.change("combine like terms", "Combine like terms.", left, right)


def _exactly(constant: Expression, scratch: Working) -> Expression:
    """Algebra keeps a fraction where a decimal would be cut short."""
    result = work_out(constant, scratch)
    if not isinstance(result, Number):
        return result
    if numerals.style_of(result) == "decimal" and not numerals.is_short_decimal(result.value):
        return numerals.lowest_terms(result.value)
    return result


def _name_of_work(relation: Relation) -> str:
    sums = [part for part in walk(relation) if isinstance(part, Operation) and not unknowns_in(part)]
    operators = {part.operator for part in sums}
    numbers = [part for one in sums for part in one.operands if isinstance(part, Number)]
    if operators in ({"+"}, {"-"}) and all(map(numerals.is_fraction, numbers)):
        bottom = math.lcm(*(number.value.denominator for number in numbers))
        return f"{'Add' if '+' in operators else 'Subtract'} the fractions, with the common denominator {bottom}."
    names = {
        "+": "Add the numbers.",
        "-": "Subtract the numbers.",
        "*": "Multiply the numbers.",
        "^": "Work out the powers.",
    }
    if len(sums) == 1:
        names["^"] = "Work out the power."
    return names.get(operators.pop(), "Work out the numbers.") if len(operators) == 1 else "Work out the numbers."


def _rewritten(relation: Relation, rule: Callable[[Expression], Expression | None]) -> Relation:
    def rewrite(part: Expression) -> Expression:
        result = rule(part)
        if result is None and isinstance(part, Operation):
            return Operation(part.operator, tuple(map(rewrite, part.operands)))
        return result or part

    return Relation(relation.operator, rewrite(relation.left), rewrite(relation.right))


def _has_products_of_numbers(relation: Relation) -> bool:
    """True of 2 × 3x, of 3x × x and of 80(x/100)."""
    products = (part for part in walk(relation) if isinstance(part, Operation) and part.operator in ("*", "/"))
    return any(
        any(sum(isinstance(part, kind) for part in walk(product)) > 1 for kind in (Number, Unknown))
        and {" ", "("} & set(write(product))
        for product in products
    )


def _cross_multiply(balance: Balance) -> bool:
    relation = balance.relation
    left, right = _as_quotient(relation.left), _as_quotient(relation.right)
    if relation.operator != "=" or left is None or right is None or left[1] == right[1]:
        return False
    products = [_times(left[0], right[1]), _times(right[0], left[1])]
    if balance.working.manner.is_story and not unknowns_in(products[0]):
        products.reverse()
    balance.become("cross-multiply", "Cross-multiply.", Relation("=", *products))
    return True


def _as_quotient(side: Expression) -> tuple[Expression, Expression] | None:
    if isinstance(side, Number) and numerals.style_of(side) == "fraction":
        _, top, bottom = numerals.parts_of(side)
        return numerals.whole(top), numerals.whole(bottom)
    if isinstance(side, Operation) and side.operator == "/":
        return side.operands[0], side.operands[1]
    return None


def _times(first: Expression, second: Expression) -> Expression:
    factors = sorted((first, second), key=lambda factor: not isinstance(factor, Number))
    others = [factor for factor in factors if factor != numerals.whole(1)]
    return apply("*", *others) if len(others) == 2 else next(iter(others), first)


def _clear_fractions(balance: Balance) -> None:
    """One fraction of the unknown, as in x/4 + 3 = 10, is left for the last step."""
    unknown_terms = [term for term in balance.terms if not term.is_constant]
    has_unknown_below = any(term.below for term in unknown_terms)
    fractional = [term for term in unknown_terms if term.denominator > 1]
    if not has_unknown_below and not (fractional and (len(unknown_terms) > 1 or fractional[0].has_brackets)):
        return
    if has_unknown_below and balance.relation.operator != "=":
        raise NoRuleError("the sign of a denominator is not known")
    multiplier = terms.common_denominator(balance.terms)
    left, right = (
        [terms.cancelled(replace(term * multiplier, is_decimal=term.is_decimal)) for term in side]
        for side in (balance.left, balance.right)
    )
    several = sum(term.denominator > 1 or bool(term.below) for term in balance.terms) > 1
    text = f"Multiply both sides by {write(terms.expression_of([multiplier]))} to clear the fraction{'s' * several}."
    balance.change("clear fractions", text, left, right)
