"""Turns a worked-out value into its answer: converted, rounded, in its form, and written with its unit."""

from fractions import Fraction

from mwp_allennlp.explaining import conversions, numerals
from mwp_allennlp.explaining.answer import Answer, ClockTime, Division
from mwp_allennlp.explaining.arithmetic import fractions, percents, rounding
from mwp_allennlp.explaining.notation import with_minus_sign, write
from mwp_allennlp.explaining.request import Request
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.evaluation import evaluate, to_fraction
from mwp_allennlp.maths.expression import Expression, Number, Style, apply
from mwp_allennlp.maths.system import Value
from mwp_allennlp.quantities.units import Unit, convert, unit
from mwp_allennlp.quantities.writer import MINUTES_IN_A_DAY, decimal_places, write_amount, write_clock

_LARGEST_DENOMINATOR = 100  # of an answer to a story in decimals
_LARGEST_UNIT_PRICE = 10  # up to which a part of a cent is worth keeping
_NEAT_DENOMINATOR = 12  # 33 1/3% is written so; 4 7/23% is not


def finish(result: Expression, request: Request, working: Working) -> Answer:
    """`result` is the value as the working last showed it."""
    if isinstance(result, Number) and (request.form == "clock" or numerals.style_of(result) == "clock"):
        face = request.face or working.manner.face
        return Answer(
            request.label, ClockTime(result.value % MINUTES_IN_A_DAY, face), None, write_clock(result.value, face)
        )
    measure = request.wanted or request.unit
    if isinstance(result, Number) and (answer := _in_two_units(result, request, working)):
        return answer
    if request.unit and request.wanted and request.unit != request.wanted:
        step = request.rounding.step if request.rounding else None
        result = conversions.show_result(result, request.unit, request.wanted, request.is_difference, working, step)
    if request.form == "percent" and not request.is_in_percent:
        measure = unit("percent")
        result = (
            percents.as_percent(result, working)
            if isinstance(result, Number)
            else apply("*", numerals.whole(100), result)
        )
    elif isinstance(result, Number) and request.form is not None:
        result = percents.as_number(result, working)
    currency = numerals.currency_in(measure)
    if currency and isinstance(result, Number):
        result = numerals.decimal(result.value, currency)
    if request.rounding is not None:
        sign = "%" if measure and measure.is_percent else ""
        result = rounding.show_rounding(result, request.rounding, working, sign)
        places = None if numerals.is_fraction(result) else decimal_places(request.rounding.step)
        places = 2 if currency and places == 1 else places
        return Answer(request.label, result.value, measure, _amount(result.value, measure, "mixed", places))
    if not isinstance(result, Number):
        return _irrational(result, request.label, measure, working)
    if request.form == "year" or numerals.style_of(result) == "year":
        return Answer(request.label, result.value, None, write_amount(result.value, None, "year"))
    result = _in_form(result, request, measure, working)
    return Answer(request.label, result.value, measure, _text(result, request, measure, working))


def finish_division(dividend: Number, divisor: Number, request: Request, working: Working) -> Answer:
    rounding.show_long_division(dividend, divisor, "Divide, and write what is left over as the remainder.", working)
    value = Division(int(dividend.value), int(divisor.value))
    return Answer(request.label, value, None, rounding.with_remainder(dividend, divisor))


def approximate(value: Value, request: Request) -> Answer:
    """The answer for a value that school notation cannot write exactly."""
    return Answer(request.label, value, request.unit, _about(to_fraction(value), request.unit))


def _in_two_units(result: Number, request: Request, working: Working) -> Answer | None:
    """As 3 feet 4 inches, if that is asked for and the smaller unit is whole. The value is in the larger."""
    source, large, small = request.unit, request.wanted or request.unit, request.rest_in
    if not (source and large and small) or request.rounding or request.form:
        return None
    count, each = (
        numerals.decimal(convert(*amount, small)) for amount in ((result.value, source), (Fraction(1), large))
    )
    if not rounding.are_counting_numbers([count, each]):
        return None
    if source != small:
        conversions.show_result(result, source, small, False, working)
    text = f"1 {large.singular} is {write(each)} {small.plural}, so divide. The remainder is in {small.plural}."
    rounding.show_long_division(count, each, text, working)
    wholes, rest = divmod(count.value, each.value)
    text = f"{write_amount(wholes, large)} {write_amount(rest, small)}"
    return Answer(request.label, count.value / each.value, large, text)


