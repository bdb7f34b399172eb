"""A number of a text, with where it stands and how it is written."""

from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.maths.expression import Written


@dataclass(frozen=True)
class Quantity:
    """`text` is the slice [start:end] of the text read. "4.25 %" has the text "4.25" and the value 17/4."""

    text: str
    value: Fraction
    start: int
    end: int
    percent: bool = False
    written: Written | None = None  # None where only the bare number was read
