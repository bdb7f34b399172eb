"""Samples problems from the scenarios, and keeps those whose form leads to the answer that was planned."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.notation import parse_form
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.synthesis.alignment import align_form
from mwp_allennlp.synthesis.draft import draft_problem
from mwp_allennlp.synthesis.planning import plan_numbers
from mwp_allennlp.synthesis.scenario import Scenario, load_scenarios
from mwp_allennlp.synthesis.statements import read_statements
from mwp_allennlp.synthesis.wording import word_draft

_MOST_ATTEMPTS = 100


@dataclass(frozen=True)
class Candidate:
    """A problem with its form, not yet executed, and the answer that its numbers were drawn for."""

    problem: Problem
    quantities: list[Quantity]
    planned: tuple[Fraction, ...]
    # False for "find the numbers", which the executor may list in any order.
    ordered: bool


def synthesize(count: int, seed: int, kinds: Iterable[str] | None = None) -> Iterator[Problem]:
    """
    `count` problems, the same for the same seed. `kinds` keeps to folders, files or scenarios: "algebra",
    "algebra/ages", "algebra/ages/future". An id is the scenario's kind, the seed and the row's number.
    """
    scenarios = load_scenarios(kinds=None if kinds is None else tuple(kinds))
    if not scenarios:
        raise MwpError("no kind of problem was chosen")
    weights = [scenario.weight for scenario in scenarios]
    random = Random(seed)
    for row in range(count):
        scenario = random.choices(scenarios, weights)[0]
        yield replace(sample_problem(scenario, random), id=f"{scenario.kind}:{seed}:{row}")


def sample_problem(scenario: Scenario, random: Random) -> Problem:
    reason = "no numbers fit"
    for _ in range(_MOST_ATTEMPTS):
        try:
            candidate = propose(scenario, random)
            if candidate:
                return execute_candidate(candidate)
        except MwpError as error:
            reason = str(error)
    raise MwpError(f"the scenario {scenario.kind} gives no problem: {reason}")


def propose(scenario: Scenario, random: Random) -> Candidate | None:
    """None if no numbers were found for the wording that was drawn."""
    draft = draft_problem(scenario, random)
    statements = read_statements(draft)
    plan = plan_numbers(statements, scenario.answers, random)
    if plan is None:
        return None
    wording = word_draft(draft, plan.values, random)
    quantities = read_numbers(wording.text)
    aligned = align_form(statements, plan.values, wording, quantities)
    planned = plan.asked or tuple(plan.values[name] for name in aligned.unknowns or statements.unknowns)
    problem = Problem(wording.text, form=aligned.form, names=aligned.names)
    return Candidate(problem, quantities, planned, ordered=bool(plan.asked or aligned.names))


def execute_candidate(candidate: Candidate) -> Problem:
    """Adds the equations and the answer. Raises MwpError unless the planned answer is a solution of the form."""
    problem = candidate.problem
    execution = execute(parse_form(problem.form or "", STANDARD, candidate.quantities))
    solutions = execution.outcome.solutions
    answer = " or ".join("; ".join(map(format_value, solution)) for solution in solutions)
    arrange = list if candidate.ordered else sorted
    if arrange(candidate.planned) not in map(arrange, solutions):
        planned = "; ".join(map(str, candidate.planned))
        raise MwpError(f"{problem.form} gives {answer or execution.outcome.status}, not {planned}: {problem.text}")
    return replace(problem, equations=tuple(execution.equations), answer=answer)
