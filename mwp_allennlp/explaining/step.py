"""One step of a worked solution."""

from dataclasses import dataclass

from mwp_allennlp.maths.expression import Expression, Relation


@dataclass(frozen=True)
class WorkedStep:
    """
    A named change. `text` says it to a pupil, and `math` shows it.

    A calculation has one expression `before`, and `after` it the equal ones that it passes through. A line of algebra
    has relations, of which all hold or, if `are_alternatives`, at least one. A step that only tells has neither.
    """

    change: str
    text: str
    math: str
    before: tuple[Expression | Relation, ...] = ()
    after: tuple[Expression | Relation, ...] = ()
    are_alternatives: bool = False

    def to_json(self) -> dict[str, str]:
        return {"text": self.text, "math": self.math}
