"""Reads factorials and repeating decimals, each as one number."""

import re
from fractions import Fraction
from math import factorial

from mwp_allennlp.limits import MAX_DIGITS
from mwp_allennlp.quantities.passage import QuantityReading, ScannedPassage
from mwp_allennlp.quantities.powers import notation_reading, too_large

_ELLIPSIS = re.compile(r" ?(?:\.\.\.|…)")
_REPEATING = re.compile(r" \(?(?:repeating|recurring)\b\)?")
_MARKED_DIGITS = re.compile(r"(?<=\.)(\d*?)(\d\u0307\d*\u0307|(?:\d[\u0304\u0305\u0307])+|\(\d+\))")
_CYCLE = re.compile(r"(\d*?)(\d+?)\2+")
_FACTORIAL_WORD = re.compile(r"[ -]factorial\b")
_SUM_GOES_ON = re.compile(r"!(?:[?.,)]|\s?[-+*/×÷=]| (?:(?:divided|multiplied) by|times|plus|minus|equals?|x)\b)")
_SUM_LEADS_IN = re.compile(r"(?:^|[+*/×÷=]|\d!? ?[-x]|\b(?:what is|value of|evaluate|compute|calculate|simplify)) ?$")
_ABOUT_FACTORIALS = re.compile(rf"factorial|\d{_SUM_GOES_ON.pattern}")


def read_factorial(passage: ScannedPassage, index: int) -> QuantityReading | None:
    lexeme = passage.at(index)
    number = (int(lexeme.value), index + 1) if lexeme.is_whole_numeral else passage.small_whole(index)
    if number is None:
        return None
    start, end = passage.span(index, number[1])
    if word := _FACTORIAL_WORD.match(passage.folded, end):
        end = word.end()
    elif lexeme.kind == "numeral" and passage.folded.startswith("!", end) and _is_factorial_sign(passage, start, end):
        end += 1
    else:
        return None
    if number[0] > MAX_DIGITS:
        raise too_large()
    return notation_reading(passage, start, end, Fraction(factorial(number[0])), f"{number[0]}!")


def _is_factorial_sign(passage: ScannedPassage, start: int, end: int) -> bool:
    if passage.folded.startswith(("!!", "!="), end) or passage.folded[start - 1 : start] == "$":
        return False
    return passage.says(_ABOUT_FACTORIALS) or bool(_SUM_LEADS_IN.search(passage.folded, max(0, start - 12), start))


def read_repeating(passage: ScannedPassage, index: int) -> QuantityReading | None:
    lexeme, folded = passage.at(index), passage.folded
    point = folded.find(".", lexeme.start, lexeme.end + 1)
    if point < 0 or lexeme.kind != "numeral":
        return None
    decimals = folded[point + 1 : lexeme.end]
    cycle = _CYCLE.fullmatch(decimals)
    is_listed = lexeme.gap.strip() == "," and passage.at(index - 1).kind == "numeral"
    if mark := _MARKED_DIGITS.match(folded, point + 1, point + 2 * MAX_DIGITS):
        if decimals and mark[2].startswith("("):
            return None  # 0.5(3) is a product
        fixed, period = mark[1], "".join(filter(str.isdigit, mark[2]))
    elif not decimals.isdigit():
        return None
    elif mark := _REPEATING.match(folded, lexeme.end):
        fixed, period = cycle.groups() if cycle else ("", decimals)
        if len(period) > 1 and not cycle:
            passage.doubt(lexeme.start, mark.end(), "does not show which digits repeat")
    elif (mark := _ELLIPSIS.match(folded, lexeme.end)) and not is_listed:
        if cycle is None:
            passage.doubt(lexeme.start, mark.end(), "does not show which digits repeat")
            return None
        fixed, period = cycle.groups()
    else:
        return None
    whole = int(lexeme.value)
    value = whole + (int(fixed or 0) + Fraction(int(period), 10 ** len(period) - 1)) / 10 ** len(fixed)
    numeral = f"{whole}.{fixed}{period * (3 if len(period) == 1 else 2)}..." if mark.re is _REPEATING else ""
    return notation_reading(passage, lexeme.start, mark.end(), value, numeral)
