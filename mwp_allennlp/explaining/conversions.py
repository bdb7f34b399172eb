"""The step that changes an amount to another unit."""

from fractions import Fraction

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.arithmetic import irrationals
from mwp_allennlp.explaining.notation import with_minus_sign, write
from mwp_allennlp.explaining.request import Conversion
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.evaluation import evaluate, to_decimal
from mwp_allennlp.maths.expression import Expression, Number, apply
from mwp_allennlp.quantities.units import Unit, convert
from mwp_allennlp.quantities.writer import decimal_places, write_amount

_LARGEST_DENOMINATOR = 100  # of a fraction that a pupil would write
_FACTOR_PLACES = 5
_BOOK_FIGURES = 3  # of a factor between customary and metric units, as a schoolbook prints it
_MOST_EXACT_PLACES = 9
_THERMOMETERS = {("°C", "°F"): "F = C × 9/5 + 32", ("°F", "°C"): "C = (F − 32) × 5/9"}


def show_given(conversion: Conversion, working: Working) -> None:
    target = conversion.unit
    amounts = [(_given(value, working, conversion.is_fraction), source) for value, source in conversion.amounts]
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
    if not others and _show_as_in_a_book(number, said, source, target, working):
        _show(terms[0], _exactly(source, target), target, working, is_given=True)
        return
    facts = [_fact(source, target, conversion.is_difference) for _, source in amounts if source != target]
    _show(
        apply("+", *terms) if len(terms) > 1 else terms[0], _change(said, target, facts), target, working, is_given=True
    )


def _is_price_in(source: Unit, target: Unit) -> bool:
    """Whether only the money changes, as from cents a mile to dollars a mile."""
    return source.numerator.is_money and source.denominator == target.denominator


def _rewrite(said: str, value: Fraction, target: Unit, working: Working) -> None:
    """For what children know without calculating."""
    same = with_minus_sign(write_amount(value, target))
    working.tell("convert", f"Write {said} in {target.plural}.", f"{said} = {same}")


def show_result(
    result: Expression, source: Unit, target: Unit, is_difference: bool, working: Working, step: Fraction | None = None
) -> Expression:
    """If the value is then rounded to a `step`, it may be a rough one that rounds alike."""
    if isinstance(result, Number) and source.is_money and not numerals.currency_in(source) and not result.value % 1:
        value = convert(result.value, source, target)
        _rewrite(with_minus_sign(write_amount(result.value, source)), value, target, working)
        return numerals.decimal(value, numerals.currency_in(target))
    text = _change(source.plural, target, [_fact(source, target, is_difference)])
    calculation = _converted(result, source, target, is_difference)
    if rough := _show_as_in_a_book(result, source.plural, source, target, working):
        if step and len({evaluate(apply("round", value, Number(step))) for value in (rough, calculation)}) == 1:
            return rough
        text = _exactly(source, target)
    return _show(calculation, text, target, working)


def _show_as_in_a_book(amount: Expression, said: str, source: Unit, target: Unit, working: Working) -> Number | None:
    """The result with the rounded factor that a pupil is given. None, with no step, if that is the exact one."""
    one, many, exact = _equivalence(source, target)
    if (
        not isinstance(amount, Number)
        or {source.system, target.system} != {"metric", "customary"}
        or source.is_temperature
    ):
        return None
    factor = Fraction(to_decimal(exact, _BOOK_FIGURES))
    if factor == exact:
        return None
    calculation = apply("*" if one == source else "/", amount, numerals.decimal(factor))
    value = evaluate(calculation)
    near = round(value, 2 + numerals.leading_zeros(value))
    text = _change(said, target, [f"1 {one.singular} is about {write_amount(factor, many, 'decimal')}"])
    shown = f"{write(calculation)} {'=' if near == value else '≈'} {write_amount(near, target, 'decimal')}"
    working.tell("convert", text, with_minus_sign(shown))
    return numerals.decimal(near)


def _exactly(source: Unit, target: Unit) -> str:
    return f"For a closer answer, use a calculator and the full factor: {_fact(source, target, False)}."


def _change(said: str, target: Unit, facts: list[str]) -> str:
    reason = f": {' and '.join(filter(None, facts))}" if any(facts) else ""
    return f"Change {said} to {target.plural}{reason}."


def _show(calculation: Expression, text: str, target: Unit, working: Working, is_given: bool = False) -> Expression:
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
    shown = f"{write(calculation)} = {write(result)}"
    if not numerals.currency_of(result):
        is_one = value == 1 or (numerals.is_fraction(result) and 0 < value < 1)
        shown += f" {target.singular if is_one else target.plural}"
    if write(calculation) != write(result):
        working.add(WorkedStep("convert", text, shown, (calculation,), (result,)))
    return result


def _given(value: Fraction, working: Working, is_fraction: bool) -> Number:
    if is_fraction or working.manner.prefers == "fractions" or not numerals.is_short_decimal(value):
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
    if value.denominator > _LARGEST_DENOMINATOR and (places := decimal_places(value)):  # customary to metric
        if places <= _MOST_EXACT_PLACES:
            return numerals.decimal(value, places=places)
        return numerals.cut_short(value, None, numerals.leading_zeros(value) + _FACTOR_PLACES)
    return numerals.lowest_terms(value)


def _fact(source: Unit, target: Unit, is_difference: bool) -> str:
    """As "1 yard = 3 feet", or the formula between Celsius and Fahrenheit readings."""
    if _scale(source, target, is_difference)[1]:
        return _THERMOMETERS.get((source.symbol, target.symbol), "")
    one, many, count = _equivalence(source, target)
    return f"1 {one.singular} = {write(_factor(count))} {many.singular if count == 1 else many.plural}"


def _equivalence(source: Unit, target: Unit) -> tuple[Unit, Unit, Fraction]:
    """The two units as a fact names them, and how many of the second make one of the first."""
    factor = convert(Fraction(1), source, target, difference=True)
    return (target, source, 1 / factor) if _is_said_inversely(factor) else (source, target, factor)
