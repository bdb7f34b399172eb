"""A Real is a Fraction or an Irrational. A rational result is always a Fraction."""

from abc import abstractmethod
from fractions import Fraction
from typing import Any, Union

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError

Real = Union[Fraction, "Irrational"]

TOO_LARGE: int = 10**limits.MAX_RESULT_DIGITS


def too_many_digits() -> LimitError:
    return LimitError(f"a number in the calculation is too long; the limit is {limits.MAX_RESULT_DIGITS:,} digits")


def bounded(value: Any) -> Any:
    """`value`, unless it has too many digits. Irrationals check their own size."""
    if type(value) is Fraction and (abs(value.numerator) >= TOO_LARGE or value.denominator >= TOO_LARGE):
        raise too_many_digits()
    return value


class Irrational:  # no ABC, for which `isinstance` is slow
    @property
    @abstractmethod
    def cost(self) -> int:
        """Roughly how many operations on small fractions take as long as one on this number."""

    @property
    def is_in_radicals(self) -> bool:
        """Whether it is written with roots and pi alone. Only such numbers can be mixed with other irrationals."""
        return True

    @abstractmethod
    def approximation(self, precision: int) -> Fraction:
        """Right to one part in `precision`, and so of the right sign."""

    @abstractmethod
    def to_sympy(self) -> Any: ...

    @abstractmethod
    def inverse(self) -> Real: ...

    @abstractmethod
    def __add__(self, other: Real | int) -> Real: ...

    @abstractmethod
    def __mul__(self, other: Real | int) -> Real: ...

    def __radd__(self, other: Real | int) -> Real:
        return self + other

    def __rmul__(self, other: Real | int) -> Real:
        return self * other

    def __neg__(self) -> Real:
        return self * -1

    def __sub__(self, other: Real | int) -> Real:
        return self + -other

    def __rsub__(self, other: Real | int) -> Real:
        return -self + other

    def __truediv__(self, other: Real | int) -> Real:
        return self * (Fraction(1) / other)

    def __rtruediv__(self, other: Real | int) -> Real:
        return self.inverse() * other

    def __floor__(self) -> int:
        nearest = round(self.approximation(4 * (abs(int(self.approximation(10))) + 1)))
        return nearest if sign(self - nearest) > 0 else nearest - 1


def estimate(value: Real, precision: int = 10**40) -> Fraction:
    """`value` if it is rational, else a Fraction right to one part in `precision`. A key for sorting."""
    return value if isinstance(value, Fraction) else value.approximation(precision)


def to_value(real: Real) -> Any:
    """The form in which a number leaves `maths`; see `system.Value`."""
    return real.to_sympy() if isinstance(real, Irrational) else real


def sign(value: Real) -> int:
    numerator = estimate(value, 2).numerator
    return (numerator > 0) - (numerator < 0)
