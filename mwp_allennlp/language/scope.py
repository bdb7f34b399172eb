"""What a form's functions read and write while it is executed."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.maths.expression import Expression, Number, Relation, Unknown, apply, number

UNKNOWN_NAMES = "xyzuvwpqrstk"

# What the asked values are made into; see `functions.replies`.
ReplyKind = Literal["values", "inequality", "ratio", "whether", "most", "least"]


class ExecutionError(MwpError):
    """A well-typed form that means nothing, such as the fifth of three numbers."""


@dataclass
class Group:
    """The shape of a problem's unknowns."""

    size: int = 0
    declared: bool = False  # the size is stated, and may not grow
    step: int | None = None  # between the members of a consecutive run
    named: bool = False  # some member is called by its letter
    compared: bool = False  # some member is called the largest or the smallest

    @property
    def descending(self) -> bool:
        """Members known only as the larger and the smaller can be put in order, which saves solving by cases."""
        return self.compared and not self.named and self.step is None


@dataclass
class Scope:
    """
    A statement may use the unknowns before a later one shows how many there are. So `needed` collects the group's
    shape, and if the run assumed another, the form runs again with that as its `group`.
    """

    group: Group | None = None
    needed: Group = field(default_factory=Group)
    equations: list[Relation] = field(default_factory=list)
    conditions: list[Relation] = field(default_factory=list)
    integers: list[Expression] = field(default_factory=list)
    asked: list[Expression] = field(default_factory=list)
    results: list[Expression] = field(default_factory=list)
    reply: ReplyKind = "values"
    inequality: Relation | None = None
    _assumed: set[tuple[str, Any]] = field(default_factory=set)

    def shape(self, name: str) -> Any:
        """An attribute of the Group, as far as it is known."""
        value = getattr(self.group or self.needed, name)
        self._assumed.add((name, value))
        return value

    @property
    def assumed_rightly(self) -> bool:
        return all(getattr(self.needed, name) == value for name, value in self._assumed)

    def reply_with(self, reply: ReplyKind, *values: Expression) -> None:
        if self.asked or self.reply != "values":
            raise ExecutionError("the form asks two kinds of question")
        self.reply = reply
        self.asked.extend(values)

    def declare(self, size: int, step: int | None = None) -> None:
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
        return _members(index + 1, self.shape("step") if index else None)[index]

    def members(self, at_least: int = 1) -> list[Expression]:
        if not self.needed.declared:
            self._grow(at_least)
        self._grow(size := self.shape("size"))
        return list(_members(size, self.shape("step")))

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


@lru_cache(maxsize=256)
def _members(size: int, step: int | None) -> tuple[Expression, ...]:
    if step is None:
        return tuple(map(Unknown, UNKNOWN_NAMES[:size]))
    first = Unknown(UNKNOWN_NAMES[0])
    return tuple(apply("+", first, number(step * index)) if index else first for index in range(size))


def whole(expression: Expression) -> int:
    """The value of an argument of class `int`."""
    if not isinstance(expression, Number) or expression.value.denominator != 1:
        raise ExecutionError("a whole number is needed")
    return expression.value.numerator
