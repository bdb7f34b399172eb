"""Bounds the work on one system by counting it. Unlike a timer this works in any thread, and alike on every machine."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError
from mwp_allennlp.maths.reals.real import Real

_steps_left: ContextVar[list[int] | None] = ContextVar("steps_left", default=None)


@contextmanager
def bounded_work() -> Iterator[None]:
    """Inside, `spend` counts towards `MAX_SOLVER_STEPS`."""
    token = _steps_left.set([limits.MAX_SOLVER_STEPS])
    try:
        yield
    finally:
        _steps_left.reset(token)


def spend(steps: int) -> None:
    left = _steps_left.get()
    if left is not None:
        left[0] -= steps
        if left[0] < 0:
            raise LimitError(f"the equations take too long to solve; the limit is {limits.MAX_SOLVER_STEPS:,} steps")


def spend_on(result: Real) -> None:
    """Counts the operation that gave `result`, at roughly its cost beside one on small fractions."""
    spend(1 + result.denominator.bit_length() // 128 if isinstance(result, Fraction) else result.cost)


def spend_on_roots(coefficients: Sequence[Real]) -> None:
    """Counts finding a polynomial's roots; sympy cannot be stopped, so it is paid for by size beforehand."""
    for coefficient in coefficients:
        spend_on(coefficient)
    if len(coefficients) > 3:
        bits = max(
            c.numerator.bit_length() + c.denominator.bit_length() if isinstance(c, Fraction) else 0
            for c in coefficients
        )
        spend(len(coefficients) ** 3 * (4 + min(bits, 1_000) // 16))
