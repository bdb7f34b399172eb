"""Gives a record that has only equations and solutions its answers and steps, as a teacher writes them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import Answer, Interval
from mwp_allennlp.explaining.explanation import Explanation, explain
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.request import Request, Rounding
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, apply, unknowns_in
from mwp_allennlp.maths.system import System, Value
from mwp_allennlp.quantities.nouns import plural
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.writer import decimal_places
from mwp_allennlp.solving.answer_units import answer_unit
from mwp_allennlp.solving.restating import Restated, as_it_stands
from mwp_allennlp.worksheets.blanks import are_told_apart
from mwp_allennlp.worksheets.roots import find_roots, read_relations
from mwp_allennlp.worksheets.sheet import PrintedStep
from mwp_allennlp.worksheets.values import is_number


def rework(
    text: str, equations: Sequence[str], solutions: Sequence[Sequence[Value]], labels: Sequence[str]
) -> tuple[list[list[Answer]], list[PrintedStep]]:
    """The answers have the values of `solutions`. Where no working reaches them, the steps are the equations."""
    labels = labels or [""] * len(solutions[0])
    givens = tuple(read_quantities(text))
    # The words are not needed, and splitting them would load spaCy.
    restated = as_it_stands(TokenizedText(text, tokens=(), quantities=givens, positions=()))
    relations = [
        Relation(relation.operator, _as_given(relation.left, givens), _as_given(relation.right, givens))
        for relation in read_relations(equations)
    ]
    with suppress(MwpError):
        explanation = _explain(relations, solutions, labels, restated)
        if explanation and [[a.value for a in row] for row in explanation.answers] == list(map(list, solutions)):
            answers = [[replace(a, label=label) for a, label in zip(row, labels)] for row in explanation.answers]
            return answers, [PrintedStep(step.text, step.math) for step in explanation.steps]
    answers = [[_bare_answer(value, label, restated) for value, label in zip(row, labels)] for row in solutions]
    return answers, [PrintedStep("", math) for math in (map(write, relations) if relations else equations)]


def _explain(
    relations: Sequence[Relation], solutions: Sequence[Sequence[Value]], labels: Sequence[str], restated: Restated
) -> Explanation | None:
    if not all(is_number(value) for solution in solutions for value in solution):
        return None
    roots = find_roots(relations, len(solutions[0]) > 1) or []
    readings = ((root, root.asked_for(solutions[0], may_be_run)) for may_be_run in (False, True) for root in roots)
    root, asked = next(((root, asked) for root, asked in readings if asked), (None, None))
    if root is None or asked is None:
        return None
    exact = [evaluate(part, root.unknowns) for part in asked]
    system = _system(relations, asked)
    is_named = are_told_apart(restated.tokenized.text, labels)
    names = [label if is_named and label.lower() != "answer" else "" for label in labels]
    requests = [
        replace(_request(part, name, restated), rounding=_rounding(value, unrounded))
        for part, name, value, unrounded in zip(system.asked, names, solutions[0], exact)
    ]
    letters = {
        part.name: _meaning(name, restated)
        for part, name in zip(system.asked, names)
        if isinstance(part, Unknown) and len(name) > 1
    }
    return explain(system, [exact, *solutions[1:]], requests, letters=letters)


def _system(relations: Sequence[Relation], asked: Sequence[Expression]) -> System:
    """`x = 7 + 5` is a sum to work out, and no equation to solve."""
    sums = {r.left: r.right for r in relations if r.operator == "=" and not unknowns_in(r.right)}
    if len(sums) == len(relations) and all(part in sums for part in asked):
        return System((), tuple(sums[part] for part in asked))
    return System(tuple(relations), tuple(asked))


def _meaning(label: str, restated: Restated) -> str:
    """What follows "Let x be"."""
    is_count = restated.asking.things is not None and label.islower() and plural(label) == label
    return f"the number of {label}" if is_count else f'the value for "{label}"'


def _rounding(value: Value, exact: Value) -> Rounding | None:
    if value == exact or not isinstance(value, Fraction):
        return None
    return Rounding(Fraction(1, 10 ** max(decimal_places(value) or 0, 2)))


def _as_given(expression: Expression, givens: Sequence[Quantity]) -> Expression:
    """Each number says how the text writes it: 0.875 as 7/8, and 0.15 as 15%."""
    if isinstance(expression, Number):
        for given in givens:
            if given.value == expression.value:
                return Number(given.value, given.written)
        for given in givens:
            if given.percent and given.value == 100 * expression.value:
                return apply("/", Number(given.value, given.written), Number(Fraction(100)))
    if not isinstance(expression, Operation):
        return expression
    if expression.operator == "/" and all(isinstance(operand, Number) for operand in expression.operands):
        for given in givens:
            is_fraction = given.written and given.written.style in ("fraction", "mixed")
            if is_fraction and expression == apply("/", *(Number(Fraction(n)) for n in given.value.as_integer_ratio())):
                return Number(given.value, given.written)
    return Operation(expression.operator, tuple(_as_given(operand, givens) for operand in expression.operands))


def _request(asked: Expression, label: str, restated: Restated) -> Request:
    """The unit and the form that the question asks for. Nothing is converted, since the key shows the solutions."""
    form = restated.asking.form
    return Request(label, answer_unit(asked, restated), form=form if form in ("fraction", "year") else None)


def _bare_answer(value: Value, label: str, restated: Restated) -> Answer:
    if isinstance(value, Interval):
        return Answer(label, value, None, str(value).replace("<=", "≤").replace(">=", "≥"))
    if not is_number(value):
        return Answer(label, value, None, str(value))
    asked = Number(value) if isinstance(value, Fraction) else Unknown("x")
    return explain(System((), (asked,)), [[value]], [_request(asked, label, restated)]).answers[0][0]
