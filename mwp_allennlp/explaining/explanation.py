"""The answers of a solved system, and the steps that lead to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining import conversions as converting
from mwp_allennlp.explaining import finishing, methods
from mwp_allennlp.explaining.algebra.inequalities import solve_inequalities, write_inequalities
from mwp_allennlp.explaining.algebra.solutions import Values, comparable, evaluate_with, state
from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.explaining.arithmetic import clock, irrationals
from mwp_allennlp.explaining.arithmetic.order import operation_count, work_out
from mwp_allennlp.explaining.arithmetic.rounding import are_counting_numbers
from mwp_allennlp.explaining.cents import with_cents
from mwp_allennlp.explaining.givens import as_shown_in_algebra, system_as_shown, without_currencies
from mwp_allennlp.explaining.manner import Manner
from mwp_allennlp.explaining.notation import write, write_list
from mwp_allennlp.explaining.numerals import currency_in, currency_of
from mwp_allennlp.explaining.replies import reply_with
from mwp_allennlp.explaining.request import AsInequality, Conversion, Reply, Request
from mwp_allennlp.explaining.step import Step
from mwp_allennlp.explaining.summary import summarize
from mwp_allennlp.explaining.working import NoRuleError, Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import (
    Expression,
    Number,
    Operation,
    substitute,
    unknowns_in,
    walk,
)
from mwp_allennlp.maths.system import System, Value

_SYSTEMS_GRADE = 8
_MOST_VALUES_WORKED = 8  # more asked values than this are listed in one step


@dataclass(frozen=True)
class Explanation:
    """`answers` has one list for each solution."""

    answers: list[list[Answer]]
    steps: list[Step]


def explain(
    system: System,
    solutions: Sequence[Sequence[Value]],
    requests: Sequence[Request] = (),
    *,
    letters: Mapping[str, str] = MappingProxyType({}),
    conversions: Sequence[Conversion] = (),
    reply: Reply | None = None,
    story: bool = True,
    grade: int | None = None,
) -> Explanation:
    """
    `solutions` are the values of `system.asked`, before any conversion or rounding, and `requests` say how each is to
    be given. `letters` are what the unknowns stand for, as in "Let x be the number of adult tickets".

    With a `reply`, a solution has one answer, labelled by the first request; `AsInequality` needs no `solutions`.
    `story` is false for bare maths. Up to `grade` 5, a missing number is found without algebra.
    """
    requests = [*requests, *[Request()] * (len(system.asked) - len(requests))] or [Request()]
    system = system_as_shown(system)
    manner = Manner.of([*system.relations, *system.asked], requests, story, grade)
    if isinstance(reply, AsInequality):
        working = _opened(manner, conversions)
        inequalities = [as_shown_in_algebra(relation) for relation in system.relations]
        if inequalities:
            state(inequalities, write_inequalities(inequalities), letters, working)
        answer = solve_inequalities(inequalities, requests[0].label, working)
        return Explanation([[answer]], with_cents(working.steps, system, ()))
    if not solutions:
        return Explanation([], [])
    try:
        working = _opened(manner, conversions)
        worked = methods.without_definitions(system, story)
        found = methods.find_values(worked, solutions, letters, working)
        answers = [
            _answers(worked, values, solution, requests, reply, working) for values, solution in zip(found, solutions)
        ]
        if len(answers) < len(solutions):
            raise NoRuleError("the working misses a solution")
    except MwpError:
        working = _opened(manner, conversions[:_MOST_VALUES_WORKED])
        summarize(system, solutions, letters, working)
        is_short = len(solutions) * len(system.asked) <= _MOST_VALUES_WORKED
        answers = [_unworked(system, solution, requests, reply, working, is_short) for solution in solutions]
    if not working.steps:
        working.tell("given", "The problem gives the answer.", write_list([answer.text for answer in answers[0]]))
    steps = with_cents(working.steps, system, requests)
    knows_systems = not story or (grade is not None and grade >= _SYSTEMS_GRADE)
    return Explanation(answers, steps if knows_systems else methods.with_one_letter(steps, letters))


def _opened(manner: Manner, conversions: Sequence[Conversion]) -> Working:
    working = Working(manner)
    for conversion in dict.fromkeys(conversions):
        converting.show_given(conversion, working)
    return working


def _answers(
    system: System,
    values: Values,
    solution: Sequence[Value],
    requests: Sequence[Request],
    reply: Reply | None,
    working: Working,
) -> list[Answer]:
    is_long = len(system.asked) > _MOST_VALUES_WORKED
    results, answers = [], []
    known: dict[str, Expression] = {}
    for expression, value, request in zip(system.asked, solution, requests):
        sheet = working.scratch() if is_long else working
        start = len(sheet.steps)
        if request.form == "remainder" and (division := _division(substitute(expression, values), sheet)):
            answers.append(finishing.finish_division(*division, request, sheet))
            continue
        if _would_be_money_wrongly(expression, request, sheet):
            expression = without_currencies(expression)
        shorter = _with_known_parts(expression, known)
        _introduce(shorter, sheet)
        results.append(evaluate_with(shorter, values, "", sheet, request.is_in_percent))
        known[write(expression)] = results[-1]
        if comparable(evaluate(results[-1])) != comparable(value):
            raise NoRuleError("the working does not reach the solution")
        if reply is None:
            answers.append(finishing.finish(results[-1], request, sheet))
        if len(system.asked) > 1 and request.label and len(sheet.steps) > start:
            first = sheet.steps[start]
            sheet.steps[start] = replace(first, text=f"{request.label[0].upper()}{request.label[1:]}: {first.text}")
    if is_long:
        working.tell("list", "Work out each value.", write_list([write(result) for result in results]))
    if reply is None or isinstance(reply, AsInequality):
        return answers
    return [reply_with(reply, results, requests[0].label, working)]


def _with_known_parts(expression: Expression, known: Mapping[str, Expression]) -> Expression:
    """An earlier answer stands in place of its calculation, which `known` has as text."""
    if not known or not isinstance(expression, Operation):
        return expression
    operands = (known.get(write(part)) or _with_known_parts(part, known) for part in expression.operands)
    return Operation(expression.operator, tuple(operands))


def _would_be_money_wrongly(expression: Expression, request: Request, working: Working) -> bool:
    """True of $2 × 100, where the answer is in cents."""
    if not request.unit or currency_in(request.unit) or unknowns_in(expression):
        return False
    return any(map(currency_of, walk(expression))) and bool(currency_of(work_out(expression, working.scratch())))


def _introduce(expression: Expression, working: Working) -> None:
    """A story of several operations starts with the whole expression, if that is plain arithmetic."""
    is_too_young = working.manner.grade in (1, 2)
    if unknowns_in(expression) or not working.manner.is_story or is_too_young or clock.has_time(expression):
        return
    parts = [part for part in walk(expression) if isinstance(part, Operation)]
    is_plain = all(part.operator in ("+", "-", "*", "/", "^", "sqrt", "pi") for part in parts)
    if is_plain and 1 < operation_count(expression) <= _MOST_VALUES_WORKED and len(set(parts)) == len(parts):
        working.add(Step("state", "Write an expression.", write(expression), (expression,), (expression,)))


def _division(expression: Expression, working: Working) -> tuple[Number, Number] | None:
    """The dividend and the divisor, worked out, if `expression` is a division of whole numbers."""
    if not isinstance(expression, Operation) or expression.operator != "/":
        return None
    if not are_counting_numbers([work_out(operand, working.scratch()) for operand in expression.operands]):
        return None
    dividend, divisor = (work_out(operand, working) for operand in expression.operands)
    return (dividend, divisor) if isinstance(dividend, Number) and isinstance(divisor, Number) else None


def _unworked(
    system: System,
    solution: Sequence[Value],
    requests: Sequence[Request],
    reply: Reply | None,
    working: Working,
    shows_steps: bool,
) -> list[Answer]:
    """The answers, from the solution alone."""
    if reply is not None and not isinstance(reply, AsInequality):
        results = [irrationals.exact(value, working) for value in solution]
        return [reply_with(reply, results, requests[0].label, working if shows_steps else working.scratch())]
    answers = []
    for value, request in zip(solution, requests):
        try:
            result = irrationals.exact(value, working)
        except NoRuleError:
            answers.append(finishing.approximate(value, request))
        else:
            answers.append(finishing.finish(result, request, working if shows_steps else working.scratch()))
    return answers
