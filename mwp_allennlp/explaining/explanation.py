"""The answers of a solved system, and the steps that lead to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise
from types import MappingProxyType

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining import conversions as converting
from mwp_allennlp.explaining import methods
from mwp_allennlp.explaining.algebra.inequalities import solve_inequalities, write_inequalities
from mwp_allennlp.explaining.algebra.solutions import state
from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.explaining.answering import MOST_VALUES_WORKED, unworked_answers, worked_answers
from mwp_allennlp.explaining.cents import in_cents, with_cents
from mwp_allennlp.explaining.givens import as_shown_in_algebra, system_as_shown
from mwp_allennlp.explaining.manner import Manner
from mwp_allennlp.explaining.notation import write_list
from mwp_allennlp.explaining.patterns import show_next_term
from mwp_allennlp.explaining.request import AsInequality, Conversion, Method, Reply, Request
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.summary import summarize
from mwp_allennlp.explaining.working import NoRuleError, Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Unknown
from mwp_allennlp.maths.system import System, Value


@dataclass(frozen=True)
class Explanation:
    """`answers` has one list for each solution."""

    answers: list[list[Answer]]
    steps: list[WorkedStep]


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
    method: Method | None = None,
    pattern: Sequence[Fraction] = (),
    findings: Mapping[Fraction, str] | None = None,
    avoids_algebra: bool = False,
) -> Explanation:
    """
    `solutions` are the values of `system.asked`, before any conversion or rounding, and `requests` say how each is to
    be given. `letters` are what the unknowns stand for, as in "Let x be the number of adult tickets".

    With a `reply`, a solution has one answer, labelled by the first request; `AsInequality` needs no `solutions`.
    `story` is false for bare maths. Up to `grade` 5, a missing number is found without algebra. `method` is one
    that the problem asks for. `pattern` has the terms so far, where the one asked value is the next.
    `findings` say what the values on the way are, as in "Add to find the total number of figs".
    `avoids_algebra` is for a story that was not written for its equation, and may be a young pupil's.
    """
    requests = [*requests, *[Request()] * (len(system.asked) - len(requests))] or [Request()]
    system = system_as_shown(system)
    if story and grade is None and solutions and not method and (small := in_cents(system, requests[0], conversions)):
        system, requests[0], conversions = small
        solutions = [[evaluate(system.asked[0])]]
    manner = Manner.of([*system.relations, *system.asked], requests, story, grade)
    manner = replace(manner, method=method, avoids_algebra=avoids_algebra)
    amounts: dict[Expression, str] = {Unknown(name): meaning for name, meaning in letters.items() if meaning}
    if isinstance(reply, AsInequality):
        working = _opened(manner, conversions)
        inequalities = [as_shown_in_algebra(relation) for relation in system.relations]
        if inequalities:
            state(inequalities, write_inequalities(inequalities), amounts, working)
        answer = solve_inequalities(inequalities, requests[0].label, working)
        return Explanation([[answer]], with_cents(working.steps, system, ()))
    if not solutions:
        return Explanation([], [])
    try:
        working = _opened(manner, conversions, findings)
        worked = System((), (show_next_term(pattern, solutions[0][0], working),)) if pattern else system
        plan = methods.plan(worked, requests, letters, working)
        found = zip(methods.find_values(plan, solutions, working), solutions)
        answers = [worked_answers(plan, values, solution, requests, reply, working) for values, solution in found]
        if len(answers) < len(solutions):
            raise NoRuleError("the working misses a solution")
    except MwpError:
        working = _opened(manner, conversions[:MOST_VALUES_WORKED])
        summarize(system, solutions, amounts, working)
        is_short = len(solutions) * len(system.asked) <= MOST_VALUES_WORKED
        answers = [unworked_answers(system, solution, requests, reply, working, is_short) for solution in solutions]
    if not working.steps:
        working.tell("given", "The problem gives the answer.", write_list([answer.text for answer in answers[0]]))
    return Explanation(answers, with_cents(_without_round_trips(working.steps), system, requests))


def _without_round_trips(steps: list[WorkedStep]) -> list[WorkedStep]:
    """1 hour 20 minutes is not changed to 80 minutes only to be changed back."""
    for place, (first, second) in enumerate(pairwise(steps)):
        changed, _, back = second.math.partition(" = ")
        if first.change == "convert" and first.math.endswith(f"= {changed}") and f"Change {back} to" in first.text:
            return steps[:place] + steps[place + 2 :]
    return steps


def _opened(
    manner: Manner, conversions: Sequence[Conversion], findings: Mapping[Fraction, str] | None = None
) -> Working:
    working = Working(manner, findings)
    for conversion in dict.fromkeys(conversions):
        converting.show_given(conversion, working)
    return working
