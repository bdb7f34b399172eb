"""Works out each asked value from the values of the letters, and finishes it as an answer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from mwp_allennlp.explaining import finishing, numerals
from mwp_allennlp.explaining.algebra.solutions import LetterValues, comparable, evaluate_with
from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.explaining.arithmetic import clock, irrationals
from mwp_allennlp.explaining.arithmetic.order import operation_count, work_out
from mwp_allennlp.explaining.arithmetic.rounding import are_counting_numbers, quotient_as_mixed_number
from mwp_allennlp.explaining.givens import without_currencies
from mwp_allennlp.explaining.methods import Plan
from mwp_allennlp.explaining.notation import write, write_list
from mwp_allennlp.explaining.numerals import currency_in, currency_of
from mwp_allennlp.explaining.replies import reply_with
from mwp_allennlp.explaining.request import AsInequality, Reply, Request
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import NoRuleError, Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, Operation, apply, substitute, unknowns_in, walk
from mwp_allennlp.maths.system import System, Value
from mwp_allennlp.quantities.units import unit

MOST_VALUES_WORKED = 8  # more asked values than this are listed in one step
_AREA = unit("square meter").dimension
_LARGEST_DOUBLE = 12  # that a pupil who cannot multiply is asked for


def worked_answers(
    plan: Plan,
    values: LetterValues,
    solution: Sequence[Value],
    requests: Sequence[Request],
    reply: Reply | None,
    working: Working,
) -> list[Answer]:
    system = plan.system
    is_long = len(system.asked) > MOST_VALUES_WORKED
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
        meaning = plan.amounts.get(expression, request.meaning)
        results.append(_work(shorter, values, meaning, request, sheet))
        if isinstance(expression, Operation):
            known[write(expression)] = results[-1]
        if comparable(evaluate(results[-1])) != comparable(value):
            raise NoRuleError("the working does not reach the solution")
        if reply is None:
            answers.append(finishing.finish(results[-1], request, sheet))
        if len(system.asked) > 1 and request.label not in ("", "answer") and len(sheet.steps) > start:
            first = sheet.steps[start]
            if meaning and meaning in first.text:
                continue
            sheet.steps[start] = replace(first, text=f"{request.label[0].upper()}{request.label[1:]}: {first.text}")
    if is_long:
        working.tell("list", "Work out each value.", write_list([write(result) for result in results]))
    if reply is None or isinstance(reply, AsInequality):
        return answers
    return [reply_with(reply, results, requests[0].label, working)]


def _work(expression: Expression, values: LetterValues, meaning: str, request: Request, working: Working) -> Expression:
    """Shows the calculation of one value, and says what it finds."""
    _introduce(expression, working)
    start = len(working.steps)
    is_converted = request.wanted and request.wanted != request.unit
    is_plain = isinstance(expression, Operation) and not unknowns_in(expression) and not clock.has_time(expression)
    if working.manner.may_be_young and is_plain and not is_converted and not any(map(currency_of, walk(expression))):
        is_whole_working = all(step.change == "convert" for step in working.steps)
        is_by_formula = meaning == "the distance" or (request.unit is not None and request.unit.dimension == _AREA)
        doubled = _doubled(expression, meaning, working) if is_whole_working and not is_by_formula else None
        if shown := doubled or _with_remainder(expression, working):
            return shown
    result = evaluate_with(expression, values, meaning, working, request.is_in_percent)
    if is_converted:
        meaning = f"the number of {request.unit.plural}" if request.unit and request.meaning else ""
    # A root that stays irrational gets no step, so the last step may have found only what is under it.
    is_under_a_root = isinstance(result, Operation) and result.operator == "sqrt"
    if meaning and len(working.steps) > start and request.form != "percent" and not is_under_a_root:
        working.say_found(meaning)
    return result


def _doubled(expression: Expression, meaning: str, working: Working) -> Number | None:
    """A small double is shown as a sum too, since it is set before multiplying is taught."""
    factors = expression.operands if isinstance(expression, Operation) and expression.operator == "*" else ()
    if len(factors) != 2 or not are_counting_numbers(factors):
        return None
    two, size = sorted(factors, key=evaluate)
    if evaluate(two) != 2 or evaluate(size) > _LARGEST_DOUBLE:
        return None
    double = numerals.whole(evaluate(expression))
    text = f"Double {write(size)} to find {meaning}." if meaning else f"Double {write(size)}."
    working.calculate("multiply", text, expression, apply("+", size, size), double)
    return double


def _with_remainder(expression: Expression, working: Working) -> Number | None:
    """A quotient of whole numbers that leaves a remainder, as a mixed number."""
    if not _division(expression, working.scratch()) or (quotient := evaluate(expression)) < 1 or not quotient % 1:
        return None
    division = _division(expression, working)
    return quotient_as_mixed_number(*division, working) if division else None


def _with_known_parts(expression: Expression, known: Mapping[str, Expression]) -> Expression:
    """An earlier answer stands in place of its calculation, which `known` has as text."""
    if not known or not isinstance(expression, Operation):
        return expression
    operands = (known.get(write(part)) or _with_known_parts(part, known) for part in expression.operands)
    return Operation(expression.operator, tuple(operands))


def _would_be_money_wrongly(expression: Expression, request: Request, working: Working) -> bool:
    """True of $2 × 100, where the answer is in cents, and of €0.90 × $20."""
    if len(set(filter(None, map(currency_of, walk(expression))))) > 1:
        return True
    if not request.unit or currency_in(request.unit) or unknowns_in(expression):
        return False
    return any(map(currency_of, walk(expression))) and bool(currency_of(work_out(expression, working.scratch())))


def _introduce(expression: Expression, working: Working) -> None:
    """A story of several operations starts with the whole expression, unless that would puzzle a young pupil."""
    manner = working.manner
    if unknowns_in(expression) or not manner.is_story or manner.grade in (1, 2) or clock.has_time(expression):
        return
    parts = [part for part in walk(expression) if isinstance(part, Operation)]
    operators = {part.operator for part in parts}
    are_whole = all(part.value.denominator == 1 for part in walk(expression) if isinstance(part, Number))
    is_for_the_young = operators <= {"+", "-"} or (are_whole and not operators & {"^", "pi"})
    if manner.grade is None and (is_for_the_young or working.findings):  # findings explain each step instead
        return
    is_plain = all(part.operator in ("+", "-", "*", "/", "^", "sqrt", "pi") for part in parts)
    if is_plain and 1 < operation_count(expression) <= MOST_VALUES_WORKED and len(set(parts)) == len(parts):
        working.add(WorkedStep("state", "Write an expression.", write(expression), (expression,), (expression,)))


def _division(expression: Expression, working: Working) -> tuple[Number, Number] | None:
    """The dividend and the divisor, worked out, if `expression` is a division of whole numbers."""
    if not isinstance(expression, Operation) or expression.operator != "/":
        return None
    if not are_counting_numbers([work_out(operand, working.scratch()) for operand in expression.operands]):
        return None
    dividend, divisor = (work_out(operand, working) for operand in expression.operands)
    return (dividend, divisor) if isinstance(dividend, Number) and isinstance(divisor, Number) else None


def unworked_answers(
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
