"""Reads powers, scientific notation and roots, each as one number where that is rational."""

import re
from fractions import Fraction

from mwp_allennlp.errors import LimitError
from mwp_allennlp.limits import MAX_DIGITS, MAX_ROOT_INDEX
from mwp_allennlp.quantities.number_words import word_set
from mwp_allennlp.quantities.passage import QuantityReading, ScannedPassage
from mwp_allennlp.quantities.writer import write_number

ROOT_WORDS = {"square": 2, "cube": 3, "cubic": 3, "cubed": 3}
_ROOT_SIGNS = {"√": 2, "∛": 3, "∜": 4}
_ROOT_SIGN = re.compile(r"([√∛∜]) ?(\( ?)?(-)?$")
_SUPERSCRIPT = re.compile("⁻?[⁰¹²³⁴-⁹]+")
_LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_CARET = re.compile(r" ?(?:\^|\*\*) ?(\()?([-+])?(?=\d)")
_TIMES_TEN = re.compile(r"\s?[x×*·⋅]\s?10(?!\d)")
_OPENING_BRACKET = re.compile(r"\((-?)$")
_COMPARISONS = word_set("more less")
_LARGEST = 10**MAX_DIGITS


def read_power(passage: ScannedPassage, index: int) -> QuantityReading | None:
    if passage.at(index).kind == "numeral":
        for read in (_root_sign, _bracketed_power, _power):
            if reading := read(passage, index):
                return reading
    return _root_in_words(passage, index) if passage.has_word(("root",)) else None


def notation_reading(
    passage: ScannedPassage, start: int, end: int, value: Fraction, numeral: str = ""
) -> QuantityReading:
    if max(abs(value.numerator), value.denominator) > _LARGEST:
        raise too_large()
    numeral = numeral or " ".join(passage.folded[start:end].split())
    if value.denominator == 1:
        return QuantityReading(start, end, value, numeral, "whole")
    return QuantityReading(start, end, value, numeral, "fraction" if "/" in numeral else "decimal")


def too_large() -> LimitError:
    return LimitError(f"a number has more digits than the limit of {MAX_DIGITS}")


# Powers


def _power(passage: ScannedPassage, index: int) -> QuantityReading | None:
    base = passage.at(index)
    if base.gap.strip() == "^":
        return None  # the exponent of a letter
    times_ten = _TIMES_TEN.match(passage.folded, base.end)
    if times_ten and (power := _raise(passage, Fraction(10), base.start, times_ten.end())):
        return notation_reading(passage, base.start, power[1], base.value * power[0])
    power = _raise(passage, base.value, base.start, base.end)
    return notation_reading(passage, base.start, power[1], power[0]) if power else None


def _bracketed_power(passage: ScannedPassage, index: int) -> QuantityReading | None:
    """As in "(-2)^3" and "(1/2)²"."""
    bracket = _OPENING_BRACKET.search(passage.at(index).gap)
    phrase = passage.phrase(index) if bracket else None
    if not (bracket and phrase and phrase.value is not None and passage.at(phrase.stop).gap.startswith(")")):
        return None
    start, end = passage.at(index).start - len(bracket[0]), passage.at(phrase.stop - 1).end + 1
    power = _raise(passage, -phrase.value if bracket[1] else phrase.value, start, end)
    return notation_reading(passage, start, power[1], power[0]) if power else None


def _raise(passage: ScannedPassage, base: Fraction, start: int, end: int) -> tuple[Fraction, int] | None:
    """The base at [start:end] to the power written after it, and where that ends."""
    tower = [base]
    while exponent := _exponent(passage, end):
        if len(tower) > MAX_DIGITS:
            raise too_large()
        tower.append(exponent[0])
        end = exponent[1]
    if len(tower) == 1:
        return None
    value = tower.pop()
    for lower in reversed(tower):
        power = _exact_power(lower, value)
        if power is None:
            passage.doubt(start, end, "is not a whole number or a fraction")
            return None
        value = power
    return value, end


