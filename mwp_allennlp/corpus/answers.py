"""
Reads and marks answers in NumWord's syntax.

`;` parts the values of one solution, `or` parts solutions, `|` parts formats of which any is right, `{}` allows
any order, and `ans_no_result` says that there is no solution.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.maths.evaluation import parse_value, to_fraction
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.maths.system import Value
from mwp_allennlp.quantities.number_words import DIGITS, PARTS, PLURAL_PARTS, SCALES

NO_RESULT = "ans_no_result"

_MAX_CHARACTERS = 10 * limits.MAX_RESULT_DIGITS
_ROUNDED_FROM_PLACES = 3  # NumWord keeps three; a shorter decimal had no more
_RELATIVE_NOISE, _MAX_NOISE = Fraction(1, 10**9), Fraction(1, 10**6)
_DECIMAL = re.compile(r"[-+]?([0-9]*)\.([0-9]+)(?:[eE][-+]?[0-9]+)?")
_FRACTION = re.compile(r"-?([0-9]+) ?/ ?([0-9]+)")
_LABEL = re.compile(r"^[A-Za-z]\w* ?= ?")
_UNIT = re.compile(r"(?<=[0-9)½¼¾])(?: ?°[CF]?|(?: (?!pi\b)[A-Za-z]+(?:/[A-Za-z]+)?(?:\^?[23²³])?\.?)+)$")
# Words after a numeral that change its value, and so are no unit.
_SCALES = SCALES | {"dozen": 12}
_COUNTS = DIGITS | {"a": 1, "an": 1}
_PARTS = PARTS | PLURAL_PARTS
_ADDED_PART = re.compile(rf" and ({'|'.join(_COUNTS)}) ({'|'.join(_PARTS)})\b")
_SPACED_THOUSANDS = re.compile(r"-?[0-9]{1,3}(?: [0-9]{3})+")


@dataclass(frozen=True)
class _StatedValue:
    """One value as written. Anything nearer to it than `rounding` may have been written this way."""

    text: str
    value: Value
    estimate: Fraction
    rounding: Fraction
    percent: bool

    def accepts(self, value: Fraction) -> bool:
        return self._is_near(value) or (self.percent and self._is_near(100 * value))

    def _is_near(self, value: Fraction) -> bool:
        if value == self.estimate:
            return True
        error = abs(value - self.estimate)
        both_whole = value.denominator == self.estimate.denominator == 1
        noise = 0 if both_whole else min(_RELATIVE_NOISE * abs(self.estimate), _MAX_NOISE)
        return error < self.rounding or error < noise


@dataclass(frozen=True)
class _StatedValues:
    entries: tuple[_StatedValue, ...]
    ordered: bool

    def accepts(self, values: Sequence[Fraction]) -> bool:
        if len(values) != len(self.entries):
            return False
        if all(map(_StatedValue.accepts, self.entries, values)):
            return True
        ascending = sorted(self.entries, key=lambda entry: entry.estimate)
        return not self.ordered and all(map(_StatedValue.accepts, ascending, sorted(values)))


@dataclass(frozen=True)
class StatedAnswer:
    """A gold answer. Each format lists all of the solutions; one that lists none is `ans_no_result`."""

    _formats: tuple[tuple[_StatedValues, ...], ...]

    @property
    def no_result(self) -> bool:
        return not self._formats[0]

    @property
    def values(self) -> tuple[tuple[Value, ...], ...]:
        """The solutions in the first format, as written: 2.222 is 1111/500, and 40% is 40."""
        return tuple(tuple(entry.value for entry in solution.entries) for solution in self._formats[0])

    @property
    def ordered(self) -> bool:
        return all(solution.ordered for solution in self._formats[0])

    def accepts(self, solutions: Sequence[Sequence[Value]]) -> bool:
        """Whether these are all of the solutions and no others. An empty sequence claims that there is none."""
        given = [[to_fraction(value) for value in solution] for solution in solutions]
        return any(
            all(any(gold.accepts(values) for gold in golds) for values in given)
            and all(any(gold.accepts(values) for values in given) for gold in golds)
            for golds in self._formats
        )

    def accepts_text(self, output: str) -> bool:
        """Marks an output written in the same syntax, in one format. What cannot be read is wrong."""
        try:
            solutions = _read_format(_tidy(output))
        except MwpError:
            return False
        # Where the answer is the fraction 9/14, 18/28 is another numerator and denominator.
        written = {entry.text for golds in self._formats for gold in golds for entry in gold.entries}
        if any(_is_unreduced(e.text) and e.text not in written for solution in solutions for e in solution.entries):
            return False
        return self.accepts([[entry.estimate for entry in solution.entries] for solution in solutions])


def parse_answer(text: str) -> StatedAnswer:
    """Formats that are not numbers, like the first of `ln2 | 0.693`, are passed over if another can be read."""
    formats, errors = [], []
    for part in _tidy(text).split("|"):
        try:
            formats.append(_read_format(part.strip()))
        except LimitError:
            raise
        except MwpError as error:
            errors.append(error)
    if not formats:
        raise MwpError(f"cannot read the answer {text[:80]!r}: {errors[0].args[0]}")
    return StatedAnswer(tuple(formats))


def format_answer(solutions: Sequence[Sequence[Value]], ordered: bool = True) -> str:
    texts = ["; ".join(map(format_value, solution)) for solution in solutions]
    return " or ".join(text if ordered else f"{{{text}}}" for text in texts) or NO_RESULT


def _tidy(text: str) -> str:
    if len(text) > _MAX_CHARACTERS:
        raise LimitError(f"an answer has {len(text):,} characters; the limit is {_MAX_CHARACTERS:,}")
    return " ".join(text.replace("；", ";").split())


def _read_format(text: str) -> tuple[_StatedValues, ...]:
    return () if text == NO_RESULT else tuple(_read_solution(part.strip()) for part in re.split(r"\bor\b", text))


def _read_solution(text: str) -> _StatedValues:
    ordered = not (text.startswith("{") and text.endswith("}"))
    parts = (text if ordered else text[1:-1]).rstrip("; ").split(";")
    return _StatedValues(tuple(_read_entry(part.strip()) for part in parts), ordered)


def _read_entry(text: str) -> _StatedValue:
    text = _LABEL.sub("", text.replace("$", "").replace("−", "-")).replace(" percent", "%")
    words = match[0].lower().rstrip(".") if (match := _UNIT.search(text.removesuffix("%"))) else ""
    percent = text.endswith("%")
    text = _UNIT.sub("", text.removesuffix("%")).strip()
    if _SPACED_THOUSANDS.fullmatch(text):
        text = text.replace(" ", "")
    value = parse_value(text)
    part, scale = _read_words(words)
    if part or scale != 1:
        value = (to_fraction(value) + (-part if text.startswith("-") else part)) * scale
    return _StatedValue(text, value, to_fraction(value), _rounding(text.replace(",", "")) * scale, percent)


def _read_words(words: str) -> tuple[Fraction, Fraction]:
    """What the words after a numeral add to it, and what they multiply it by, as in "2 and a half million"."""
    added = _ADDED_PART.search(words)
    part = Fraction(_COUNTS[added[1]], _PARTS[added[2]]) if added else Fraction(0)
    rest = _ADDED_PART.sub("", words, count=1).split()
    scale = Fraction(1)
    while rest and rest[0].removesuffix("s") in _SCALES:
        scale *= _SCALES[rest.pop(0).removesuffix("s")]
    if rest and rest[0] != "quarters" and rest[0] in PLURAL_PARTS:  # quarters are coins
        scale /= PLURAL_PARTS[rest[0]]
    if any(word in _SCALES and before != "per" for before, word in pairwise(rest)) and scale != 1:
        raise MwpError("a number is written partly in words")
    return part, scale


def _rounding(text: str) -> Fraction:
    """A unit of the last place if the decimal is long enough to have been rounded or cut, otherwise zero."""
    match = _DECIMAL.fullmatch(text)
    if match is None:
        return Fraction(0)
    whole, places = match.groups()
    if len(places if whole.strip("0") else places.lstrip("0")) < _ROUNDED_FROM_PLACES:
        return Fraction(0)
    return Fraction(10) ** int(Decimal(text).as_tuple().exponent)


def _is_unreduced(text: str) -> bool:
    match = _FRACTION.fullmatch(text)
    return match is not None and math.gcd(int(match[1]), int(match[2])) > 1
