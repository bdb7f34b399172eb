"""What derivation rules work on: one way to read a problem's gold equations, and the wording that suggests it."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Literal, Union

from mwp_allennlp.language.form import Call, Signature
from mwp_allennlp.maths.expression import Expression, Relation, Unknown, apply, number
from mwp_allennlp.quantities.quantity import Quantity

# A tuple of expressions stands for a `list`; a Call is already derived.
Term = Union[Expression, tuple[Expression, ...], Call]

_COUNTED = re.compile(r"\W*(?!times|more|less|and|is|to|from)(consec|succes|([a-z]+\W+){0,3}?(numbers|integers|digit))")
_MERE_ONE = re.compile(r"\s+(of|(positive |whole )?(number|integer))\b")


@dataclass(frozen=True)
class ProblemWording:
    text: str
    quantities: tuple[Quantity, ...]

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.text, re.IGNORECASE) is not None

    def after(self, quantity: Quantity) -> str:
        return self.text[quantity.end : quantity.end + 60].lower()

    def before(self, quantity: Quantity) -> str:
        return self.text[max(0, quantity.start - 60) : quantity.start].lower()

    @cached_property
    def givens(self) -> dict[Fraction, list[int]]:
        """The indices of the quantities with each value. The "one" of "one number" is not a given."""
        indices: dict[Fraction, list[int]] = {}
        for index, quantity in enumerate(self.quantities):
            if not (quantity.text.lower() == "one" and _MERE_ONE.match(self.after(quantity))):
                indices.setdefault(quantity.value, []).append(index)
        return indices

    @cached_property
    def mixed_numbers(self) -> dict[Expression, Fraction]:
        """Their values, by the sum that a label may write for each: 11 + 1/4."""
        found: dict[Expression, Fraction] = {}
        for quantity in self.quantities:
            if quantity.written and (parts := re.fullmatch(r"(\d+) (\d+)/(\d+)", quantity.written.numeral)):
                whole, top, bottom = (number(int(part)) for part in parts.groups())
                found[apply("+", whole, apply("/", top, bottom))] = quantity.value
        return found

    @cached_property
    def percents(self) -> list[Fraction]:
        return [quantity.value for quantity in self.quantities if quantity.percent]

    @cached_property
    def counts(self) -> list[Fraction]:
        """The quantities that seem to say how many numbers there are."""
        return [
            quantity.value
            for quantity in self.quantities
            if quantity.value.denominator == 1
            and quantity.text.lower() not in ("twice", "double", "triple")
            and (_COUNTED.match(self.after(quantity)) or self.before(quantity).endswith("the first "))
        ]

    @cached_property
    def about_numbers(self) -> bool:
        return self.has(r"\bnumbers\b(?! of)|\bintegers?\b|\bdigits?\b|\b(a|one|another|other|er) ?number\b(?! of)")


@dataclass(frozen=True)
class Reading:
    """
    `members` are the unknowns, in the group's order if `order` says what that is. `references` gives the members
    that are not called by a letter. `cost` is lower for a likelier reading; one constant in a form costs 1.
    """

    wording: ProblemWording
    equations: tuple[Relation, ...]
    asked: tuple[Expression, ...]
    members: tuple[Unknown, ...]
    order: Literal["run", "descending", "digits"] | None = None
    declarations: tuple["Step", ...] = ()
    references: dict[Unknown, Call] = field(default_factory=dict)
    complete: bool = True  # false while a later function must still add to it
    cost: float = 0.0


@dataclass(frozen=True)
class Step:
    """A term can be written as `signature` applied to `operands`; with no signature, as the one operand itself."""

    signature: Signature | None
    operands: tuple[Term, ...] = ()
    cost: float = 0.0
