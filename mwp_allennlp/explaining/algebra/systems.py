"""Takes the unknowns out of a system one at a time, by substitution or elimination, until one is left."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from mwp_allennlp.explaining.algebra import terms
from mwp_allennlp.explaining.algebra.balance import Balance
from mwp_allennlp.explaining.algebra.one_unknown import solve_for_one
from mwp_allennlp.explaining.algebra.terms import AlgebraicTerm, expression_of
from mwp_allennlp.explaining.algebra.tidying import tidy, work_out_numbers
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.working import NoRuleError, Working
from mwp_allennlp.maths.expression import Expression, Relation, Unknown, checked_unknowns, substitute, unknowns_in


def reduce_system(
    equations: Sequence[Relation], asked: Collection[str], working: Working
) -> tuple[Relation, list[tuple[str, Relation]]]:
    """An equation in one unknown, and each other unknown with an equation that gives it, in the order of use."""
    remaining = list(equations)
    later: list[tuple[str, Relation]] = []
    while len(unknowns_in(*remaining)) > 1:
        if len(remaining) < 2:
            raise NoRuleError("there are too few equations")
        name, source, remaining = _remove_one(remaining, asked, working)
        later.insert(0, (name, source))
    solvable = [equation for equation in remaining if unknowns_in(equation)]
    if not solvable:
        raise NoRuleError("the unknowns cancel")
    return solvable[0], later


def substituted(relation: Relation, values: dict[str, Expression]) -> Relation:
    result = Relation(relation.operator, substitute(relation.left, values), substitute(relation.right, values))
    checked_unknowns(result)  # each substitution can multiply the size
    return result


def _remove_one(
    equations: list[Relation], asked: Collection[str], working: Working
) -> tuple[str, Relation, list[Relation]]:
    definitions = [(found, equation) for equation in equations if (found := _definition(equation))]
    if definitions:
        # One that gives a number comes first, and what is asked is kept for last.
        (name, value), source = min(definitions, key=lambda pair: (len(unknowns_in(pair[0][1])), pair[0][0] in asked))
        return _substitute(name, value, [equation for equation in equations if equation is not source], working)
    for equation in equations:
        if len(names := unknowns_in(equation)) == 1:
            value, *more_roots = solve_for_one(equation, working)
            if more_roots:
                raise NoRuleError("an equation of the system has several roots")
            return _substitute(names[0], value, [other for other in equations if other is not equation], working)
    balances = [Balance(equation, working) for equation in equations]
    for balance in balances:
        work_out_numbers(balance)
        tidy(balance)
    tidied = [balance.relation for balance in balances]
    if any(_definition(equation) or len(unknowns_in(equation)) == 1 for equation in tidied):
        return _remove_one(tidied, asked, working)
    linear = [balance for balance in balances if all(_is_linear(term) for term in balance.terms)]
    choices = [(balance, name, size) for balance in linear for name, size in _coefficients(balance).items()]
    if not choices:
        raise NoRuleError("no equation is linear")
    pivot, name, size = min(choices, key=lambda choice: (abs(choice[2]) != 1, choice[1] in asked, abs(choice[2])))
    others = [balance for balance in balances if balance is not pivot]
    if len(linear) == len(balances):
        matched = _matched_unknown(balances, asked)
        if matched or abs(size) != 1:
            return _eliminate(matched or name, pivot, others)
    _solve_for(name, pivot)
    return _substitute(name, pivot.relation.right, [balance.relation for balance in others], working)


def _definition(equation: Relation) -> tuple[str, Expression] | None:
    for alone, other in ((equation.left, equation.right), (equation.right, equation.left)):
        if isinstance(alone, Unknown) and alone.name not in unknowns_in(other):
            return alone.name, other
    return None


def _substitute(
    name: str, value: Expression, equations: list[Relation], working: Working
) -> tuple[str, Relation, list[Relation]]:
    source = Relation("=", Unknown(name), value)
    changed, unchanged = [], []
    for equation in equations:
        if name in unknowns_in(equation):
            changed.append(substituted(equation, {name: value}))
            text = f"Substitute {write(value)} for {name} in {write(equation)}."
            working.deduce("substitute", text, [source, equation], changed[-1:])
        else:
            unchanged.append(equation)
    return name, source, unchanged + changed


def _is_linear(term: AlgebraicTerm) -> bool:
    return len(term.above) <= 1 and all(isinstance(factor, Unknown) for factor in term.above)


def _coefficients(balance: Balance) -> dict[str, Fraction]:
    gathered = terms.combined([*balance.left, *(-term for term in balance.right)])
    return {write(term.above[0]): term.coefficient for term in gathered if term.above}


def _matched_unknown(balances: Sequence[Balance], asked: Collection[str]) -> str | None:
    """One whose coefficient has the same size in every equation, so that adding or subtracting them removes it."""
    rows = [_coefficients(balance) for balance in balances]
    matched = [name for name, size in rows[0].items() if all(abs(row.get(name, 0)) == abs(size) for row in rows)]
    return min(matched, key=lambda name: name in asked, default=None)


def _solve_for(name: str, balance: Balance) -> None:
    scale = AlgebraicTerm(-1 / _coefficients(balance)[name])
    gathered = terms.combined([*balance.left, *(-term for term in balance.right)])
    rest = sorted(
        (term * scale for term in gathered if term.above != (Unknown(name),)), key=lambda term: term.coefficient < 0
    )
    relation = Relation("=", Unknown(name), expression_of(rest))
    balance.working.deduce(
        "solve for a letter", f"Solve {write(balance.relation)} for {name}.", [balance.relation], [relation]
    )
    balance.relation = relation


def _eliminate(name: str, pivot: Balance, others: Sequence[Balance]) -> tuple[str, Relation, list[Relation]]:
    _put_letters_on_the_left(pivot)
    remaining = []
    for other in others:
        if name not in _coefficients(other):
            remaining.append(other.relation)
            continue
        _put_letters_on_the_left(other)
        sizes = [abs(_coefficients(balance)[name]) for balance in (pivot, other)]
        ratio = sizes[0] / sizes[1]
        remaining.append(_combine(name, _scaled(pivot, ratio.denominator), _scaled(other, ratio.numerator)))
    return name, pivot.relation, remaining


def _put_letters_on_the_left(balance: Balance) -> None:
    gathered = terms.by_degree(terms.combined([*balance.left, *(-term for term in balance.right)]))
    if all(term.is_constant for term in balance.left):
        gathered = [-term for term in gathered]  # the sides change places
    if any(term.is_constant for term in balance.left) or not all(term.is_constant for term in balance.right):
        left, right = [term for term in gathered if term.above], [-term for term in gathered if not term.above]
        text = "Move the letters to the left and the numbers to the right."
        is_only_turned = (left, right) == (balance.right, balance.left)
        balance.change("standard form", "Swap the sides." if is_only_turned else text, left, right)


def _scaled(balance: Balance, factor: int) -> Balance:
    if factor == 1:
        return balance
    left, right = (
        expression_of([term * AlgebraicTerm(Fraction(factor)) for term in side])
        for side in (balance.left, balance.right)
    )
    text = f"Multiply both sides of {write(balance.relation)} by {factor}."
    balance.working.deduce("multiply both sides", text, [balance.relation], [Relation("=", left, right)])
    return Balance(Relation("=", left, right), balance.working)


def _combine(name: str, first: Balance, second: Balance) -> Relation:
    """Adds or subtracts two equations in which `name` has coefficients of one size."""
    sign = -1 if _coefficients(first)[name] == _coefficients(second)[name] else 1

    def side(upper: list[AlgebraicTerm], lower: list[AlgebraicTerm]) -> list[AlgebraicTerm]:
        return terms.by_degree(terms.combined([*upper, *(term * AlgebraicTerm(Fraction(sign)) for term in lower)]))

    if sign < 0 and all(term.coefficient < 0 for term in side(first.left, second.left)[:1]):
        first, second = second, first
    result = Relation("=", expression_of(side(first.left, second.left)), expression_of(side(first.right, second.right)))
    upper, lower = write(first.relation), write(second.relation)
    text = f"Add {upper} and {lower}" if sign > 0 else f"Subtract {lower} from {upper}"
    first.working.deduce("eliminate", f"{text} to eliminate {name}.", [first.relation, second.relation], [result])
    return result
