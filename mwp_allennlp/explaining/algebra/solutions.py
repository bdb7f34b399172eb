"""Works a system from its equations to the values of its unknowns, saying why any root is rejected."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from mwp_allennlp.errors import UndefinedError
from mwp_allennlp.explaining.algebra.one_unknown import solve_for_one
from mwp_allennlp.explaining.algebra.systems import reduce_system, substituted
from mwp_allennlp.explaining.arithmetic.order import work_out
from mwp_allennlp.explaining.notation import in_words, write
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import NoRuleError, Working
from mwp_allennlp.maths.arithmetic import holds
from mwp_allennlp.maths.evaluation import evaluate, to_decimal
from mwp_allennlp.maths.expression import (
    Expression,
    Number,
    Operation,
    Relation,
    Unknown,
    substitute,
    unknowns_in,
    walk,
)
from mwp_allennlp.maths.system import System, Value

LetterValues = dict[str, Expression]

_SIGN_RULES = {">": "must be positive", ">=": "cannot be negative", "<": "must be negative"}


def state(relations: Sequence[Relation], math: str, amounts: Mapping[Expression, str], working: Working) -> None:
    """The first step: what each letter and each of the other `amounts` stands for, and the relations."""
    letters = map(Unknown, sorted(unknowns_in(*relations)))
    meanings = [f"{letter.name} be {amounts[letter]}" for letter in letters if letter in amounts]
    others = [f"{meaning} is {write(value)}" for value, meaning in amounts.items() if not isinstance(value, Unknown)]
    noun = "equation" if relations[0].operator == "=" else "inequality"
    if " and " in math:
        noun = "equations" if noun == "equation" else "inequalities"
    text = f"Write the {noun}." if working.manner.is_story else f"Start with the {noun}."
    if meanings:
        text = f"Then {in_words(others)}. {text}" if others else text
        text = f"Let {in_words(meanings)}. {text}"
    working.add(WorkedStep("state", text, math, after=tuple(relations)))


def solve(system: System, solutions: Sequence[Sequence[Value]], working: Working) -> Iterator[LetterValues]:
    """For each of `solutions` in turn, shows and yields the values of the unknowns that are asked about."""
    equations = [relation for relation in system.relations if relation.operator == "="]
    asked = unknowns_in(*system.asked)
    last, later = reduce_system(equations, asked, working)
    (name,) = unknowns_in(last)
    roots = solve_for_one(last, working)
    if len(roots) == 1:
        _stop_once_found(set(asked), working)
    found = [_complete({name: root}, later, set(unknowns_in(*equations)), working.scratch()) for root in roots]
    outcomes = [None if _fault(system, values) else _outcome(system, values) for values in found]
    wanted = [tuple(map(comparable, solution)) for solution in solutions]
    if any(outcome not in outcomes for outcome in wanted):
        raise NoRuleError("the working does not reach the solution")
    kept = [outcomes.index(outcome) for outcome in wanted]
    for place, values in enumerate(found):
        if place not in kept:
            is_repeat = outcomes[place] is not None and sorted(outcomes[place] or ()) in map(sorted, wanted)
            reason = "it leads to the same answer" if is_repeat else "it does not fit the problem"
            remaining = tuple(Relation("=", Unknown(name), roots[index]) for index in kept)
            text = f"Reject {name} = {write(roots[place])}: {_fault(system, values) or reason}."
            math = " or ".join(map(write, remaining))
            working.add(WorkedStep("reject a root", text, math, after=remaining, are_alternatives=len(kept) > 1))
    for place in kept:
        yield _complete({name: roots[place]}, later, set(asked), working)


def evaluate_with(
    expression: Expression, values: LetterValues, what: str, working: Working, in_percent: bool = False
) -> Expression:
    """Shows `values` put into `expression`, and works it out. `what` is the letter or the name of the result."""
    names = unknowns_in(expression)
    filled = substitute(expression, values)
    if not names:
        return work_out(expression, working, in_percent)
    if unknowns_in(filled):
        raise NoRuleError("an unknown is left free")
    if isinstance(expression, Unknown):
        return filled
    if isinstance(expression, Operation) and _picks_a_value(expression):
        operands = tuple(evaluate_with(operand, values, "", working) for operand in expression.operands)
        return work_out(Operation(expression.operator, operands), working, in_percent)
    put = in_words([f"{write(values[name])} for {name}" for name in names])
    scratch = working.scratch()
    result = work_out(filled, scratch, in_percent)
    text = f"Substitute {put} in {write(expression)}" + (f" to find {what}." if what else ".")
    is_plain = all(step.change in ("add", "subtract", "multiply", "divide") for step in scratch.steps)
    is_the_exercise = not working.manner.is_story and not what and len(scratch.steps) > 1
    if is_plain and not is_the_exercise:
        working.calculate("substitute", text, filled, result)
        return result
    working.add(WorkedStep("substitute", text, write(filled), (filled,), (filled,)))
    return work_out(filled, working, in_percent)


def _picks_a_value(expression: Expression) -> bool:
    """Pupils have no notation for the least or the greatest, so the values are found first and then compared."""
    return any(isinstance(part, Operation) and part.operator in ("min", "max") for part in walk(expression))


def _stop_once_found(names: set[str], working: Working) -> None:
    """Drops the steps that only find unknowns which are not asked about."""
    for place, step in enumerate(working.steps):
        for line in step.after:
            if isinstance(line, Relation) and isinstance(line.left, Unknown) and isinstance(line.right, Number):
                names = names - {line.left.name}
        if not names:
            del working.steps[place + 1 :]
            return


def _complete(
    values: LetterValues, later: Sequence[tuple[str, Relation]], wanted: set[str], working: Working
) -> LetterValues:
    """Goes back through the equations that were set aside, for the `wanted` unknowns and those that they need."""
    for name, equation in reversed(later):
        if name in wanted:
            wanted = wanted | set(unknowns_in(equation))
    for name, equation in later:
        if name not in wanted:
            continue
        if equation.left == Unknown(name):
            values[name] = evaluate_with(equation.right, values, name, working)
            continue
        filled = substituted(equation, values)
        if known := [other for other in unknowns_in(equation) if other in values]:
            put = in_words([f"{write(values[other])} for {other}" for other in known])
            working.deduce("substitute", f"Substitute {put} in {write(equation)}.", [equation], [filled])
        if unknowns_in(filled) != [name]:
            raise NoRuleError("an unknown is left free")
        values[name] = solve_for_one(filled, working)[0]
    return values


def comparable(value: Value) -> Fraction:
    """Equal for equal values, though irrational ones may be written in many ways."""
    return value if isinstance(value, Fraction) else Fraction(to_decimal(value, 20))


def _outcome(system: System, values: LetterValues) -> tuple[Fraction, ...]:
    return tuple(comparable(evaluate(substitute(expression, values))) for expression in system.asked)


def _fault(system: System, values: LetterValues) -> str | None:
    root = Unknown(next(iter(values)))
    for relation in sorted(system.relations, key=lambda relation: relation.left != root):
        try:
            if holds(substituted(relation, values), {}):
                continue
        except UndefinedError:
            return f"it leaves {write(relation)} undefined"
        if relation.operator in _SIGN_RULES and relation.right == Number(Fraction(0)):
            return f"{write(relation.left)} {_SIGN_RULES[relation.operator]}"
        return f"it does not satisfy {write(relation)}"
    for expression in system.integers:
        if comparable(evaluate(substitute(expression, values))).denominator != 1:
            return f"{write(expression)} must be a whole number"
    return None
