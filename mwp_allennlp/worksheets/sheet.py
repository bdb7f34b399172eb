"""What a worksheet holds, whichever format it is written in."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.explaining.numerals import currency_in

Paper = Literal["letter", "a4"]
DEFAULT_TITLE = "Word problems"
PLAIN_LABEL = "Answer"  # of a blank that needs no name


class PrintedStep(NamedTuple):
    text: str
    math: str


class Option(NamedTuple):
    letter: str
    text: str

    def __str__(self) -> str:
        return f"{self.letter}) {self.text}"


@dataclass(frozen=True)
class Blank:
    """A place for one answer. Exactly one is right in it. The value of a choice is the right option's letter."""

    label: str
    answer: Answer
    is_choice: bool = False

    @property
    def signs(self) -> tuple[str, str]:
        """What is printed before the blank and after it: "$" and "per pound", or "" and "cups"."""
        unit = self.answer.unit
        if not unit:
            return "", ""
        per = (unit.denominator**-1).singular
        if currency := currency_in(unit):
            return currency.symbol, per
        if unit.numerator.symbol in ("%", "°", "°C", "°F"):
            return "", f"{unit.numerator.symbol} {per}".rstrip()
        return "", unit.plural


@dataclass(frozen=True)
class Question:
    """A problem's story, whose `letter` is empty, or one of its lettered parts."""

    letter: str
    text: str
    blanks: tuple[Blank, ...] = ()
    options: tuple[Option, ...] = ()

    @property
    def marker(self) -> str:
        return f"({self.letter})" if self.letter else ""


@dataclass(frozen=True)
class Exercise:
    """`text` is the whole problem on one line, and `questions` are the same, as it is set out."""

    text: str
    questions: tuple[Question, ...]
    equations: tuple[str, ...] = ()
    steps: tuple[PrintedStep, ...] = ()
    # How to share the answers among the blanks, where the labels alone do not say.
    instruction: str = ""
    version: str = ""
    standards: tuple[str, ...] = ()

    @property
    def prompt(self) -> str:
        return f"{self.text} {self.instruction}".rstrip()

    @property
    def blanks(self) -> list[Blank]:
        """All of them, with their parts' letters in their labels."""
        is_by_part = sum(bool(question.blanks) for question in self.questions) > 1
        return [
            replace(blank, label=f"{question.marker} {blank.label}".removesuffix(f" {PLAIN_LABEL}"))
            if is_by_part
            else blank
            for question in self.questions
            for blank in question.blanks
        ]


@dataclass(frozen=True)
class Worksheet:
    title: str
    exercises: tuple[Exercise, ...]
    # How far a typed answer may be from the right one. None suits it to each answer.
    tolerance: Fraction | None = None
    paper: Paper = "letter"

    @property
    def versions(self) -> dict[str, list[Exercise]]:
        """Each version is a sheet of its own, numbered from 1. Exercises with no version are on every one."""
        names = dict.fromkeys(exercise.version for exercise in self.exercises if exercise.version) or [""]
        return {name: [exercise for exercise in self.exercises if exercise.version in ("", name)] for name in names}

    @property
    def key_title(self) -> str:
        return f"{self.title}: answer key"

    def question_name(self, number: int, version: str = "") -> str:
        """Padded, because a question bank sorts names as text."""
        return f"{self.title} {version}{number:0{len(str(len(self.exercises)))}}"
