"""Takes the operations of an expression in the order of operations, and hands each to its rule."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from mwp_allennlp import limits
from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.arithmetic import basic, clock, factors, irrationals, lists, percents, powers, rounding
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.working import NoRuleError, Working
from mwp_allennlp.maths.expression import Expression, Number, Operation, Unknown, apply

Rule = Callable[[Sequence[Number], Working], Expression]

_RULES: dict[str, Rule] = {
    "+": basic.add,
    "-": basic.subtract,
    "*": basic.multiply,
    "/": basic.divide,
    "neg": basic.negate,
    "abs": basic.absolute_value,
    "^": powers.power,
    "sqrt": powers.square_root,
    "factorial": powers.factorial,
    "%": rounding.remainder,
    "floor": rounding.round_down,
    "ceiling": rounding.round_up,
    "round": rounding.round_to_nearest,
    "gcd": factors.greatest_common_factor,
    "lcm": factors.least_common_multiple,
    "max": lists.greatest,
    "min": lists.least,
    "median": lists.median,
    "mode": lists.mode,
}
_QUOTIENT_RULES: dict[str, Rule] = {"floor": rounding.quotient_rounded_down, "ceiling": rounding.quotient_rounded_up}
_PRECEDENCE = {"+": 0, "-": 0, "*": 1, "/": 1, "%": 1, "neg": 2, "^": 3}
_FUNCTION_PRECEDENCE = 4
_SHORTEST_LIST = 4  # of terms that are added in one step


@dataclass(frozen=True)
class _PendingOperation:
    """The rule for one operation. Its `operands` may lie deeper in the tree: those of floor(a/b) are a and b."""

    node: Operation
    rule: Rule | None
    operands: tuple[Expression, ...]
    brackets: int = 0


def work_out(expression: Expression, working: Working, in_percent: bool = False) -> Expression:
    """The value, as a Number unless it is irrational. With `in_percent`, a last × 100 is said to make a percent."""
    tasks: list[_PendingOperation] = []
    for task in _tasks(expression, 0):
        tasks.append(task)
        if len(tasks) > limits.MAX_WORKED_OPERATIONS:
            raise NoRuleError(f"there are more operations than the limit of {limits.MAX_WORKED_OPERATIONS}")
    if in_percent and tasks and tasks[-1].rule is basic.multiply and Number(Fraction(100)) in tasks[-1].operands:
        tasks[-1] = replace(tasks[-1], rule=percents.times_a_hundred)
    results: dict[int, Expression] = {}
    for task in sorted(tasks, key=lambda task: (-task.brackets, -_precedence(task.node))):
        operands = [results.get(id(operand), operand) for operand in task.operands]
        key = f"{task.node.operator} {task.rule} {' ; '.join(map(write, operands))}"
        if key not in working.results or task.node is expression:
            start = len(working.steps)
            result = working.results[key] = _apply(task, operands, results, working)
            is_on_the_way = task.node is not expression and len(working.steps) > start
            if is_on_the_way and isinstance(result, Number) and result.value in working.findings:
                working.say_found(working.findings[result.value])
        results[id(task.node)] = working.results[key]
    return results.get(id(expression), expression)


def operation_count(expression: Expression) -> int:
    return sum(task.node.operator != "neg" for task in _tasks(expression, 0))


def _apply(
    task: _PendingOperation, operands: list[Expression], results: dict[int, Expression], working: Working
) -> Expression:
    numbers = [operand for operand in operands if isinstance(operand, Number)]
    if task.rule is not None and len(numbers) == len(operands):
        return task.rule(numbers, working)
    return irrationals.simplify(_with_results(task.node, results), working)


def _with_results(node: Operation, results: dict[int, Expression]) -> Operation:
    operands = (
        results.get(id(operand)) or (_with_results(operand, results) if isinstance(operand, Operation) else operand)
        for operand in node.operands
    )
    return Operation(node.operator, tuple(operands))


def _tasks(expression: Expression, brackets: int) -> Iterator[_PendingOperation]:
    """Operands first, from the left."""
    if isinstance(expression, Unknown):
        raise NoRuleError(f"{expression.name} has no value")
    if isinstance(expression, Operation) and expression.operands:
        yield from _with_operands(_task(expression), brackets)


def _with_operands(task: _PendingOperation, brackets: int) -> Iterator[_PendingOperation]:
    precedence = _precedence(task.node)
    for place, operand in enumerate(task.operands):
        inner = _precedence(operand)
        is_bracketed = precedence == _FUNCTION_PRECEDENCE or inner < precedence or (inner == precedence and place > 0)
        if task.rule is lists.divide_by_count and place == 0 and isinstance(operand, Operation):
            yield from _with_operands(_PendingOperation(operand, basic.add, _terms(operand)), brackets + 1)
        else:
            yield from _tasks(operand, brackets + is_bracketed)
    yield replace(task, brackets=brackets)


def _task(node: Operation) -> _PendingOperation:
    operator, first = node.operator, node.operands[0]
    if operator == "+" and len(_terms(node)) >= _SHORTEST_LIST and not clock.has_time(node):
        return _PendingOperation(node, basic.add, _terms(node))
    if operator == "-" and (divisor := _divisor_taken_away(*node.operands)) is not None:
        return _PendingOperation(node, rounding.remainder, (first, divisor))
    if isinstance(first, Operation):
        if operator in _QUOTIENT_RULES and first.operator == "/":
            return _PendingOperation(node, _QUOTIENT_RULES[operator], first.operands)
        if operator == "/" and first.operator == "+" and _is_count(node.operands[1], len(_terms(first))):
            return _PendingOperation(node, lists.divide_by_count, node.operands)
        if operator == "%" and first.operator in ("+", "-") and len(first.operands) == 2 and clock.has_time(first):
            rule = clock.add_on_a_dial if first.operator == "+" else clock.subtract_on_a_dial
            if node.operands[1] in clock.DIALS:
                return _PendingOperation(node, rule, (*first.operands, node.operands[1]))
    return _PendingOperation(node, _RULES.get(operator), node.operands)


def _divisor_taken_away(dividend: Expression, taken: Expression) -> Expression | None:
    """The b of a − b × floor(a/b), which is the remainder of one division."""
    if isinstance(taken, Operation) and taken.operator == "*" and len(taken.operands) == 2:
        for divisor, times in (taken.operands, taken.operands[::-1]):
            if times == apply("floor", apply("/", dividend, divisor)):
                return divisor
    return None


def _is_count(divisor: Expression, count: int) -> bool:
    return count > 2 and divisor == Number(Fraction(count)) and not numerals.currency_of(divisor)


def _terms(expression: Expression) -> tuple[Expression, ...]:
    if isinstance(expression, Operation) and expression.operator == "+":
        first, *others = expression.operands
        return (*_terms(first), *others) if len(others) == 1 else expression.operands
    return (expression,)


def _precedence(expression: Expression) -> int:
    operator = expression.operator if isinstance(expression, Operation) else ""
    return _PRECEDENCE.get(operator, _FUNCTION_PRECEDENCE)
