"""Linear inequalities, by Fourier-Motzkin elimination. Every Condition here is linear, and `>` or `>=`."""

import math
from collections.abc import Iterable, Sequence

from mwp_allennlp.maths.algebra.branch import Condition
from mwp_allennlp.maths.algebra.budget import spend
from mwp_allennlp.maths.algebra.polynomial import Polynomial
from mwp_allennlp.maths.arithmetic import SIGNS
from mwp_allennlp.maths.reals.real import Real, sign

_SUBJECT = "~subject"


def project(conditions: Sequence[Condition], keep: Iterable[str] = ()) -> list[Condition]:
    """What `conditions` say about the unknowns in `keep` alone."""
    result = list(conditions)
    for name in sorted({name for polynomial, _ in conditions for name in polynomial.unknowns}.difference(keep)):
        spend(len(result))
        lower = [c for c in result if (name,) in c.polynomial.terms and sign(c.polynomial.terms[name,]) > 0]
        upper = [c for c in result if (name,) in c.polynomial.terms and sign(c.polynomial.terms[name,]) < 0]
        result = [c for c in result if (name,) not in c.polynomial.terms]
        for low, low_operator in lower:
            for high, high_operator in upper:
                total = low + high.scaled(-low.terms[name,] / high.terms[name,])
                result.append(Condition(total, ">=" if low_operator == high_operator == ">=" else ">"))
    return result


def is_feasible(conditions: Sequence[Condition]) -> bool:
    return all(sign(polynomial.constant) in SIGNS[operator] for polynomial, operator in project(conditions))


def extent(subject: Polynomial, conditions: Sequence[Condition]) -> tuple[Real | None, Real | None]:
    """The least and greatest values, reached or not, of a linear polynomial; None where it has no bound."""
    name = subject.unknowns[0]
    if subject != Polynomial.of(name):
        name, link = _SUBJECT, subject - Polynomial.of(_SUBJECT)
        conditions = [*conditions, Condition(link, ">="), Condition(-link, ">=")]
    low = high = None
    for polynomial, _ in project(conditions, [name]):
        if factor := polynomial.terms.get((name,)):
            bound = -polynomial.constant / factor
            if sign(factor) > 0:
                low = bound if low is None or sign(bound - low) > 0 else low
            else:
                high = bound if high is None or sign(bound - high) < 0 else high
    return low, high


def whole_range(subject: Polynomial, conditions: Sequence[Condition]) -> tuple[int, int] | None:
    """The first and last whole values in the extent, if it is bounded."""
    low, high = extent(subject, conditions)
    return None if low is None or high is None else (-math.floor(-low), math.floor(high))
