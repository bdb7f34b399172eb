"""What a worksheet holds, whichever format it is written in."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from mwp_allennlp.maths.system import Value

Paper = Literal["letter", "a4"]


@dataclass(frozen=True)
class Blank:
    """A place for one value. Exactly one value is right in it."""

    label: str
    value: Value


@dataclass(frozen=True)
class Exercise:
    text: str
    equations: tuple[str, ...]
    blanks: tuple[Blank, ...]
    # How to share the values among the blanks, where the labels alone do not say.
    instruction: str = ""

    @property
    def prompt(self) -> str:
        return f"{self.text} {self.instruction}".rstrip()


@dataclass(frozen=True)
class Worksheet:
    title: str
    exercises: tuple[Exercise, ...]
    # How far a typed answer may be from the right one. None suits it to each exercise.
    tolerance: Fraction | None = None
    paper: Paper = "letter"

    @property
    def key_title(self) -> str:
        return f"{self.title}: answer key"

    def question_name(self, number: int) -> str:
        """Padded, because a question bank sorts names as text."""
        return f"{self.title} {number:0{len(str(len(self.exercises)))}}"
