"""The values of the `school` functions, worked out apart from the executor so that each checks the other."""

import math
import statistics
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise


def _next(*terms: Fraction) -> Fraction:
    gaps = [later - earlier for earlier, later in pairwise(terms)]
    if len(set(gaps)) == 1:
        return terms[-1] + gaps[0]
    if all(terms) and len({later / earlier for earlier, later in pairwise(terms)}) == 1:
        return terms[-1] * terms[1] / terms[0]
    return terms[-1] + _next(*gaps)


def _term(*terms_and_place: Fraction) -> Fraction:
    *terms, place = terms_and_place
    while len(terms) < place:
        terms.append(_next(*terms[-3:]))
    return terms[int(place) - 1]


# A list's members come as separate arguments.
SCHOOL_VALUES: dict[str, Callable[..., Fraction | int]] = {
    "floor": math.floor,
    "round": lambda value: math.floor(value + Fraction(1, 2)),
    "abs": abs,
    "gcd": lambda first, second: math.gcd(int(first), int(second)),
    "lcm": lambda first, second: math.lcm(int(first), int(second)),
    "median": lambda *values: statistics.median(values),
    "mode": lambda *values: statistics.mode(values),
    "range": lambda *values: max(values) - min(values),
    "next": _next,
    "term": _term,
    "growth": lambda start, factor, periods: start * factor ** int(periods),
    "elapsed": lambda start, end: (end - start) % (24 * 60),
}
