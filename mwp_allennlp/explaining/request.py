"""What a problem asks of its answer, beyond the value."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, Union

from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.quantities.writer import ClockFace

AnswerForm = Literal["fraction", "mixed", "decimal", "percent", "clock", "year", "remainder"]
Way = Literal["up", "down"]
Method = Literal["equation", "system"]  # that a problem says to write


@dataclass(frozen=True)
class Rounding:
    """
    To the nearest multiple of `step`, unless `way` says to go up or down to one. `words` follow "Round to":
    "the nearest cent", "2 decimal places".
    """

    step: Fraction
    words: str = ""
    way: Way | None = None


@dataclass(frozen=True)
class Request:
    """
    How one asked value is to be given. It comes out in `unit`, and is converted to `wanted` and then rounded.

    A value whose `unit` is percent is a number of percent already (85); the form `percent` makes one of any other
    value (0.85). The form `remainder` is for a value that is a division of whole numbers.
    """

    label: str = ""
    unit: Unit | None = None
    wanted: Unit | None = None
    rounding: Rounding | None = None
    form: AnswerForm | None = None
    face: ClockFace | None = None  # of a clock time; by default, that of the given times
    is_difference: bool = False  # a change of temperature converts otherwise than a reading
    meaning: str = ""  # follows "to find": "the area of the rug"
    rest_in: Unit | None = None  # the inches of "how many feet and inches"

    @property
    def is_in_percent(self) -> bool:
        return self.unit is not None and self.unit.is_percent


@dataclass(frozen=True)
class Conversion:
    """A given that was converted to `unit` before solving. 3 ft 4 in has two `amounts`."""

    amounts: tuple[tuple[Fraction, Unit], ...]
    unit: Unit
    is_difference: bool = False
    is_fraction: bool = False  # as the text writes it


@dataclass(frozen=True)
class AsRatio:
    """Reply with the ratio of the asked values, in lowest terms."""

    as_fraction: bool = False


@dataclass(frozen=True)
class AsYesOrNo:
    """Reply whether the first of two asked values stands to the second as `operator` says, such as `>=`."""

    operator: str


@dataclass(frozen=True)
class AsName:
    """Reply with the name of the greatest or the least asked value. `names` has one for each."""

    names: tuple[str, ...]
    greatest: bool = True


@dataclass(frozen=True)
class AsInequality:
    """Reply with the values of the one unknown that the system's linear inequalities allow."""


Reply = Union[AsRatio, AsYesOrNo, AsName, AsInequality]
