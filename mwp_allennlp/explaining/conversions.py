"""The step that changes an amount to another unit."""

from fractions import Fraction

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.arithmetic import irrationals
from mwp_allennlp.explaining.notation import with_minus_sign, write
from mwp_allennlp.explaining.request import Conversion
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Expression, Number, apply
from mwp_allennlp.quantities.units import Unit, convert
from mwp_allennlp.quantities.writer import decimal_places, write_amount

_LARGEST_DENOMINATOR = 100  # of a fraction that a pupil would write
_FACTOR_PLACES = 5


def show_given(conversion: Conversion, working: Working) -> None:
    target = conversion.unit
    amounts = [(_given(value, working), source) for value, source in conversion.amounts]
    terms = [_converted(number, source, target, conversion.is_difference) for number, source in amounts]
    if len(terms) > 1 and amounts[0][0].value == 1:
        terms[0] = _factor(convert(Fraction(1), amounts[0][1], target))  # 1 hour 30 minutes needs no product
    said = " ".join(
        with_minus_sign(write_amount(number.value, source, numerals.style_of(number) or "decimal"))
        for number, source in amounts
    )
    (number, source), *others = amounts
    if not others and (_is_price_in(source, target) or number.value == 1) and not source.is_temperature:
        _rewrite(said, convert(number.value, source, target), target, working)
        return
    facts = [_fact(source, target, conversion.is_difference) for _, source in amounts if source != target]
    _show(apply("+", *terms) if len(terms) > 1 else terms[0], said, target, facts, working, is_given=True)


def _is_price_in(source: Unit, target: Unit) -> bool:
    """Whether only the money changes, as from cents a mile to dollars a mile."""
    return source.numerator.is_money and source.denominator == target.denominator


def _rewrite(said: str, value: Fraction, target: Unit, working: Working) -> None:
    """For what children know without calculating."""
    same = with_minus_sign(write_amount(value, target))
    working.tell("convert", f"Write {said} in {target.plural}.", f"{said} = {same}")


def show_result(result: Expression, source: Unit, target: Unit, is_difference: bool, working: Working) -> Expression:
    if isinstance(result, Number) and source.is_money and not numerals.currency_in(source) and not result.value % 1:
        value = convert(result.value, source, target)
        _rewrite(with_minus_sign(write_amount(result.value, source)), value, target, working)
        return numerals.decimal(value, numerals.currency_in(target))
    facts = [_fact(source, target, is_difference)]
    return _show(_converted(result, source, target, is_difference), source.plural, target, facts, working)


def _show(
    calculation: Expression, said: str, target: Unit, facts: list[str], working: Working, is_given: bool = False
) -> Expression:
    value = evaluate(calculation)
    is_metric = target.system == "metric" and working.manner.prefers != "fractions"
    if not isinstance(value, Fraction):
        result = irrationals.exact(value, working)
    elif numerals.currency_in(target) or is_metric or value.denominator > _LARGEST_DENOMINATOR:
        result = numerals.decimal(value, numerals.currency_in(target))
    elif is_given and not numerals.is_short_decimal(value):
        result = numerals.lowest_terms(value, as_mixed=True)  # as the working goes on to write it
    else:
        result = working.manner.number(value)
    reason = f": {' and '.join(filter(None, facts))}" if any(facts) else ""
    shown = f"{write(calculation)} = {write(result)}"
    if not numerals.currency_of(result):
        is_one = value == 1 or (numerals.is_fraction(result) and 0 < value < 1)
        shown += f" {target.singular if is_one else target.plural}"
    if write(calculation) != write(result):
        working.add(
            WorkedStep("convert", f"Change {said} to {target.plural}{reason}.", shown, (calculation,), (result,))
        )
    return result


def _given(value: Fraction, working: Working) -> Number:
    if working.manner.prefers == "fractions" or not numerals.is_short_decimal(value):
        return numerals.lowest_terms(value, as_mixed=True)
    return numerals.decimal(value)


def _scale(source: Unit, target: Unit, is_difference: bool) -> tuple[Fraction, Fraction]:
    """The factor, and what zero of `source` is in `target`."""
    return convert(Fraction(1), source, target, difference=True), convert(Fraction(0), source, target, is_difference)


def _converted(amount: Expression, source: Unit, target: Unit, is_difference: bool) -> Expression:
    factor, offset = _scale(source, target, is_difference)
    if isinstance(amount, Number) and numerals.currency_of(amount):
        amount = numerals.decimal(amount.value)
    if offset < 0:
        amount = apply("-", amount, numerals.decimal(-offset / factor))
    if offset and factor != 1:
        amount = apply("*", amount, numerals.lowest_terms(factor))
    elif _is_said_inversely(factor):
        amount = apply("/", amount, _factor(1 / factor))
    elif factor != 1:
        amount = apply("*", amount, _factor(factor))
    return apply("+", amount, numerals.decimal(offset)) if offset > 0 else amount


def _is_said_inversely(factor: Fraction) -> bool:
    """True from inches to feet, where one divides by 12."""
    if factor < 1 and numerals.is_short_decimal(1 / factor):
        return True
    return decimal_places(factor) is None and decimal_places(1 / factor) is not None


def _factor(value: Fraction) -> Number:
    if numerals.is_short_decimal(value):
        return numerals.decimal(value)
    if value.denominator > _LARGEST_DENOMINATOR and decimal_places(value) is not None:  # between customary and metric
        return numerals.cut_short(value, None, numerals.leading_zeros(value) + _FACTOR_PLACES)
    return numerals.lowest_terms(value)


def _fact(source: Unit, target: Unit, is_difference: bool) -> str:
    """As "1 yard = 3 feet". Thermometer readings have none."""
    factor, offset = _scale(source, target, is_difference)
    if offset:
        return ""
    one, many, count = (target, source, 1 / factor) if _is_said_inversely(factor) else (source, target, factor)
    return f"1 {one.singular} = {write(_factor(count))} {many.singular if count == 1 else many.plural}"
