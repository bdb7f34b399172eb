"""ParaMAWPS (Raiyan et al. 2023): MAWPS' problems, and rewordings whose ids end in the id of their original."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from mwp_allennlp.corpus.importers.calculation import Givens, calculated, check_sense
from mwp_allennlp.corpus.importers.source_file import ImportedRow, Rows, existing, json_rows
from mwp_allennlp.corpus.importers.spacing import untokenized
from mwp_allennlp.corpus.overlap import HeldOut
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import id_of, number_text, text_of
from mwp_allennlp.corpus.text_file import open_text
from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import Expression, Number, Operation, Unknown, apply, number
from mwp_allennlp.maths.parser import parse_equations

_ORIGINALS_FILE = "paramawps-id-corrected.csv"
_VARIATIONS_FILE = "variations-merged2.txt"
_MOST_WORDINGS = 4
_VARIATION = re.compile(r"(\d+)\. (.+)")


def paramawps_rows(path: Path) -> Rows:
    if path.name == _VARIATIONS_FILE:
        yield from _variations(path)
    elif path.suffix == ".csv":
        with open_text(existing(path)) as stream:
            yield from enumerate(csv.DictReader(stream), start=2)
    else:
        yield from json_rows(path)


def _variations(path: Path) -> Rows:
    """This file has texts alone, under a line such as "--- 131". Each takes the labels of that row of the CSV."""
    originals = {record.get("id"): record for _, record in paramawps_rows(path.with_name(_ORIGINALS_FILE))}
    original = None
    with open_text(existing(path)) as stream:
        for line, content in enumerate(stream, start=1):
            if content.startswith("---"):
                original = originals.get(content.strip("- \n"))
            elif original and (variation := _VARIATION.match(content)):
                key = f"{original['id']}-{variation[1]}"
                yield line, original | {"id": key, "original_text": variation[2], "reworded": original["original_text"]}


def import_paramawps(record: dict[str, Any]) -> Problem:
    givens = Givens(untokenized(text_of(record, "original_text")), frozenset(map(Fraction, ("1", "2", "100", "0.01"))))
    if "reworded" in record and givens.values != Givens(untokenized(text_of(record, "reworded"))).values:
        raise MwpError("the rewording has other numbers than the problem whose equation it takes")
    relation, *others = parse_equations(text_of(record, "equation"))
    if others or not isinstance(relation.left, Unknown):
        raise MwpError("the equation is not a calculation")
    problem = calculated(givens, _with_percents(relation.right), number_text(record.get("ans")))
    return check_sense(replace(problem, id=id_of(record)))


def _with_percents(expression: Expression) -> Expression:
    """MAWPS writes 24% as 24*0.01."""
    if not isinstance(expression, Operation):
        return expression
    operands = [_with_percents(operand) for operand in expression.operands]
    rest = [operand for operand in operands if operand != Number(Fraction(1, 100))]
    if expression.operator == "*" and len(rest) == 1:
        return apply("/", rest[0], number(100))
    return apply(expression.operator, *operands)


def unwanted_wordings(entries: list[ImportedRow], tested: HeldOut) -> Iterator[tuple[int, str]]:
    """The index of each row to leave out, and why. The set numbers MAWPS anew, so an original is known by its text."""
    families: dict[str, dict[int, Problem]] = defaultdict(dict)
    tested_families = set()
    for index, entry in enumerate(entries):
        key, text = str(entry.record.get("id")), entry.record.get("original_text")
        family = key.partition("-")[0][-4:].lstrip("0")
        if key == family and isinstance(text, str) and Problem(untokenized(text)) in tested:
            tested_families.add(family)
        if entry.problem:
            families[family][index] = entry.problem
    for family, wordings in families.items():
        if family in tested_families:
            yield from ((index, "it rewords a problem of mawps:test") for index in wordings)
        else:
            yield from ((index, "its problem has enough wordings") for index in wordings.keys() - _varied(wordings))


def _varied(wordings: dict[int, Problem]) -> list[int]:
    """First the wordings with a new equation, then those with their numbers in a new order, then any new text."""
    chosen: list[int] = []
    for feature in (lambda p: p.equations, lambda p: re.findall(r"\d+", p.text), lambda p: p.text):
        for index, problem in wordings.items():
            if all(feature(problem) != feature(wordings[other]) for other in chosen):
                chosen.append(index)
    return chosen[:_MOST_WORDINGS]
