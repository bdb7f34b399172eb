"""
Checks that a record's answers, steps and equations agree with its solutions, so that a key does not contradict itself.

The equations say less than the problem does: they lack its conditions, and do not say what is asked, in which unit or
how it is rounded. So only a plain contradiction is refused. Each check raises MwpError with the cause.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import product
from math import prod

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import Answer, Interval
from mwp_allennlp.explaining.explanation import explain
from mwp_allennlp.explaining.marking.marker import mark
from mwp_allennlp.explaining.request import AsInequality
from mwp_allennlp.maths.evaluation import to_fraction
from mwp_allennlp.maths.expression import Relation
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.maths.system import System, Value
from mwp_allennlp.quantities.number_words import SCALES
from mwp_allennlp.quantities.reader import scan
from mwp_allennlp.quantities.units import Unit, convert, convertible
from mwp_allennlp.quantities.writer import decimal_places
from mwp_allennlp.worksheets.roots import SolvedParts, find_roots, is_value_of, read_relations
from mwp_allennlp.worksheets.sheet import PrintedStep
from mwp_allennlp.worksheets.values import is_number

_ROUNDING = re.compile(r"\bround|\bnearest\b|\bdecimal place|\bsignificant\b|\bestimat", re.IGNORECASE)
_SCALE_WORD = re.compile(rf"(?<=\d) (?:{'|'.join(SCALES)})\b")
_NUMERAL = re.compile(r"\d[\d,.]*")
_MOST_UNIT_FACTORS = 3


def check_answer(answer: Answer, stated: Value) -> None:
    """`answer` has the value that `solutions` gives; `stated` is the one that `answers` gives."""
    if stated != answer.value:
        other = Answer("", stated, None, "").canonical
        raise MwpError(f'"answers" has the value {other}, but "solutions" has {answer.canonical}')
    try:
        agrees = mark(answer.text, [answer])
    except MwpError:
        return
    if isinstance(answer.value, str):
        agrees = agrees or answer.value.casefold() in answer.text.casefold().split()
    if not agrees and not any(quantity.value == answer.value for quantity in scan(answer.text).quantities):
        raise MwpError(f"the answer {answer.text[:80]!r} is not the solution {answer.canonical}")


def check_equations(equations: Sequence[str], solutions: Sequence[Sequence[Value]], may_be_run: bool) -> None:
    """For a record with no `answers`, whose solutions are neither converted nor rounded to fewer than two places."""
    if not all(is_number(value) for solution in solutions for value in solution):
        return
    roots = find_roots(read_relations(equations), len(solutions[0]) > 1)
    if roots is None:
        return
    for solution in solutions:
        if not any(root.asked_for(solution, may_be_run) for root in roots):
            raise _contradiction(roots, ", ".join(map(format_value, solution)))


def check_working(
    text: str, equations: Sequence[str], steps: Sequence[PrintedStep], answers: list[list[Answer]], may_be_run: bool
) -> None:
    check_last_step(steps, answers)
    relations, flat = read_relations(equations), [answer for solution in answers for answer in solution]
    if len(flat) == 1 and isinstance(flat[0].value, Interval):
        _check_inequality(relations, flat[0].value)
    roots = _roots_of_parts(relations) if len(answers[0]) > 1 else find_roots(relations, several_asked=False)
    if roots is None:
        return
    exact = [to_fraction(value) for root in roots for value in root.parts.values()]
    is_rounded = any(_ROUNDING.search(words) for words in (text, *(step.text for step in steps)))
    reached = [any(_shows(step.math, to_fraction(v)) for step in steps for v in r.unknowns.values()) for r in roots]
    is_worked_on = all(reached) if len(answers[0]) > 1 else any(reached)
    for answer in flat:
        if not is_number(answer.value) or any(root.asked_for([answer.value], may_be_run) for root in roots):
            continue
        # The steps may go on from what the equations give, as from x = 4 to 5x = 20.
        if roots and is_worked_on and any(_shows(s.math.rpartition("=")[2], to_fraction(answer.value)) for s in steps):
            continue
        if not any(_gives(value, answer.value, is_rounded) for value in _conversions(exact, answer.unit, text)):
            raise _contradiction(roots, answer.canonical)


def check_last_step(steps: Sequence[PrintedStep], answers: list[list[Answer]]) -> None:
    """The last step, other than a check, must show one of the answers, if they are all fractions or whole."""
    values = [answer.value for solution in answers for answer in solution if isinstance(answer.value, Fraction)]
    last = next((step for step in reversed(steps) if "check" not in step.text.lower()), None)
    if last is None or len(values) < sum(map(len, answers)) or not _numbers_in(last.math):
        return
    if any(_splits_into_units(last.math, answer) for solution in answers for answer in solution):
        return
    if not any(_shows(last.math, value) or _shows(last.text, value) for value in values):
        raise MwpError(f"the last step, {last.math[:80]}, does not give the solution {answers[-1][-1].canonical}")


def _splits_into_units(math: str, answer: Answer) -> bool:
    """As 171 ÷ 60 = 2 R 51 gives 2 hours 51 minutes."""
    result = math.rpartition("=")[2]
    return bool(answer.unit) and " R " in result and _NUMERAL.findall(result) == _NUMERAL.findall(answer.text)


def _contradiction(roots: Sequence[SolvedParts], solution: str) -> MwpError:
    if not roots:
        return MwpError("the equations have no solution")
    return MwpError(f"the equations give {' or '.join(map(str, roots))}, and not the solution {solution}")


def _check_inequality(relations: Sequence[Relation], interval: Interval) -> None:
    if not relations or any(relation.operator in ("=", "!=") for relation in relations):
        return
    try:
        found = explain(System(tuple(relations), ()), [], reply=AsInequality()).answers[0][0].value
    except MwpError:
        return
    if isinstance(found, Interval) and (found.low, found.high) != (interval.low, interval.high):
        raise MwpError(f"the equations give {found}, and not the solution {interval}")


def _roots_of_parts(relations: Sequence[Relation]) -> list[SolvedParts] | None:
    """Each part of a problem may use the same letters again, so equations are solved as soon as they are enough."""
    roots: list[SolvedParts] = []
    part: list[Relation] = []
    for relation in relations:
        part.append(relation)
        if (found := find_roots(part, several_asked=True)) is not None:
            roots, part = roots + found, []
    return None if part or not relations else roots


def _conversions(values: Sequence[Fraction], wanted: Unit | None, text: str) -> Iterator[Fraction]:
    """The values as they are, and in the `wanted` unit if they were in units that the text mentions."""
    yield from values
    if not wanted or len(wanted.factors) > _MOST_UNIT_FACTORS:
        return
    if wanted.is_percent:
        yield from (100 * value for value in values)
    mentioned = {factor for mention in scan(text).units for factor, _ in mention.unit.factors}
    choices = [
        {other**power for other in (factor, *mentioned) if convertible(other, factor)}
        for factor, power in wanted.factors
    ]
    sources = [*mentioned, *(prod(factors, start=Unit()) for factors in product(*choices))]
    for source, value, is_difference in product(sources, values, (False, True)):
        if convertible(source, wanted):
            yield convert(value, source, wanted, is_difference)


def _gives(exact: Fraction, value: Value, is_rounded: bool) -> bool:
    if is_value_of(value, exact):
        return True
    if not is_rounded or not isinstance(value, Fraction):
        return False
    digits = str(value.numerator)
    coarsest = Fraction(10 ** (len(digits) - len(digits.rstrip("0"))), value.denominator)
    return abs(value - exact) < coarsest


def _shows(math: str, value: Fraction) -> bool:
    """Signs are ignored, since one may stand apart from its number. A decimal may be rounded or cut short."""
    for number in _numbers_in(math):
        places = decimal_places(number) or 0
        is_shortened = (places >= 2 or "…" in math or "≈" in math) and value.denominator > 1
        if number == abs(value) or (is_shortened and abs(number - abs(value)) * 10**places < 1):
            return True
    return False


def _numbers_in(math: str) -> list[Fraction]:
    """A percent counts both as its number and as its share of the whole, and "49 million" also as 49."""
    with suppress(MwpError):
        found = [quantity for text in {math, _SCALE_WORD.sub("", math)} for quantity in scan(text).quantities]
        return [abs(quantity.value) for quantity in found] + [abs(q.value) / 100 for q in found if q.percent]
    return []
