"""How a function of the language is declared."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any, ClassVar

from mwp_allennlp.language.classes import Class
from mwp_allennlp.language.form import Signature
from mwp_allennlp.language.reading import Reading, Step, Term


class _Overload:
    def __init__(self, parameters: tuple[Class, ...], returns: Class | None, **options: Any) -> None:
        self._parameters, self._returns, self._options = parameters, returns, options

    def __set_name__(self, owner: type["Function"], attribute: str) -> None:
        setattr(owner, attribute, Signature(owner.name, self._parameters, self._returns, **self._options))


def signature(*parameters: Class, returns: Class | None, **options: Any) -> Callable[[Any], Signature]:
    """
    Turns a static method of a Function into one of its overloads. The method takes the Scope and the arguments'
    expressions (a list of them for a `list`), and returns the same; a statement returns nothing.
    `options` are Signature's: `keyword`, `commutative` and `numbers_first`.
    """

    def declare(execute: Any) -> Any:
        return _Overload(parameters, returns, execute=execute, **options)

    return declare


class Function:
    """One subclass declares a function's overloads, execution, derivation rules and entry in the docs."""

    name: ClassVar[str]
    meaning: ClassVar[str]
    example: ClassVar[tuple[str, str, str]]  # a problem, its form and its answer
    in_paper: ClassVar[bool] = False

    @property
    def signatures(self) -> list[Signature]:
        return [value for value in vars(type(self)).values() if isinstance(value, Signature)]

    def reread(self, reading: Reading) -> Iterable[Reading]:
        """Further readings of the whole problem that this function makes possible."""
        return ()

    def derive(self, term: Term, reading: Reading) -> Iterable[Step]:
        """The ways in which this function can express `term`."""
        return ()

    def other_operand(self, result: Fraction, first: Fraction) -> Fraction | None:
        """The `second` that gives `result` from `first`, to explain a number that the labeller worked out."""
        return None
