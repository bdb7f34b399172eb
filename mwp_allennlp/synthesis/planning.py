"""Draws the numbers of a draft, answers first, so that what the text gives leads back to them."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.atoms import ALL
from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.executor import express
from mwp_allennlp.language.form import Call, Given, Node
from mwp_allennlp.language.functions.statistics import Values
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.language.scope import ExecutionError
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, Operation, Unknown, substitute, unknowns_in
from mwp_allennlp.synthesis.spelling import fits
from mwp_allennlp.synthesis.statements import UNKNOWNS, DrawRange, Equation, Statements, name_in_language

_MOST_DRAWS = 100
_DRAWS_THAT_KEEP = 15
_TESTS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_ANSWER_STYLES = {"whole": "plain", "decimal": "decimal", "fraction": "fraction"}
_ARITHMETIC = ("+", "-", "*", "/", "^", "%", "neg", "pi")


@dataclass(frozen=True)
class NumberPlan:
    values: dict[str, Fraction]
    # Empty when the scenario has no `find`, and so asks for the unknowns.
    asked: tuple[Fraction, ...]


class _UnfitNumbersError(Exception):
    """These numbers will not do, though others may."""


def plan_numbers(
    statements: Statements, answers: str, random: Random, earlier: Mapping[str, Fraction]
) -> NumberPlan | None:
    """None if many draws gave no numbers that suit the wording. As many of the `earlier` values as may be are kept."""
    planner = _Planner(statements, random)
    for draw in range(_MOST_DRAWS):
        kept = {name: value for name, value in earlier.items() if random.random() >= draw / _DRAWS_THAT_KEEP}
        try:
            return planner.draw(answers, kept)
        except _UnfitNumbersError:
            continue
    return None


class _Planner:
    def __init__(self, statements: Statements, random: Random) -> None:
        self._statements = statements
        self._random = random
        self._percents = {slot.name for slot in statements.slots if slot.style == "percent"}
        self._leaves = {slot.name for slot in statements.slots} | set(UNKNOWNS)
        self._values: dict[str, Fraction] = {}
        self._kept: Mapping[str, Fraction] = {}
        self._open: set[str] = set()
        self._sources = self._find_sources()

    def draw(self, answers: str, kept: Mapping[str, Fraction]) -> NumberPlan:
        statements = self._statements
        self._values, self._open, self._kept = {}, set(), kept
        _require(all(self._holds(condition) for condition in statements.conditions))
        for slot in statements.slots:
            value = self._named(slot.name)
            # A 1 that nobody chose would read as "1 apples".
            _require(fits(value, slot.style) and (value != 1 or slot.name in statements.draws))
        _require(all(self._gap(equation) == 0 for equation in statements.equations))
        unknowns = tuple(self._named(name) for name in statements.unknowns)
        asked = tuple(self._value(expression, True) for expression in statements.asked)
        if answers != "signed":
            _require(all(value > 0 for value in unknowns))
            _require(all(fits(value, _ANSWER_STYLES[answers]) for value in asked or unknowns))
        return NumberPlan(self._values, asked)

    def _find_sources(self) -> dict[str, Equation]:
        """For each name that is neither drawn nor computed, the equation that settles it."""
        sources: dict[str, Equation] = {}
        for _ in self._statements.equations:
            for equation in self._statements.equations:
                missing = (self._undefined(equation.left) | self._undefined(equation.right)) - sources.keys()
                if len(missing) == 1:
                    sources[missing.pop()] = equation
        return sources

    def _undefined(self, expression: Expression, within: tuple[str, ...] = ()) -> set[str]:
        missing = set()
        for name in unknowns_in(expression):
            if name in within:
                raise MwpError(f"{name} is defined by itself")
            if name in self._statements.formulas:
                missing |= self._undefined(self._statements.formulas[name], (*within, name))
            elif name not in self._statements.draws and name != "all":
                missing.add(name)
        return missing

    def _holds(self, condition: Expression) -> bool:
        if not isinstance(condition, Operation) or condition.operator not in (*_TESTS, "whole"):
            raise MwpError("a condition must be a comparison or whole(...)")
        values = [self._value(operand, False) for operand in condition.operands]
        if condition.operator == "whole":
            return all(value.denominator == 1 for value in values)
        return bool(_TESTS[condition.operator](*values))

    def _named(self, name: str) -> Fraction:
        if name not in self._values:
            if name in self._open:
                raise MwpError(f"{name} is defined by itself")
            self._open.add(name)
            self._values[name] = self._work_out(name)
        return self._values[name]

    def _work_out(self, name: str) -> Fraction:
        if name in self._statements.formulas:
            return self._value(self._statements.formulas[name], True)
        if name in self._statements.draws:
            ranges = self._statements.draws[name]
            if name in self._kept and any(self._within(self._kept[name], drawn) for drawn in ranges):
                return self._kept[name]
            drawn = self._random.choice(ranges)
            low, high, step = (self._value(bound, False) for bound in (drawn.low, drawn.high, drawn.step))
            _require(low <= high and step > 0)
            if low.denominator == high.denominator == step.denominator == 1:  # the usual case, and far quicker
                return Fraction(self._random.randrange(int(low), int(high) + 1, int(step)))
            return low + step * self._random.randint(0, (high - low) // step)
        if name not in self._sources:
            raise MwpError(f"{name} has no value")
        source = self._sources[name]
        for side, other in ((source.right, source.left), (source.left, source.right)):
            if side == Unknown(name) and name not in self._percents:
                return self._value(other, True)
        # Taken as linear in the name; the equations are all checked afterwards.
        gaps = []
        for trial in (1, 2):
            self._values[name] = Fraction(trial)
            gaps.append(self._gap(source))
        _require(gaps[0] != gaps[1])
        return 1 - gaps[0] / (gaps[1] - gaps[0])

    def _within(self, value: Fraction, drawn: DrawRange) -> bool:
        low, high, step = (self._value(bound, False) for bound in (drawn.low, drawn.high, drawn.step))
        return low <= value <= high and step > 0 and (value - low) % step == 0

    def _gap(self, equation: Equation) -> Fraction:
        return self._value(equation.left, True) - self._value(equation.right, True)

    def _value(self, expression: Expression, scaled: bool) -> Fraction:
        """A name shown as 20% is 1/5 where `scaled`, as in the form, but 20 in ranges and conditions."""
        plain = expression if isinstance(expression, Number) else self._plain(expression, scaled)
        if isinstance(plain, Number):
            return plain.value
        try:
            value = evaluate(plain)
        except (MwpError, ZeroDivisionError) as error:
            raise _UnfitNumbersError from error
        _require(isinstance(value, Fraction))
        return value

    def _plain(self, expression: Expression, scaled: bool) -> Expression:
        """`expression` with numbers for its names, and with the language's functions as the executor reads them."""
        expression, scaled = self._resolved(expression, scaled)
        if isinstance(expression, Number):
            return expression
        if isinstance(expression, Unknown):
            value = self._named(expression.name)
            return Number(value / 100 if scaled and expression.name in self._percents else value)
        if expression.operator in _ARITHMETIC:
            return Operation(expression.operator, tuple([self._plain(part, scaled) for part in expression.operands]))
        return self._executed(self._call(expression, scaled))

    def _resolved(self, expression: Expression, scaled: bool) -> tuple[Expression, bool]:
        """A name that the text does not show stands for its formula."""
        formulas = self._statements.formulas
        while isinstance(expression, Unknown) and expression.name in formulas and expression.name not in self._leaves:
            expression, scaled = formulas[expression.name], True
        return expression, scaled

    def _call(self, call: Operation, scaled: bool) -> Call:
        arguments = tuple(self._argument(operand, scaled) for operand in call.operands)
        name, keyword = name_in_language(call.operator)
        found = SCHOOL.call(name, keyword, arguments)
        if found is None and len(arguments) > 1:  # a statement may write max(a, b) for the largest of a list
            found = SCHOOL.call(name, keyword, (_listed(arguments),))
        if found is None:
            raise MwpError(f"the language has no {name} for these arguments")
        return found

    def _argument(self, expression: Expression, scaled: bool) -> Node:
        """A list, or else the value as a number."""
        expression, scaled = self._resolved(expression, scaled)
        if expression == Unknown("all"):
            return ALL()
        if isinstance(expression, Operation) and expression.operator == "values":
            return _listed([self._argument(member, scaled) for member in expression.operands])
        if isinstance(expression, Operation) and expression.operator not in _ARITHMETIC:
            call = self._call(expression, scaled)
            if call.returns is Class.LIST:
                return call
            expression = self._executed(call)
        return Given(0, self._value(expression, scaled))

    def _executed(self, call: Call) -> Expression:
        names = self._statements.unknowns
        try:
            expression = express(call, len(names))
        except ExecutionError as error:
            raise _UnfitNumbersError from error
        if not unknowns_in(expression):
            return expression
        return substitute(expression, {letter: Number(self._named(name)) for letter, name in zip(UNKNOWNS, names)})


def _listed(members: Sequence[Node]) -> Node:
    """The language's lists are nested pairs."""
    first, *rest = members
    if not rest:
        return first
    return Values.pair(first, *rest) if len(rest) == 1 else Values.before(first, _listed(rest))


def _require(condition: bool) -> None:
    if not condition:
        raise _UnfitNumbersError
