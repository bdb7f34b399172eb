"""DMath (Kim et al. 2023). Its programs are postfix: `36 42 [OP_ADD]`."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from mwp_allennlp.corpus.importers.calculation import Givens, calculated, key_value
from mwp_allennlp.corpus.importers.source_file import Rows, read_json
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import id_of, text_of
from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import Expression, Number, apply, number

_BINARY = {"ADD": "+", "SUB": "-", "MUL": "*", "DIV": "/", "POW": "^", "MOD": "%", "GCD": "gcd", "LCM": "lcm"}
# The set follows every unit with its symbol: "36 centimeters (cm)".
_UNIT_SYMBOL = re.compile(r"(?<=[a-z]) ?\((?:[kcmd]?[mglL][23²³]?|t|°|%|km/h|[㎀-㏟ℓ])\)")


def dmath_rows(path: Path) -> Rows:
    rows = read_json(path)
    if not isinstance(rows, dict):
        raise MwpError(f"{path} must hold a JSON object of problems")
    for line, (key, record) in enumerate(rows.items(), start=1):
        yield line, record | {"id": key} if isinstance(record, dict) else record


def import_dmath(record: dict[str, Any]) -> Problem:
    expression = _expression(text_of(record, "solution_abst_en"))
    text = _UNIT_SYMBOL.sub("", " ".join(text_of(record, "question_en").split()))
    problem = calculated(Givens(text), expression, text_of(record, "answer_en"))
    return replace(problem, id=id_of(record), kind=id_of(record, "category"))


def _expression(program: str) -> Expression:
    stack: list[Expression] = []
    for word in program.split():
        name = word.removeprefix("[OP_").removesuffix("]")
        if name in _BINARY and len(stack) >= 2:
            stack[-2:] = [apply(_BINARY[name], *stack[-2:])]
        elif name == "FDIV" and len(stack) >= 2:
            stack[-2:] = [apply("floor", apply("/", *stack[-2:]))]
        elif name == "ABS" and stack:
            stack[-1] = apply("abs", stack[-1])
        elif name != word or not re.fullmatch(r"[-\d./]+", word):
            raise MwpError("the program does more than arithmetic")
        elif "/" in word:
            value = key_value(word)
            stack.append(apply("/", number(value.numerator), number(value.denominator)))
        else:
            stack.append(Number(key_value(word)))
    if len(stack) != 1:
        raise MwpError("the program does not leave one value")
    return stack[0]
