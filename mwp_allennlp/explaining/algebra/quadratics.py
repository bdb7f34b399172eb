"""Quadratic equations, by factoring where the roots are rational and otherwise by the formula."""

import math
from fractions import Fraction

from mwp_allennlp.explaining.algebra import terms
from mwp_allennlp.explaining.algebra.balance import Balance
from mwp_allennlp.explaining.algebra.terms import AlgebraicTerm, expression_of
from mwp_allennlp.explaining.arithmetic import irrationals
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.numerals import whole
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import NoRuleError
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Relation, Unknown, apply, unknowns_in


def solve(balance: Balance) -> list[Relation]:
    """Takes a tidy equation to simpler ones, of which one must hold."""
    unknown = Unknown(unknowns_in(balance.relation)[0])
    if any(term.above not in ((), (unknown,), (unknown, unknown)) for term in balance.terms):
        raise NoRuleError("the equation is not quadratic")
    _standard_form(balance)
    coefficients = {len(term.above): int(term.coefficient) for term in balance.left}
    a, b, c = (coefficients.get(power, 0) for power in (2, 1, 0))
    discriminant = b * b - 4 * a * c
    if not a or not b:
        return [balance.relation]
    if discriminant < 0:
        raise NoRuleError("the equation has no real root")
    if math.isqrt(discriminant) ** 2 != discriminant:
        return _by_formula(balance, unknown, a, b, c)
    roots = (Fraction(-b + sign * math.isqrt(discriminant), 2 * a) for sign in (1, -1))
    factors = [
        expression_of(
            terms.combined(
                [AlgebraicTerm(Fraction(root.denominator), (unknown,)), AlgebraicTerm(Fraction(-root.numerator))]
            )
        )
        for root in sorted(roots, key=bool)
    ]
    balance.change("factor", "Factor.", [AlgebraicTerm(Fraction(1), tuple(factors))], [])
    return zero_product(balance)


def zero_product(balance: Balance) -> list[Relation]:
    """If the equation is a product equal to 0, an equation for each factor."""
    if len(balance.terms) != 1 or len(balance.terms[0].above) < 2 or not balance.terms[0].has_brackets:
        return []
    cases = [Relation("=", factor, whole(0)) for factor in dict.fromkeys(balance.terms[0].above)]
    text = "A product is 0 only if a factor is 0."
    balance.working.deduce("zero product", text, [balance.relation], cases, either=True)
    return cases


def _standard_form(balance: Balance) -> None:
    """ax² + bx + c = 0, in whole numbers with no common factor, and with a positive."""
    gathered = terms.by_degree(terms.combined([*balance.left, *(-term for term in balance.right)]))
    if not gathered:
        raise NoRuleError("the unknown cancels")
    if balance.left and balance.right:
        gathered = gathered if gathered[0].coefficient > 0 else [-term for term in gathered]
        text = "Move every term to one side."
    else:
        gathered, text = terms.by_degree(balance.terms), "Put the terms in order."
    balance.change("standard form", text, gathered, [])
    coefficients = [term.coefficient for term in gathered]
    scale = Fraction(math.lcm(*(c.denominator for c in coefficients)), math.gcd(*(c.numerator for c in coefficients)))
    scale *= 1 if coefficients[0] > 0 else -1
    if abs(scale.numerator) == 1:
        change, text = "divide both sides", f"Divide both sides by {write(whole(1 / scale))}."
    else:
        change, text = "multiply both sides", f"Multiply both sides by {write(AlgebraicTerm(scale).number)}."
    balance.change(change, text, [term * AlgebraicTerm(scale) for term in gathered], [])


def _by_formula(balance: Balance, unknown: Unknown, a: int, b: int, c: int) -> list[Relation]:
    working = balance.working
    shown = apply("-", apply("^", whole(b), whole(2)), apply("*", whole(4), whole(a), whole(c)))
    discriminant = whole(evaluate(shown))
    text = f"Here a = {write(whole(a))}, b = {write(whole(b))} and c = {write(whole(c))}. Work out b² − 4ac."
    working.calculate("discriminant", text, shown, discriminant)
    root = apply("sqrt", discriminant)
    values = [apply("/", apply(sign, whole(-b), root), whole(2 * a)) for sign in "+-"]
    cases = [Relation("=", unknown, value) for value in values]
    text = f"Use the quadratic formula, {unknown.name} = (−b ± √(b² − 4ac))/(2a)."
    math_text = " or ".join(map(write, cases))
    working.add(
        WorkedStep("quadratic formula", text, math_text, (balance.relation,), tuple(cases), are_alternatives=True)
    )
    simplest = [Relation("=", unknown, irrationals.exact(evaluate(value), working)) for value in values]
    if write(root) in write(simplest[0]):
        return cases
    working.deduce("simplify", "Simplify.", cases, simplest, either=True)
    return simplest
