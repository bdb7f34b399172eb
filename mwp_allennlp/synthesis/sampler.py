"""Samples problems from the scenarios, and checks that each form leads to the answer that was planned."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice
from random import Random

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.executor import execute
from mwp_allennlp.language.language import Language
from mwp_allennlp.language.notation import parse_form
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.synthesis.alignment import MisreadWords, align_form
from mwp_allennlp.synthesis.draft import draft_problem
from mwp_allennlp.synthesis.luck import Luck
from mwp_allennlp.synthesis.planning import plan_numbers
from mwp_allennlp.synthesis.scenario import Scenario, load_scenarios
from mwp_allennlp.synthesis.statements import Statements, read_statements
from mwp_allennlp.synthesis.wording import word_draft

STANDARD_KINDS = ("algebra", "stories", "themed")
_MOST_ATTEMPTS = 100
_TWINS = 2


@dataclass(frozen=True)
class SampledProblem:
    """A problem, with the statements and values that it was made from."""

    problem: Problem
    statements: Statements
    luck: Luck
    values: Mapping[str, Fraction]
    # Decides how the numbers are spelt, so that a twin spells them alike.
    spelling_seed: int | None


def synthesize(
    count: int, seed: int, kinds: Iterable[str] | None = None, language: Language = STANDARD
) -> Iterator[Problem]:
    """
    `count` problems, the same for the same seed, with twins side by side. `kinds` keeps to folders, files or
    scenarios: "algebra", "algebra/ages", "algebra/ages/future"; by default, all that are written for the language.
    An id is the scenario's kind, the seed and the row's number.
    """
    if kinds is None and language is STANDARD:
        kinds = STANDARD_KINDS
    scenarios = load_scenarios(kinds=None if kinds is None else tuple(kinds))
    scenarios = tuple(scenario for scenario in scenarios if suits(scenario, language))
    if not scenarios:
        raise MwpError("no kind of problem was chosen")
    for row, problem in enumerate(islice(_endless(scenarios, Random(seed), language), count)):
        yield replace(problem, id=f"{problem.id}:{seed}:{row}")


def suits(scenario: Scenario, language: Language) -> bool:
    return not (scenario.bare_numbers and language.reads_units)


def _endless(scenarios: tuple[Scenario, ...], random: Random, language: Language) -> Iterator[Problem]:
    weights = [scenario.weight for scenario in scenarios]
    while True:
        scenario = random.choices(scenarios, weights)[0]
        yield from (replace(problem, id=scenario.kind) for problem in sample_twins(scenario, random, language))


def sample_problem(scenario: Scenario, random: Random, language: Language = STANDARD) -> Problem:
    return first_sample(scenario, random, language).problem


def sample_twins(scenario: Scenario, random: Random, language: Language = STANDARD) -> list[Problem]:
    """A problem and, if its wording has contrasts, up to two that each differ from it in one of them."""
    first = first_sample(scenario, random, language)
    twins = [
        _sample(scenario, first.luck.twin(), language, first) for _ in range(_TWINS if first.luck.contrasts else 0)
    ]
    return list({sample.problem.text: sample.problem for sample in (first, *twins) if sample}.values())


def first_sample(scenario: Scenario, random: Random, language: Language = STANDARD) -> SampledProblem:
    for _ in range(_MOST_ATTEMPTS):
        if sample := _sample(scenario, Luck(random), language):
            return sample
    raise MwpError(f"the scenario {scenario.kind} gives no problem: no numbers fit it and settle its answer")


def _sample(
    scenario: Scenario, luck: Luck, language: Language, earlier: SampledProblem | None = None
) -> SampledProblem | None:
    """None if no numbers suit the wording that was drawn. Any other failure is the scenario's fault, and an error."""
    try:
        return _propose(scenario, luck, language, earlier)
    except MisreadWords:
        return None
    except MwpError as error:
        raise MwpError(f"the scenario {scenario.kind} is broken: {error}") from error


def _propose(
    scenario: Scenario, luck: Luck, language: Language, earlier: SampledProblem | None
) -> SampledProblem | None:
    draft = draft_problem(scenario, luck)
    statements = read_statements(draft)
    plan = plan_numbers(statements, scenario.answers, luck.random, earlier.values if earlier else {})
    if plan is None:
        return None
    seed = earlier.spelling_seed if earlier else None
    if seed is None and luck.contrasts:
        seed = luck.random.getrandbits(32)
    wording = word_draft(draft, plan.values, luck.random if seed is None else Random(seed))
    quantities = read_quantities(wording.text) if language.reads_units else read_numbers(wording.text)
    aligned = align_form(statements, plan.values, wording, quantities, language.constants)
    if statements.unanswerable or aligned.form is None:
        return SampledProblem(Problem(wording.text, answerable=False), statements, luck, plan.values, seed)
    planned = plan.asked or tuple(plan.values[name] for name in aligned.unknowns or statements.unknowns)
    problem = Problem(wording.text, form=aligned.form, names=aligned.names)
    solved = _solved(problem, language, quantities, planned, ordered=bool(plan.asked or aligned.names))
    return SampledProblem(solved, statements, luck, plan.values, seed) if solved else None


def _solved(
    problem: Problem, language: Language, quantities: list[Quantity], planned: tuple[Fraction, ...], ordered: bool
) -> Problem | None:
    """
    Adds the equations and the answer; None where the numbers happen to make two facts say the same.
    `ordered` is false for "find the numbers", which the executor may list in any order.
    """
    try:
        execution = execute(parse_form(problem.form or "", language, quantities))
    except MwpError as error:
        raise MwpError(f"{error}, in {problem.form}: {problem.text}") from error
    if execution.outcome.status == "infinite":
        return None
    solutions = execution.outcome.solutions
    answer = " or ".join("; ".join(map(format_value, solution)) for solution in solutions)
    arrange = list if ordered else sorted
    if arrange(planned) not in map(arrange, solutions):
        expected = "; ".join(map(str, planned))
        raise MwpError(f"{problem.form} gives {answer or execution.outcome.status}, not {expected}: {problem.text}")
    return replace(problem, equations=tuple(execution.equations), answer=answer)
