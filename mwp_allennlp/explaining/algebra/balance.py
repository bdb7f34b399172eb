"""An equation or inequality that is being solved, and the changes made to both of its sides."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from mwp_allennlp.explaining.algebra.terms import AlgebraicTerm, combined, expression_of, terms_of
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.numerals import is_fraction
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import NoRuleError, Working
from mwp_allennlp.maths.expression import Relation

FLIPPED = {"=": "=", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}


@dataclass(frozen=True)
class _Line:
    """Keeps what the rules ask of a relation many times."""

    relation: Relation

    @cached_property
    def text(self) -> str:
        return write(self.relation)

    @cached_property
    def left(self) -> list[AlgebraicTerm]:
        return terms_of(self.relation.left)

    @cached_property
    def right(self) -> list[AlgebraicTerm]:
        return terms_of(self.relation.right)


class Balance:
    def __init__(self, relation: Relation, working: Working) -> None:
        self._line = _Line(relation)
        self.working = working

    @property
    def relation(self) -> Relation:
        """The line last shown."""
        return self._line.relation

    @relation.setter
    def relation(self, relation: Relation) -> None:
        self._line = _Line(relation)

    @property
    def left(self) -> list[AlgebraicTerm]:
        return list(self._line.left)

    @property
    def right(self) -> list[AlgebraicTerm]:
        return list(self._line.right)

    @property
    def terms(self) -> list[AlgebraicTerm]:
        return self._line.left + self._line.right

    def become(self, change: str, text: str, relation: Relation) -> None:
        """Shows the new line, unless it looks the same."""
        old, new = self._line, _Line(relation)
        if new.text != old.text:
            if not self.working.has_just_shown(old.text):
                text = f"In {old.text}, {text[0].lower()}{text[1:]}"
            self.working.add(WorkedStep(change, text, new.text, (old.relation,), (relation,)))
        self._line = new

    def change(self, change: str, text: str, left: Sequence[AlgebraicTerm], right: Sequence[AlgebraicTerm]) -> None:
        self.become(change, text, Relation(self.relation.operator, expression_of(left), expression_of(right)))

    def take_away(self, term: AlgebraicTerm) -> None:
        size = write(expression_of([replace(term, coefficient=abs(term.coefficient))]))
        if term.coefficient > 0:
            change, text = "subtract from both sides", f"Subtract {size} from both sides."
        else:
            change, text = "add to both sides", f"Add {size} to both sides."
        self.change(change, text, combined([*self.left, -term]), combined([*self.right, -term]))

    def isolate(self) -> None:
        """Leaves the unknown part alone on the left. Each side has one term of it at most, and one constant."""
        on_left, on_right = ([term for term in side if not term.is_constant] for side in (self.left, self.right))
        if on_left and on_right:
            self.take_away(min(on_right[0], on_left[0], key=lambda term: term.coefficient))
        elif self._takes_unknown_from_a_number():
            self.take_away((on_left or on_right)[0])
        is_on_left = not all(term.is_constant for term in self.left)
        side = self.left if is_on_left else self.right
        unknown = next((term for term in side if not term.is_constant), None)
        if unknown is None:
            raise NoRuleError("the unknown cancels")
        for term in side:
            if term.is_constant:
                self.take_away(term)
        if not is_on_left and (unknown.coefficient == 1 or self.relation.operator != "="):
            swapped = Relation(FLIPPED[self.relation.operator], self.relation.right, self.relation.left)
            self.become("swap sides", "Write it the other way round.", swapped)
            is_on_left = True
        if unknown.coefficient != 1:
            self._divide_by_coefficient(unknown, self.right if is_on_left else self.left)

    def _takes_unknown_from_a_number(self) -> bool:
        """True of a story's 50 − 4x = 18, which needs no negative numbers if 4x is added first."""
        manner = self.working.manner
        if not manner.is_story or manner.grade is not None or self.relation.operator != "=" or len(self.terms) != 3:
            return False
        return all((term.coefficient > 0) == term.is_constant for term in self.terms)

    def _divide_by_coefficient(self, unknown: AlgebraicTerm, other_side: list[AlgebraicTerm]) -> None:
        inverse = AlgebraicTerm(1 / unknown.coefficient, is_decimal=unknown.is_decimal)
        if unknown.denominator == 1:
            change, text = "divide both sides", f"Divide both sides by {write(unknown.number)}."
        else:
            change, text = "multiply both sides", f"Multiply both sides by {write(inverse.number)}."
        operator = self.relation.operator
        if unknown.coefficient < 0 and operator != "=":
            operator, text = FLIPPED[operator], f"{text} It is negative, so flip the inequality sign."
        result = other_side[0] * inverse if other_side else AlgebraicTerm(Fraction(0))
        if self.working.manner.prefers == "decimals" or not is_fraction(self.working.manner.number(result.coefficient)):
            result = replace(result, is_decimal=True)
        alone = expression_of([replace(unknown, coefficient=Fraction(1))])
        self.become(change, text, Relation(operator, alone, result.number))
