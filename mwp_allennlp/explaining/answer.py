"""One answer: a typed value, with its label, its unit and the way a pupil writes it."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Union

from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.maths.system import Value
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.quantities.writer import ClockFace, write_clock


@dataclass(frozen=True)
class ClockTime:
    minutes: Fraction  # since midnight
    face: ClockFace

    def __str__(self) -> str:
        return write_clock(self.minutes, "24-hour" if self.face == "24-hour" else "12-hour")


@dataclass(frozen=True)
class Ratio:
    terms: tuple[int, ...]

    def __str__(self) -> str:
        return ":".join(map(str, self.terms))


@dataclass(frozen=True)
class Division:
    """A quotient that is written with its remainder. As a value it is the exact quotient."""

    dividend: int
    divisor: int

    def __str__(self) -> str:
        return format_value(Fraction(self.dividend, self.divisor))


@dataclass(frozen=True)
class Bound:
    value: Fraction
    is_included: bool


@dataclass(frozen=True)
class Interval:
    """The values of `letter` between two bounds, of which one may be missing."""

    letter: str
    low: Bound | None
    high: Bound | None

    def __str__(self) -> str:
        if self.low and not self.high:
            return f"{self.letter} >{'=' * self.low.is_included} {self.low.value}"
        above = f"{self.low.value} <{'=' * self.low.is_included} " if self.low else ""
        below = f" <{'=' * self.high.is_included} {self.high.value}" if self.high else ""
        return above + self.letter + below


@dataclass(frozen=True)
class Answer:
    """A `value` that is a string is a name, or `yes` or `no`."""

    label: str
    value: Union[Value, ClockTime, Ratio, Division, Interval, str]
    unit: Unit | None
    text: str

    @property
    def canonical(self) -> str:
        """The value as a record's `solutions` hold it: `17/12`, `4:15`, `3:4`, `x >= 20`, `Ted`."""
        if isinstance(self.value, ClockTime | Ratio | Division | Interval | str):
            return str(self.value)
        return format_value(self.value)

    def to_json(self) -> dict[str, str | None]:
        unit = self.unit.plural if self.unit else None
        return {"label": self.label, "value": self.canonical, "unit": unit, "text": self.text}
