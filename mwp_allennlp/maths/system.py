"""A system of relations, and what solving one gives."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, Union

from mwp_allennlp.maths.expression import Expression, Relation, walk

# A Fraction whenever it is rational; otherwise a real sympy number, such as 3 + sqrt(2).
Value = Union[Fraction, Any]


@dataclass(frozen=True)
class System:
    """Signs and digit ranges are inequalities among `relations`; `integers` must come out whole."""

    relations: tuple[Relation, ...]
    asked: tuple[Expression, ...]
    integers: tuple[Expression, ...] = ()

    def parts(self) -> list[Expression]:
        """Every expression in the relations and in what is asked, in reading order."""
        return [part for node in (*self.relations, *self.asked) for part in walk(node)]


@dataclass(frozen=True)
class Outcome:
    """
    `solutions` holds the values of `System.asked`, once for each distinct tuple, in ascending order.
    It is empty unless the status is `solved`; `infinite` means that what is asked has endlessly many values.
    """

    status: Literal["solved", "no_solution", "infinite"]
    solutions: tuple[tuple[Value, ...], ...] = ()
