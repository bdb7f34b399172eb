"""MathCAMPS (Mishra et al. 2024). Its steps read `[[var a = 7 + 2]]`, and end in `[[question q = ['a']]]`."""

import ast
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from mwp_allennlp.corpus.importers.calculation import CONSTANTS, Givens, calculated, check_sense, key_value
from mwp_allennlp.corpus.importers.python_syntax import expression_of, parse_python
from mwp_allennlp.corpus.importers.source_file import Rows, json_rows
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import id_of, text_of
from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.arithmetic import holds
from mwp_allennlp.maths.expression import Expression, Relation, Unknown, checked_unknowns, substitute
from mwp_allennlp.maths.printing import format_number, format_relation

_STEP = re.compile(r"\[\[var ([^=\]]+)=([^=\]]+)\]\]")
_QUESTION = re.compile(r"\[\[question \w+ = \['([^']+)'\]\]\]")
_BRACKETED_FRACTION = re.compile(r"\((\d+) ?/ ?(\d+)\)")
_LOOKS_BACK = re.compile(
    r"\b(?:previous\w*|earlier|above|continu\w+|follow-up|scenarios?|situation|problems?|question|instead|same|still"
    r"|mentioned|result|reconsider\w*|actually)\b",
    re.IGNORECASE,
)


def mathcamps_rows(path: Path) -> Rows:
    """The file lists groups, each a problem and its follow-ups."""
    for line, group in json_rows(path):
        for record in group if isinstance(group, list) else [group]:
            yield line, record


def import_mathcamps(record: dict[str, Any]) -> Problem:
    text = _BRACKETED_FRACTION.sub(r"\1/\2", " ".join(text_of(record, "statement").split()))
    is_follow_up = record.get("tag") != "original problem"
    if is_follow_up and _LOOKS_BACK.search(text):
        raise MwpError("the follow-up does not stand alone")
    # In a follow-up, a number that the text lacks comes from the problem before.
    givens = Givens(text, () if is_follow_up else CONSTANTS)
    key = text_of(record, "answer")
    conditions, asked = _read_steps(text_of(record, "new symbolic struct"))
    problem = _solved(givens, conditions, asked, key) if conditions else calculated(givens, asked, key)
    if is_follow_up and givens.unused:
        raise MwpError("the follow-up does not stand alone")
    if re.search(r"\bhow (?:many|much)\b", text, re.IGNORECASE):  # a bare sum may well be negative
        check_sense(problem)
    return replace(problem, id=id_of(record), kind=str(record.get("standard")).partition("-")[0])


def _read_steps(structure: str) -> tuple[list[Relation], Expression]:
    questions = _QUESTION.findall(structure)
    if len(questions) != 1:
        raise MwpError("the question does not ask for one number")
    steps: dict[str, Expression] = {}
    conditions = []
    for left, right in _STEP.findall(structure):
        if (name := left.strip()).isidentifier() and name not in steps:
            steps[name] = _expression(right, steps)
        else:
            conditions.append(Relation("=", _expression(right, steps), _expression(left, steps)))
    return conditions, _expression(questions[0], steps)


def _expression(code: str, steps: Mapping[str, Expression]) -> Expression:
    match parse_python(code.strip()):
        case [ast.Expr(value=value)]:
            return expression_of(value, steps)
    raise MwpError("a step is not arithmetic")


def _solved(givens: Givens, conditions: list[Relation], asked: Expression, key: str) -> Problem:
    """A problem that is stated as one equation in the unknown that it asks for."""
    if len(conditions) > 1 or not isinstance(asked, Unknown) or checked_unknowns(*conditions) != {asked.name}:
        raise MwpError("the steps are not one equation in what is asked")
    value = key_value(key)
    if not holds(conditions[0], {asked.name: value}):
        raise MwpError("the calculation does not give the answer")
    sides = (conditions[0].left, conditions[0].right)
    left, right = (givens.rewrite(substitute(side, {asked.name: Unknown("x")})) for side in sides)
    equation = format_relation(Relation("=", left, right))
    return Problem(givens.text, equations=(equation,), answer=format_number(value), asked=("x",))
