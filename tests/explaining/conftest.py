import re
from fractions import Fraction

import pytest

from mwp_allennlp.explaining.explanation import explain
from mwp_allennlp.explaining.request import AsInequality
from mwp_allennlp.maths.algebra.solver import solve_system
from mwp_allennlp.maths.expression import Number, Operation, Relation, Written, apply, number, substitute
from mwp_allennlp.maths.parser import parse_equations, parse_expression
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities.units import unit

GIVEN = re.compile(r"\d+:\d\d(?: [ap]m)?|\$?(?:(?:\d+ )?\d+/\d+|\d+(?:\.\d+)?)%?")


def given(text):
    if ":" in text:
        hour, minute = map(int, re.findall(r"\d+", text))
        hour = hour % 12 + 12 * text.endswith("pm") if text.endswith("m") else hour
        return Number(Fraction(60 * hour + minute), Written(text, "clock"))
    numeral = text.strip("$%")
    styles = {" ": "mixed", "/": "fraction", ".": "decimal", "": "whole"}
    style = next(style for mark, style in styles.items() if mark in numeral)
    measure = next((unit(sign) for sign in "$%" if sign in text), None)
    leaf = Number(sum(map(Fraction, numeral.split())), Written(numeral, style, measure))
    return apply("/", leaf, number(100)) if text.endswith("%") else leaf


def with_signs(expression):
    if not isinstance(expression, Operation):
        return expression
    first, *_ = operands = [with_signs(operand) for operand in expression.operands] or [None]
    if expression.operator == "neg" and isinstance(first, Number) and first.value > 0:
        return Number(-first.value, Written(f"-{first.written.numeral}", first.written.style, first.written.unit))
    return apply(expression.operator, *operands) if first else expression


@pytest.fixture(scope="session")
def system_of():
    """`relations ? asked; asked`, with numbers as a story gives them: 3/4 is a fraction, and 3 / 4 a division."""

    def build(text):
        leaves = {}

        def name(match):
            leaves[f"n_{len(leaves)}"] = given(match[0])
            return f"(n_{len(leaves) - 1})"

        def filled(expression):
            return with_signs(substitute(expression, leaves))

        relations, _, asked = GIVEN.sub(name, text).rpartition("?")
        parsed = parse_equations(relations, leaves) if relations else []
        return System(
            tuple(Relation(relation.operator, filled(relation.left), filled(relation.right)) for relation in parsed),
            tuple(filled(parse_expression(part, leaves)) for part in asked.split(";") if part.strip()),
        )

    return build


@pytest.fixture(scope="session")
def explained(system_of):
    def run(text, *requests, **options):
        system = system_of(text)
        solutions = () if options.get("reply") == AsInequality() else solve_system(system).solutions
        return explain(system, solutions, requests, **options)

    return run