def _exponent(passage: ScannedPassage, position: int) -> tuple[Fraction, int] | None:
    if raised := _SUPERSCRIPT.match(passage.folded, position):
        if len(raised[0]) > MAX_DIGITS:
            raise too_large()
        return Fraction(raised[0].translate(_LOWERED)), raised.end()
    caret = _CARET.match(passage.folded, position)
    if caret is None:
        return None
    index = passage.index_at(caret.end())
    value, stop = passage.at(index).value, index + 1
    if caret[1] and passage.at(stop).gap == "/" and passage.at(stop).value:
        value, stop = value / passage.at(stop).value, stop + 1
    if caret[1] and not passage.at(stop).gap.startswith(")"):
        return None
    return -value if caret[2] == "-" else value, passage.at(stop - 1).end + bool(caret[1])


def _exact_power(base: Fraction, exponent: Fraction) -> Fraction | None:
    """None where the power is irrational or undefined."""
    if base == 0:
        return base if exponent > 0 else None
    if exponent.denominator > MAX_ROOT_INDEX or (base < 0 and exponent.denominator % 2 == 0):
        return None
    top, bottom = (_whole_root(abs(part), exponent.denominator) for part in base.as_integer_ratio())
    if top is None or bottom is None:
        return None
    if (max(top, bottom).bit_length() - 1) * abs(exponent.numerator) > _LARGEST.bit_length():
        raise too_large()
    return Fraction(top if base > 0 else -top, bottom) ** exponent.numerator


def _whole_root(number: int, index: int) -> int | None:
    root = 0
    for bit in reversed(range(number.bit_length() // index + 1)):
        if (root | 1 << bit) ** index <= number:
            root |= 1 << bit
    return root if root**index == number else None


# Roots


def _root_sign(passage: ScannedPassage, index: int) -> QuantityReading | None:
    lexeme = passage.at(index)
    sign = _ROOT_SIGN.search(passage.folded, max(0, lexeme.start - 5), lexeme.start)
    if sign is None or passage.folded[sign.start() - 1 : sign.start()].isdigit():  # 3√8 may be a product or a cube root
        return None
    value, stop = (passage.phrase(index) if sign[2] else None) or (lexeme.value, index + 1)
    end = passage.at(stop - 1).end + bool(sign[2])
    if value is None or (passage.folded[end - 1 : end] != ")" if sign[2] else passage.attached(stop)):
        return None
    root = _exact_power(-value if sign[3] else value, Fraction(1, _ROOT_SIGNS[sign[1]]))
    return None if root is None else notation_reading(passage, sign.start(), end, root)


def _root_in_words(passage: ScannedPassage, index: int) -> QuantityReading | None:
    degree, stop = passage.ordinal(index) or (ROOT_WORDS.get(passage.at(index).text, 0), index + 1)
    if degree < 2 or passage.joined(stop) != "root" or passage.joined(stop + 1) != "of":
        return None
    first = stop + 2
    phrase = passage.phrase(first) if passage.at(first).gap in (" ", " -") else None
    if phrase is None or phrase.value is None:
        return None
    if passage.joined(phrase.stop) in _COMPARISONS or passage.attached(phrase.stop):
        return None  # the root is of something longer: "of 4 more than a number", "of 9x"
    radicand = -phrase.value if "-" in passage.at(first).gap else phrase.value
    start, end = passage.span(index, phrase.stop)
    root = _exact_power(radicand, Fraction(1, degree))
    if root is None:
        passage.doubt(start, end, "is not a whole number or a fraction")
        return None
    under = write_number(radicand, "fraction" if "/" in passage.folded[start:end] else "decimal")
    under = f"({under})" if "/" in under or radicand < 0 else under
    signs = {value: sign for sign, value in _ROOT_SIGNS.items()}
    return notation_reading(
        passage, start, end, root, signs[degree] + under if degree in signs else f"{under}^(1/{degree})"
    )
