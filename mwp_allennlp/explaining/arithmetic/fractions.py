"""Fractions and mixed numbers: common denominators, regrouping, reciprocals and simplifying."""

import math
from collections.abc import Sequence

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.numerals import Parts, fraction, is_fraction, mixed, parts_of, style_of, whole
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Number, apply

_VERBS = {"+": "Add", "-": "Subtract"}
_LARGEST_EASY_PRODUCT = 150  # of numerators or of denominators; above it, common factors are divided out first


def combine(operator: str, terms: Sequence[Number], working: Working) -> Number:
    """Adds or subtracts."""
    value = evaluate(apply(operator, *terms))
    has_wholes = any(style_of(term) == "mixed" or (style_of(term) == "whole" and term.value > 1) for term in terms)
    has_improper = any(style_of(term) == "fraction" and term.value >= 1 for term in terms)
    if has_wholes and not has_improper and value >= 0 and all(term.value > 0 for term in terms):
        return _combine_mixed(operator, terms, working)
    terms = _all_improper(operator, terms, working)
    bottom = math.lcm(*(parts_of(term).bottom for term in terms))
    alike = [fraction(int(term.value * bottom), bottom) for term in terms]
    _show_common_denominator(operator, terms, alike, bottom, working)
    result = fraction(int(value * bottom), bottom)
    text = f"{_VERBS[operator]} the numerators and keep the denominator."
    working.calculate(_VERBS[operator].lower(), text, apply(operator, *alike), result)
    return simplified(result, working)


def _combine_mixed(operator: str, terms: Sequence[Number], working: Working) -> Number:
    bottom = math.lcm(*(parts_of(term).bottom for term in terms))
    parts = [Parts(int(term.value), int(term.value % 1 * bottom), bottom) for term in terms]
    _show_common_denominator(operator, terms, [mixed(*part) for part in parts], bottom, working)
    if operator == "-" and parts[0].top < parts[1].top:
        before = apply("-", *(mixed(*part) for part in parts))
        parts[0] = Parts(parts[0].wholes - 1, parts[0].top + bottom, bottom)
        after = apply("-", *(mixed(*part) for part in parts))
        working.calculate("regroup", f"Regroup 1 whole as {bottom}/{bottom}.", before, after)
    sign = 1 if operator == "+" else -1
    wholes = parts[0].wholes + sign * sum(part.wholes for part in parts[1:])
    top = parts[0].top + sign * sum(part.top for part in parts[1:])
    result = mixed(wholes, top, bottom)
    has_both = sum(bool(part.wholes) for part in parts) > 1 and sum(bool(part.top) for part in parts) > 1
    text = _VERBS[operator] + (" the whole numbers, and then the fractions." if has_both else ".")
    working.calculate(_VERBS[operator].lower(), text, apply(operator, *(mixed(*part) for part in parts)), result)
    lowest = numerals.lowest_terms(result.value, as_mixed=True)
    text = f"Regroup {bottom}/{bottom} as 1 whole, and simplify." if top > bottom else "Simplify."
    working.calculate("simplify", text, result, lowest)
    return lowest


def _show_common_denominator(
    operator: str, terms: Sequence[Number], alike: Sequence[Number], bottom: int, working: Working
) -> None:
    text = f"Use the common denominator {bottom}."
    working.calculate("common denominator", text, apply(operator, *terms), apply(operator, *alike))


def multiply(first: Number, second: Number, working: Working) -> Number:
    if working.manner.is_story and working.manner.grade is None and (part := _part_of(first, second, working)):
        return part
    return _product(first, second, working)


def _product(first: Number, second: Number, working: Working) -> Number:
    given = _all_improper("*", [first, second], working)
    factors = _cancelled(given, working)
    (_, top, bottom), (_, other_top, other_bottom) = map(parts_of, factors)
    top, bottom = top * other_top, bottom * other_bottom
    result = fraction(top, bottom) if bottom > 1 else whole(top)
    if all(map(is_fraction, factors)):
        text = "Multiply the numerators, and multiply the denominators."
    else:
        text = "Multiply the numerator by the whole number." if is_fraction(result) else "Multiply."
    if factors == given or whole(1) not in factors:
        working.calculate("multiply", text, apply("*", *factors), result)
    return simplified(result, working)


def _part_of(first: Number, second: Number, working: Working) -> Number | None:
    """A fraction of a whole number that it divides evenly, as it is found before fractions are multiplied."""
    part, amount = sorted((first, second), key=lambda factor: factor.value)
    if style_of(part) != "fraction" or style_of(amount) != "whole" or not 0 < part.value < 1 < amount.value:
        return None
    _, top, bottom = parts_of(part)
    if amount.value % bottom:
        return None
    share, result = apply("/", amount, whole(bottom)), whole(part.value * amount.value)
    text = f"To find {write(part)} of {write(amount)}, divide by {bottom}"
    if top > 1:
        text, share = f"{text} and multiply by {top}", apply("*", share, whole(top))
    working.calculate("multiply", f"{text}.", apply("*", first, second), share, result)
    return result


