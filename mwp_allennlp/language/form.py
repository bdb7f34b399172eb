"""Intermediate forms, as trees."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property
from typing import Any, Union

from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.classes import Class
from mwp_allennlp.maths.expression import Written


class FormError(MwpError):
    """Actions or notation that do not make a well-typed form."""


@dataclass(frozen=True, eq=False)
class Signature:
    """
    One overload of a function, or an atom such as `x`: one action of the grammar.
    `returns` is None for a statement. `execute` takes the Scope, then the arguments' values.
    """

    name: str
    parameters: tuple[Class, ...]
    returns: Class | None
    execute: Callable[..., Any]
    keyword: str | None = None  # printed before the first argument, as in `cnt: 3`
    commutative: bool = False
    numbers_first: bool = False  # derivation writes a coefficient before its unknown
    atom: bool = False  # printed without brackets

    @cached_property
    def action(self) -> str:
        """The name under which a trained model knows this signature."""
        if self.atom:
            return self.name
        keyword = f"{self.keyword}:" if self.keyword else ""
        return f"{self.name}({keyword}{','.join(parameter.value for parameter in self.parameters)})"

    def __call__(self, *arguments: "Node") -> "Call":
        return Call(self, arguments)

    def __repr__(self) -> str:
        return self.action


@dataclass(frozen=True)
class Call:
    signature: Signature
    arguments: tuple["Node", ...] = ()

    @property
    def returns(self) -> Class | None:
        return self.signature.returns


@dataclass(frozen=True)
class Given:
    """The text's quantity number `index`. Two equal numbers of a text are different givens."""

    index: int
    value: Fraction
    written: Written | None = field(default=None, compare=False, repr=False)

    @property
    def returns(self) -> Class:
        return number_class(self.value)

    def __hash__(self) -> int:
        return self.index  # hashing a Fraction is slow


Node = Union[Call, Given]


@dataclass(frozen=True)
class Form:
    statements: tuple[Call, ...]

    def nodes(self) -> Iterator[Node]:
        """Every node, in Polish order."""
        return descend(*self.statements)

    @cached_property
    def givens(self) -> tuple[Given, ...]:
        """In reading order."""
        return tuple([node for node in self.nodes() if isinstance(node, Given)])

    @cached_property
    def constants(self) -> tuple[Call, ...]:
        """The numbers that it uses and the text does not give."""
        return tuple([node for node in self.nodes() if isinstance(node, Call) and node.signature.name[0].isdigit()])

    def with_values(self, values: Sequence[Fraction]) -> "Form":
        """The same form for a text whose quantities have these values."""
        return self.with_leaves(lambda leaf: Given(leaf.index, values[leaf.index]) if isinstance(leaf, Given) else leaf)

    def with_leaves(self, change: Callable[[Node], Node]) -> "Form":
        """A copy with each leaf changed; `change` sees them in reading order."""

        def rebuild(node: Node) -> Node:
            if isinstance(node, Call) and node.arguments:
                return Call(node.signature, tuple(map(rebuild, node.arguments)))
            return change(node)

        return self.with_arguments(rebuild)

    def with_arguments(self, change: Callable[[Node], Node]) -> "Form":
        """A copy with each argument of each statement changed."""
        return Form(tuple(Call(call.signature, tuple(map(change, call.arguments))) for call in self.statements))


def descend(*nodes: Node) -> Iterator[Node]:
    pending = list(reversed(nodes))
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, Call):
            pending.extend(reversed(node.arguments))


def number_class(value: Fraction) -> Class:
    return Class.INT if value.denominator == 1 else Class.FLOAT


@cache
def fits(returns: Class | None, wanted: Class | None) -> bool:
    """Whether something that returns `returns` may stand where `wanted` is expected; None is a statement."""
    return returns is wanted or (returns is not None and wanted is not None and returns.is_a(wanted))
