"""Solves an equation in one unknown."""

from collections.abc import Sequence
from fractions import Fraction

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.algebra import quadratics
from mwp_allennlp.explaining.algebra.balance import Balance
from mwp_allennlp.explaining.algebra.tidying import tidy, work_out_numbers
from mwp_allennlp.explaining.arithmetic.order import work_out
from mwp_allennlp.explaining.working import NoRuleError, Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, apply, unknowns_in


def solve_for_one(equation: Relation, working: Working) -> list[Expression]:
    """The roots. Clearing a denominator or squaring may bring in one that is false, so the caller checks them."""
    if isinstance(equation.left, Unknown) and not unknowns_in(equation.right):
        return [work_out(equation.right, working)]
    balance = Balance(equation, working)
    work_out_numbers(balance)
    if cases := quadratics.zero_product(balance):
        return _solve_each(cases, working)
    if not _can_be_undone(balance):
        tidy(balance)
    kinds = {term.above for term in balance.terms if not term.is_constant}
    if not kinds:
        raise NoRuleError("the unknown cancels out")
    if len(kinds) > 1:
        return _solve_each(quadratics.solve(balance), working)
    balance.isolate()
    (factors,) = kinds
    if len(factors) == 1 and isinstance(factors[0], Unknown):
        return [balance.relation.right]
    return _solve_each(_undo(balance, factors), working)


def _can_be_undone(balance: Balance) -> bool:
    """True of 2(x − 3)² = 32, where multiplying out would be the long way."""
    unknown_terms = [term for term in balance.terms if not term.is_constant]
    if len(unknown_terms) != 1 or len(balance.terms) > 3 or max(len(balance.left), len(balance.right)) > 2:
        return False
    (term,) = unknown_terms
    if term.below or len(term.above) != 2 or len(set(term.above)) != 1 or not term.has_brackets:
        return False
    trial = Balance(balance.relation, balance.working.scratch())
    trial.isolate()
    return isinstance(evaluate(apply("sqrt", trial.relation.right)), Fraction)


def _undo(balance: Balance, factors: Sequence[Expression]) -> list[Relation]:
    """Takes the power, the root or the absolute value from the left side."""
    inner, other = factors[0], balance.relation.right
    if len(set(factors)) > 1 or len(factors) > 3:
        raise NoRuleError("the equation has no rule")
    scratch = balance.working.scratch()
    if len(factors) == 3:
        text, values = (
            "Take the cube root of both sides.",
            [work_out(apply("^", other, numerals.fraction(1, 3)), scratch)],
        )
    elif len(factors) == 2:
        text, values = (
            "Take the square root of both sides.",
            _both_signs(work_out(apply("sqrt", other), scratch), scratch),
        )
    elif isinstance(inner, Operation) and inner.operator == "abs":
        text, values = "What is inside the bars may be positive or negative.", _both_signs(other, scratch)
        inner = inner.operands[0]
    elif isinstance(inner, Operation) and inner.operator == "sqrt":
        text, values = "Square both sides.", [work_out(apply("^", other, numerals.whole(2)), scratch)]
        inner = inner.operands[0]
    else:
        raise NoRuleError("the equation has no rule")
    cases = [Relation("=", inner, value) for value in values]
    balance.working.deduce("undo", text, [balance.relation], cases, either=True)
    return cases


def _both_signs(size: Expression, scratch: Working) -> list[Expression]:
    if not isinstance(size, Number):
        return [size, apply("neg", size)]
    return [size, work_out(apply("neg", size), scratch)] if size.value else [size]


def _solve_each(cases: Sequence[Relation], working: Working) -> list[Expression]:
    if all(isinstance(case.left, Unknown) for case in cases):
        return [case.right for case in cases]
    if len(cases) == 1:
        return solve_for_one(cases[0], working)
    roots = list(dict.fromkeys(root for case in cases for root in solve_for_one(case, working.scratch())))
    unknown = Unknown(unknowns_in(*cases)[0])
    working.deduce("solve each", "Solve each equation.", cases, [Relation("=", unknown, root) for root in roots], True)
    return roots
