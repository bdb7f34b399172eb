"""A number of a text, with where it stands and how it is written."""

from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.maths.expression import Written
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.quantities.writer import ClockFace


@dataclass(frozen=True)
class Quantity:
    """`text` is the slice [start:end] of the text read. "4.25 %" has the text "4.25" and the value 17/4."""

    text: str
    value: Fraction
    start: int
    end: int
    percent: bool = False
    written: Written | None = None  # None where only the bare number was read
    unit_span: tuple[int, int] | None = None  # where its unit is written; for "$6 a pound" this surrounds the number
    compound: bool = False  # whether `text` holds its units, as "3 ft 4 in" does
    face: ClockFace | None = None  # of a clock time; "12-hour" where the text does not give the half of the day
    per: Unit | None = None  # of counted things, which have no unit: the hour of "30 pages an hour"

    @property
    def unit(self) -> Unit:
        """The empty unit if none is written."""
        return (self.written and self.written.unit) or Unit()