def _cancelled(factors: list[Number], working: Working) -> list[Number]:
    (_, top, bottom), (_, other_top, other_bottom) = map(parts_of, factors)
    if max(abs(top * other_top), bottom * other_bottom) <= _LARGEST_EASY_PRODUCT:
        return factors
    down, up = math.gcd(top, other_bottom), math.gcd(other_top, bottom)
    if down == up == 1:
        return factors
    pairs = (top // down, bottom // up), (other_top // up, other_bottom // down)
    smaller = [fraction(above, below) if below > 1 else whole(above) for above, below in pairs]
    commons = " and ".join(str(common) for common in dict.fromkeys((down, up)) if common > 1)
    text = f"Divide out the common factor{'s' * ('and' in commons)} {commons} before multiplying."
    product = [numerals.lowest_terms(smaller[0].value * smaller[1].value)] if whole(1) in smaller else []
    working.calculate("cancel", text, apply("*", *factors), apply("*", *smaller), *product)
    return smaller


def divide(dividend: Number, divisor: Number, working: Working) -> Number:
    dividend, divisor = _all_improper("/", [dividend, divisor], working)
    _, top, bottom = parts_of(divisor)
    reciprocal = whole(bottom * top) if abs(top) == 1 else fraction(bottom if top > 0 else -bottom, abs(top))
    chain = apply("/", dividend, divisor), apply("*", dividend, reciprocal)
    text = "To divide, multiply by the reciprocal."
    if working.manner.is_up_to(5) and top == 1 and bottom > 1:
        text = f"Each whole holds {bottom} parts of size 1/{bottom}, so multiply by {bottom}."
    elif working.manner.is_up_to(5) and top > 1 and bottom == 1:
        text = f"Each of {top} equal shares is 1/{top} of the amount."
    working.calculate("reciprocal", text, *chain)
    return _product(dividend, reciprocal, working)


def write_division(dividend: Number, divisor: Number, working: Working) -> Number:
    """Of whole numbers that do not divide."""
    result = fraction(int(dividend.value if divisor.value > 0 else -dividend.value), abs(int(divisor.value)))
    division, manner = apply("/", dividend, divisor), working.manner
    if manner.is_up_to(4) and 0 < dividend.value < divisor.value:
        text = "Write the number of parts over the number of equal parts in the whole."
        shown = f"{write(dividend)} of {write(divisor)} equal parts is {write(result)}"
        working.add(WorkedStep("name a fraction", text, shown, (division,), (result,)))
    elif manner.is_story and manner.grade is None and manner.wants_a_fraction and 0 < dividend.value < divisor.value:
        shown = f"{write(dividend)} out of {write(divisor)} is {write(result)}"
        working.add(WorkedStep("name a fraction", "Write the part over the whole.", shown, (division,), (result,)))
    else:
        working.calculate("divide", "Write the division as a fraction.", division, result)
    return simplified(result, working)


def simplified(number: Number, working: Working) -> Number:
    result = numerals.lowest_terms(number.value, style_of(number) == "mixed")
    common = parts_of(number).bottom // number.value.denominator
    text = f"Simplify: divide the numerator and the denominator by {common}." if is_fraction(result) else "Simplify."
    working.calculate("simplify", text, number, result)
    return result


def as_improper(number: Number, working: Working) -> Number:
    result = _improper(number)
    working.calculate("improper fraction", "Write the mixed number as an improper fraction.", number, result)
    return result


def as_fraction(number: Number, working: Working) -> Number:
    if is_fraction(number):
        return number
    result = numerals.lowest_terms(number.value)
    if is_fraction(result):
        working.calculate("decimal as fraction", "Write the decimal as a fraction.", number, result)
    return result


def as_decimal(number: Number, working: Working) -> Number:
    if not is_fraction(number):
        return number
    result, kind = numerals.decimal(number.value), "mixed number" if style_of(number) == "mixed" else "fraction"
    working.calculate("fraction as decimal", f"Write the {kind} as a decimal.", number, result)
    return result


def _all_improper(operator: str, operands: Sequence[Number], working: Working) -> list[Number]:
    improper = [_improper(operand) for operand in operands]
    several = sum(style_of(operand) == "mixed" for operand in operands) > 1
    text = f"Write {'each' if several else 'the'} mixed number as an improper fraction."
    working.calculate("improper fraction", text, apply(operator, *operands), apply(operator, *improper))
    return improper


def _improper(number: Number) -> Number:
    parts = parts_of(number)
    return fraction(parts.improper_top, parts.bottom) if style_of(number) == "mixed" else number
