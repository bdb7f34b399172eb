"""What a form's functions read and write while it is executed."""

from dataclasses import dataclass, field
from fractions import Fraction

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.maths.expression import Expression, Number, Relation, Unknown, apply

UNKNOWN_NAMES = "xyzuvwpqrstk"


class ExecutionError(MwpError):
    """A well-typed form that means nothing, such as the fifth of three numbers."""


@dataclass
class Group:
    """The shape of a problem's unknowns."""

    size: int = 0
    declared: bool = False  # the size is stated, and may not grow
    step: Fraction | None = None  # between the members of a consecutive run
    named: bool = False  # some member is called by its letter
    compared: bool = False  # some member is called the largest or the smallest

    @property
    def descending(self) -> bool:
        """Members known only as the larger and the smaller can be put in order, which saves solving by cases."""
        return self.compared and not self.named and self.step is None


@dataclass
class Scope:
    """
    A statement may use the unknowns before a later one shows how many there are, so a form runs twice:
    `needed` collects the group's shape, and becomes the second run's `group`.
    """

    group: Group | None = None
    needed: Group = field(default_factory=Group)
    equations: list[Relation] = field(default_factory=list)
    conditions: list[Relation] = field(default_factory=list)
    integers: list[Expression] = field(default_factory=list)
    asked: list[Expression] = field(default_factory=list)

    def declare(self, size: int, step: Fraction | None = None) -> None:
        if self.needed.declared:
            raise ExecutionError("the unknowns are declared twice")
        if size < max(self.needed.size, 1):
            raise ExecutionError(f"{size} unknowns are too few")
        self.needed.step = step
        self._grow(size)
        self.needed.declared = True

    def member(self, index: int) -> Expression:
        """The unknown number `index`, counted from 0."""
        if index < 0:
            raise ExecutionError("unknowns are counted from 1")
        self._grow(index + 1)
        step = (self.group or self.needed).step
        if step is None:
            return Unknown(UNKNOWN_NAMES[index])
        first = Unknown(UNKNOWN_NAMES[0])
        return apply("+", first, Number(step * index)) if index else first

    def members(self, at_least: int = 1) -> list[Expression]:
        if not self.needed.declared:
            self._grow(at_least)
        return [self.member(index) for index in range((self.group or self.needed).size)]

    def _grow(self, size: int) -> None:
        if size <= self.needed.size:
            return
        if self.needed.declared:
            raise ExecutionError(f"there are only {self.needed.size} unknowns")
        if self.needed.step is None and size > limits.MAX_UNKNOWNS:
            raise LimitError(f"the limit is {limits.MAX_UNKNOWNS} unknowns")
        if size > limits.MAX_CONSECUTIVE:
            raise LimitError(f"the limit is {limits.MAX_CONSECUTIVE} consecutive numbers")
        self.needed.size = size


def whole(expression: Expression) -> int:
    """The value of an argument of class `int`."""
    if not isinstance(expression, Number) or expression.value.denominator != 1:
        raise ExecutionError("a whole number is needed")
    return expression.value.numerator
