"""Model-written problems after TinyGSM (Liu et al. 2023). Each has a Python function and no gold answer."""

import ast
import re
from typing import Any

from mwp_allennlp.corpus.importers.calculation import Givens, calculated, check_sense
from mwp_allennlp.corpus.importers.python_syntax import expression_of, parse_python
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import text_of
from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import Expression

_HEADING = re.compile(r"^(?:[^.?:]*\b(?:student|question|problem|q)s?\b[^.?:]*: *|\d+[.)] +)+", re.IGNORECASE)
_FUNCTION_BODY = re.compile(r"^ *def [^\n]*\n(.*?^ *return [^\n]*)", re.DOTALL | re.MULTILINE)


def import_tinygsm(record: dict[str, Any]) -> Problem:
    text = _HEADING.sub("", " ".join(text_of(record, "user").split())).replace("\\$", "$")
    if text.count("?") != 1 or not text.endswith("?"):
        raise MwpError("the text does not end in its only question")
    givens = Givens(text)
    problem = calculated(givens, _returned(text_of(record, "assistant")))
    if len(givens.unused - {1, 2}) > 1:
        raise MwpError("the program leaves too many of the text's numbers unused")
    if problem.answer == "0":
        raise MwpError("the answer is zero, which here is mostly a slip in the text")
    return check_sense(problem)


def _returned(reply: str) -> Expression:
    body = _FUNCTION_BODY.search(reply)
    if body is None:
        raise MwpError("there is no program")
    steps: dict[str, Expression] = {}
    # Some replies have lost their indentation. A straight-line program needs none.
    for statement in parse_python("\n".join(line.strip() for line in body[1].splitlines())):
        match statement:
            case ast.Return(value=value):
                return expression_of(value, steps)
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                steps[name] = expression_of(value, steps)
            case ast.AugAssign(target=ast.Name(id=name) as target, op=operator, value=value):
                steps[name] = expression_of(ast.BinOp(target, operator, value), steps)
            case ast.Expr(value=ast.Constant()) | ast.Import() | ast.ImportFrom():
                pass
            case _:
                break
    raise MwpError("the program is not a plain list of steps")
