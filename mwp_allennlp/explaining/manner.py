"""How the numbers of one problem are written: as its givens are, unless it asks for another form."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from mwp_allennlp.explaining import numerals
from mwp_allennlp.explaining.request import Method, Request
from mwp_allennlp.maths.expression import Expression, Number, Relation, walk
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.quantities.writer import ClockFace, decimal_places


@dataclass(frozen=True)
class Manner:
    """`prefers` is None where every given is whole. `grade` is None where it is not known."""

    prefers: Literal["fractions", "decimals"] | None
    uses_mixed_numbers: bool
    face: ClockFace
    is_story: bool
    grade: int | None
    is_rounded: bool
    method: Method | None = None
    wants_a_fraction: bool = False
    avoids_algebra: bool = False

    @classmethod
    def of(
        cls, givens: Sequence[Expression | Relation], requests: Sequence[Request], is_story: bool, grade: int | None
    ) -> "Manner":
        numbers = [part for given in givens for part in walk(given) if isinstance(part, Number)]
        has_mixed = any(numerals.style_of(number) == "mixed" for number in numbers)
        prefers, face = _preference(numbers, requests), _face(numbers, requests)
        is_rounded = bool(requests) and all(request.rounding for request in requests)
        wants_a_fraction = any(request.form == "fraction" and not request.unit for request in requests)
        return cls(prefers, is_story or has_mixed, face, is_story, grade, is_rounded, None, wants_a_fraction)

    @property
    def may_be_young(self) -> bool:
        """Whether nothing shows that the pupil has met fractions or decimals."""
        return self.is_story and self.grade is None and self.prefers is None

    def is_up_to(self, grade: int) -> bool:
        return self.grade is not None and self.grade <= grade

    def number(self, value: Fraction, currency: Unit | None = None) -> Number:
        """A result, written in this manner."""
        if currency or self.prefers == "decimals":
            return numerals.decimal(value, currency)
        if self.prefers is None and self.is_story and abs(value) > 1 and decimal_places(value) in (1, 2):
            return numerals.decimal(value)
        return numerals.lowest_terms(value)


def _preference(numbers: Sequence[Number], requests: Sequence[Request]) -> Literal["fractions", "decimals"] | None:
    forms = {request.form for request in requests}
    if forms & {"fraction", "mixed"}:
        return "fractions"
    if any(numerals.currency_in(request.wanted or request.unit) for request in requests):
        return "decimals"
    if "decimal" in forms or any(numerals.style_of(number) == "decimal" for number in numbers):
        return "decimals"
    if any(map(numerals.is_fraction, numbers)):
        return "fractions"
    is_metric = any(request.unit and (request.wanted or request.unit).system == "metric" for request in requests)
    is_rounded = any(request.rounding or request.is_in_percent for request in requests)
    return "decimals" if is_metric or is_rounded or "percent" in forms else None


def _face(numbers: Sequence[Number], requests: Sequence[Request]) -> ClockFace:
    for request in requests:
        if request.face:
            return request.face
    times = [numerals.numeral_of(number) for number in numbers if numerals.style_of(number) == "clock"]
    if any(time.endswith("m") for time in times):
        return "am/pm"
    hours = [time.partition(":")[0] for time in times]
    return "24-hour" if any(hour.startswith("0") or int(hour) > 12 for hour in hours if hour.isdigit()) else "12-hour"
