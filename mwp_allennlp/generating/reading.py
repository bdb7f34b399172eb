"""A sample problem as the solver reads it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.generating.calculation import Calculation, opened
from mwp_allennlp.maths.expression import Expression, Number, Unknown, walk
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.units import Unit, convert, convertible
from mwp_allennlp.solving.worked_part import WorkedPart


@dataclass(frozen=True)
class SampleReading:
    """
    The maths of one question. For each input, `givens` has the number as the text states it, and `numbers` as the
    calculation takes it, which may be in another unit.
    """

    calculation: Calculation
    givens: tuple[Quantity, ...]
    numbers: tuple[Number, ...]

    @classmethod
    def of(cls, part: WorkedPart) -> "SampleReading":
        if part.execution is None:  # code alone worked it out, as it does a conversion
            names = tuple(f"#{place}" for place in range(len(part.numbers)))
            numbers = tuple(Number(quantity.value, quantity.written) for quantity in part.numbers)
            return cls(Calculation(names, (), tuple(map(Unknown, names))), tuple(part.numbers), numbers)
        system = part.execution.system
        wholes = [*(relation for relation in system.relations if relation.operator == "="), *system.asked]
        # Each use of a given shares its `written`, which tells it from an equal number elsewhere in the text.
        leaves = {id(n.written): n for whole in wholes for n in walk(whole) if isinstance(n, Number) and n.written}

        def place_of(part: Expression) -> int | None:
            return list(leaves).index(id(part.written)) if isinstance(part, Number) and part.written else None

        numbers = tuple(leaves.values())
        return cls(opened(system, place_of), tuple(_source(number, part.numbers) for number in numbers), numbers)

    def values_with(self, changes: dict[Fraction, Fraction]) -> list[Fraction]:
        """The inputs, were the text's numbers changed so."""
        return [
            _in_unit_of(number, changes[given.value], given) if given.value in changes else number.value
            for given, number in zip(self.givens, self.numbers)
        ]


def unit_of(number: Number | Quantity) -> Unit:
    return (number.written and number.written.unit) or Unit()


def _source(number: Number, quantities: Sequence[Quantity]) -> Quantity:
    """A number that the text gives otherwise than as an amount, as it may give π, stands for itself."""
    found = [quantity for quantity in quantities if _in_unit_of(number, quantity.value, quantity) == number.value]
    found.sort(key=lambda quantity: quantity.written != number.written)
    return found[0] if found else Quantity("", number.value, 0, 0, written=number.written)


def _in_unit_of(number: Number, value: Fraction, given: Quantity) -> Fraction:
    old, new = unit_of(given), unit_of(number)
    return convert(value, old, new) if old and new and convertible(old, new) else value