def _in_form(result: Number, request: Request, measure: Unit | None, working: Working) -> Number:
    value = result.value
    wants_decimal = request.form == "decimal" or (request.form is None and working.manner.prefers == "decimals")
    if measure and measure.is_percent:
        is_neat = decimal_places(value) is None and value.denominator <= _NEAT_DENOMINATOR
        return numerals.lowest_terms(value, as_mixed=True) if is_neat else numerals.decimal(value)
    if numerals.currency_in(measure):
        return result
    is_unwieldy = working.manner.is_story and value.denominator > _LARGEST_DENOMINATOR
    if wants_decimal and (
        request.form or is_unwieldy or numerals.is_short_decimal(value) or not numerals.is_fraction(result)
    ):
        return fractions.as_decimal(percents.as_number(result, working), working)
    if request.form in ("fraction", "mixed") and not numerals.is_fraction(result) and value.denominator > 1:
        bottom = 10 ** (decimal_places(value) or 0)
        tenths = numerals.fraction(int(value * bottom), bottom) if bottom > 1 else numerals.lowest_terms(value)
        working.calculate("decimal as fraction", "Write the decimal as a fraction.", result, tenths)
        result = tenths
    if not numerals.is_fraction(result):
        return percents.as_number(result, working)
    result = fractions.simplified(result, working)
    if request.form == "fraction":
        return fractions.as_improper(result, working)
    if request.form == "mixed" or working.manner.uses_mixed_numbers:
        as_mixed = numerals.lowest_terms(value, as_mixed=True)
        working.calculate("mixed number", "Write it as a mixed number.", result, as_mixed)
        return as_mixed
    return result


def _text(result: Number, request: Request, measure: Unit | None, working: Working) -> str:
    value = result.value
    if numerals.is_fraction(result):
        exact = _amount(value, measure, "mixed" if numerals.style_of(result) == "mixed" else "fraction")
        is_plain = request.form in ("fraction", "mixed") or working.manner.prefers == "fractions"
        sign = measure if measure and measure.is_percent else None
        return exact if is_plain or decimal_places(value) is not None else f"{exact} ({_about(value, sign)})"
    has_part_of_a_cent = numerals.currency_in(measure) and (100 * value).denominator > 1
    if not numerals.is_short_decimal(value) or (has_part_of_a_cent and abs(value) > _LARGEST_UNIT_PRICE):
        _show_estimate(result, measure, working)
        return _about(value, measure)
    exact = _amount(value, measure, "decimal")
    return f"{exact} ({_about(value, measure)})" if has_part_of_a_cent and abs(value) > Fraction(1, 100) else exact


def _irrational(result: Expression, label: str, measure: Unit | None, working: Working) -> Answer:
    value = evaluate(result)
    _show_estimate(result, measure, working)
    about = _about(to_fraction(value), measure)
    if measure and (numerals.currency_in(measure) or measure.is_percent):
        return Answer(label, value, measure, about)
    exact = f"{write(result)} {measure.plural}" if measure else write(result)
    return Answer(label, value, measure, f"{exact} ({_about(to_fraction(value), None)})")


def _show_estimate(result: Expression, measure: Unit | None, working: Working) -> None:
    near = to_fraction(evaluate(result))
    step = Fraction(1, 10 ** _places(near))
    node = apply("round", result, Number(step))
    rounded = numerals.decimal(evaluate(node), numerals.currency_of(result), _places(near))
    sign = "%" if measure and measure.is_percent else ""
    is_in_cents = _places(near) == 2 and numerals.currency_of(result) == unit("$")
    text = "Round to the nearest cent." if is_in_cents else f"Round to {_places(near)} decimal places."
    working.add(WorkedStep("estimate", text, f"{write(result)}{sign} ≈ {write(rounded)}{sign}", (node,), (rounded,)))


def _places(value: Fraction) -> int:
    """Two, or as many as show two digits of a small number."""
    return 2 + numerals.leading_zeros(value)


def _about(value: Fraction, measure: Unit | None) -> str:
    is_price = numerals.currency_in(measure) and abs(value) > Fraction(1, 100)
    places = 2 if is_price else _places(value)
    is_whole = not is_price and not round(value, places) % 1  # "about 53", not "about 53.00"
    return f"about {_amount(value, measure, 'decimal', 0 if is_whole else places)}"


def _amount(value: Fraction, measure: Unit | None, style: Style, places: int | None = None) -> str:
    return with_minus_sign(write_amount(value, measure, style, places))
