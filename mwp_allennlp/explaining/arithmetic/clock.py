"""Clock times: the time between two, and a time plus or minus some minutes."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import NoRuleError, Working
from mwp_allennlp.maths.expression import Expression, Number, Operation, apply
from mwp_allennlp.quantities.units import unit
from mwp_allennlp.quantities.writer import MINUTES_IN_A_DAY, write_amount, write_clock

DIALS = (Number(Fraction(MINUTES_IN_A_DAY)), Number(Fraction(MINUTES_IN_A_DAY, 2)))
_HOUR = 60


def has_time(expression: Expression) -> bool:
    """Whether the value is a clock time, or the time between two."""
    if isinstance(expression, Operation):
        return expression.operator in ("+", "-", "%") and any(map(has_time, expression.operands))
    return _is_time(expression)


def add(first: Number, second: Number, working: Working) -> Number:
    time, minutes = (first, second) if _is_time(first) else (second, first)
    if _is_time(minutes):
        raise NoRuleError("two clock times are added")
    if not _is_time(time):
        total = numerals.decimal(first.value + second.value)
        working.calculate("add", "Add.", apply("+", first, second), total)
        return total
    return _move(time, minutes.value, working)


def subtract(first: Number, second: Number, working: Working) -> Number:
    return _elapsed(second.value, first.value, working) if _is_time(second) else _move(first, -second.value, working)


def add_on_a_dial(operands: Sequence[Number], working: Working) -> Number:
    """The last operand is the length of the dial, past which times start again."""
    first, second, dial = operands
    result = add(first, second, working)
    return Number(result.value % dial.value, result.written)


def subtract_on_a_dial(operands: Sequence[Number], working: Working) -> Number:
    first, second, dial = operands
    if _is_time(second):
        return _elapsed(second.value, second.value + (first.value - second.value) % dial.value, working)
    if not _is_time(first):
        raise NoRuleError("a length of time is taken on a dial")
    result = _move(first, -second.value, working)
    return Number(result.value % dial.value, result.written)


def _is_time(number: Expression) -> bool:
    return numerals.style_of(number) == "clock"


def _move(time: Number, minutes: Fraction, working: Working) -> Number:
    """By the whole hours, and then by the minutes."""
    hours, rest = divmod(abs(minutes), _HOUR)
    if hours and rest:
        math = f"{_length(abs(minutes), 'minute')} = {_length(hours, 'hour')} {_length(rest, 'minute')}"
        working.tell("split time", "Write the length of time in hours and minutes.", math)
    operator, verb = ("+", "Count on") if minutes >= 0 else ("-", "Count back")
    for count, name, size in ((hours, "hour", _HOUR), (rest, "minute", 1)):
        if count:
            node = apply(operator, time, numerals.decimal(Fraction(count * size)))
            moved = numerals.clock(time.value + count * size * (1 if minutes >= 0 else -1), working.manner.face)
            math = f"{write(time)} {'+' if minutes >= 0 else '−'} {_length(count, name)} = {write(moved)}"
            working.add(WorkedStep("move time", f"{verb} {_length(count, name)}.", math, (node,), (moved,)))
            time = moved
    return time


def _elapsed(start: Fraction, end: Fraction, working: Working) -> Number:
    """Counts on to the next hour, then in whole hours, then to the end."""
    if end < start:
        raise NoRuleError("the end is before the start")
    hours = [Fraction(-(-start // _HOUR) * _HOUR), Fraction(end // _HOUR * _HOUR)]
    stops = sorted({start, end, *(hour for hour in hours if start < hour < end)})
    if (end - start) % _HOUR == 0:
        stops = [start, end]
    lengths = []
    for early, late in pairwise(stops):
        length = numerals.decimal(late - early)
        said = _length(length.value, "minute")
        if length.value % _HOUR == 0:
            text, said = "Count the whole hours.", f"{_length(length.value / _HOUR, 'hour')}, or {said}"
        else:
            text = "Count on to the end time." if late == end else "Count on to the next hour."
        math = f"{write_clock(early, working.manner.face)} to {write_clock(late, working.manner.face)} is {said}"
        working.add(WorkedStep("count on", text, math, (apply("-", Number(late), Number(early)),), (length,)))
        lengths.append(length)
    total = numerals.decimal(end - start)
    if len(lengths) > 1:
        working.calculate("add", "Add the minutes.", apply("+", *lengths), total)
    return total


def _length(count: Fraction | int, name: str) -> str:
    return write_amount(count, unit(name))
