"""Gives a record that has only equations and solutions its answers and steps, as a teacher writes them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import Answer, Interval
from mwp_allennlp.explaining.explanation import explain
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.request import Request
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, apply, unknowns_in
from mwp_allennlp.maths.system import System, Value
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.solving.answer_units import answer_unit
from mwp_allennlp.solving.restating import as_it_stands
from mwp_allennlp.worksheets.blanks import are_told_apart
from mwp_allennlp.worksheets.roots import find_roots, read_relations
from mwp_allennlp.worksheets.sheet import WorkedStep
from mwp_allennlp.worksheets.values import is_number


def rework(
    text: str, equations: Sequence[str], solutions: Sequence[Sequence[Value]], labels: Sequence[str]
) -> tuple[list[list[Answer]], list[WorkedStep]]:
    """The answers have the values of `solutions`. Where no working reaches them, the steps are the equations."""
    labels = labels or [""] * len(solutions[0])
    relations = read_relations(equations)
    with suppress(MwpError):
        givens = read_quantities(text)
        relations = [Relation(r.operator, _as_given(r.left, givens), _as_given(r.right, givens)) for r in relations]
        if system := _system(relations, solutions):
            is_named = are_told_apart(text, labels)
            names = [label if is_named and label.lower() != "answer" else "" for label in labels]
            letters = {u.name: name for u, name in zip(system.asked, names) if isinstance(u, Unknown) and len(name) > 1}
            requests = [_request(asked, name, text) for asked, name in zip(system.asked, names)]
            explanation = explain(system, solutions, requests, letters=letters)
            answers = [[replace(a, label=label) for a, label in zip(row, labels)] for row in explanation.answers]
            if [[answer.value for answer in row] for row in answers] == [list(row) for row in solutions]:
                return answers, [WorkedStep(step.text, step.math) for step in explanation.steps]
    answers = [[_bare_answer(value, label, text) for value, label in zip(row, labels)] for row in solutions]
    return answers, [WorkedStep("", math) for math in (map(write, relations) if relations else equations)]


def _system(relations: Sequence[Relation], solutions: Sequence[Sequence[Value]]) -> System | None:
    """The equations, with what is asked. `x = 7 + 5` is a sum to work out, and no equation to solve."""
    if not all(is_number(value) for solution in solutions for value in solution):
        return None
    roots = find_roots(relations, len(solutions[0]) > 1) or []
    for may_be_run in (False, True):
        for root in roots:
            asked = root.asked_for(solutions[0], may_be_run)
            if asked and [evaluate(part, root.unknowns) for part in asked] == list(solutions[0]):
                sums = {r.left: r.right for r in relations if r.operator == "=" and not unknowns_in(r.right)}
                if len(sums) == len(relations) and all(part in sums for part in asked):
                    return System((), tuple(sums[part] for part in asked))
                return System(tuple(relations), tuple(asked))
    return None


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


def _request(asked: Expression, label: str, text: str) -> Request:
    """The unit and the form that the question asks for. Nothing is converted, since the key shows the solutions."""
    try:
        # The words are not needed, and splitting them would load spaCy.
        restated = as_it_stands(
            TokenizedText(text=text, tokens=(), quantities=tuple(read_quantities(text)), positions=())
        )
    except MwpError:
        return Request(label)
    form = restated.asking.form
    return Request(label, answer_unit(asked, restated), form=form if form in ("fraction", "year") else None)


def _bare_answer(value: Value, label: str, text: str) -> Answer:
    if isinstance(value, Interval):
        return Answer(label, value, None, str(value).replace("<=", "≤").replace(">=", "≥"))
    if not is_number(value):
        return Answer(label, value, None, str(value))
    asked = Number(value) if isinstance(value, Fraction) else Unknown("x")
    return explain(System((), (asked,)), [[value]], [_request(asked, label, text)]).answers[0][0]
