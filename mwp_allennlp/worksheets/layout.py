"""What a printed sheet or key shows, and in which order. PDF, HTML and Word only draw it. Lengths are in points."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from mwp_allennlp.quantities.nouns import singular
from mwp_allennlp.worksheets.sheet import (
    PLAIN_LABEL,
    Blank,
    Exercise,
    Option,
    Paper,
    PrintedStep,
    Question,
    Worksheet,
)
from mwp_allennlp.worksheets.values import is_number

PAGE_SIZES: dict[Paper, tuple[float, float]] = {"letter": (612, 792), "a4": (595.28, 841.89)}
MARGIN = 50
INDENT = 26
STEP_WORDS_SHARE = 0.55  # of a step's width; its maths has the rest
# Dark enough to photocopy.
INK, ACCENT, MUTED, RULE, TINT = "1A1A1A", "1F4E79", "555F6B", "C5CDD6", "EDF3F9"
GLANCE_HEADING, WORKING_HEADING = "Answers at a glance", "Worked solutions"

# Sums can stand side by side, while each line of algebra goes under the last.
_LEAST_ROOM, _ROOM_PER_SUM, _ROOM_PER_LINE_OF_ALGEBRA, _MOST_ROOM = 18, 9, 24, 220
_UNKNOWN = re.compile(r"(?<![a-z])[a-z](?![a-z])")
_STEPS_IF_UNKNOWN = 2
_SHORT_RULE, _LONG_RULE = 72, 115
_SHORT_ANSWER = 24  # in characters


class AnswerLine(NamedTuple):
    """A rule to write on, `length` long, between two texts: "cost: $" and "per pound"."""

    before: str
    length: int
    after: str


@dataclass(frozen=True)
class EntryPart:
    """A problem's story or one of its parts. `room` to work comes between the options and the answer lines."""

    letter: str
    text: str
    options: tuple[Option, ...] = ()
    room: int = 0
    lines: tuple[AnswerLine, ...] = ()


@dataclass(frozen=True)
class Entry:
    """A numbered problem. Only a key's entries have the fields after `passages`."""

    number: int
    passages: tuple[EntryPart, ...]
    steps: tuple[PrintedStep, ...] = ()
    answer: str = ""
    standards: str = ""


@dataclass(frozen=True)
class Section:
    """One version. It starts a page."""

    tag: str  # "Version A", or empty
    entries: tuple[Entry, ...]

    @property
    def glance_columns(self) -> int:
        return 3 if all(len(entry.answer) <= _SHORT_ANSWER for entry in self.entries) else 2

    @property
    def glance_rows(self) -> list[list[Entry]]:
        """The numbers run down each column, as they do down a pupil's sheet."""
        count = ceil(len(self.entries) / self.glance_columns)
        return [list(self.entries[row::count]) for row in range(count)]


@dataclass(frozen=True)
class Layout:
    title: str
    paper: Paper
    is_key: bool
    sections: tuple[Section, ...]


def lay_out_sheet(sheet: Worksheet) -> Layout:
    """The pupil's copy, which holds no answer, step or equation."""
    sections = (
        _section(version, (Entry(number, _passages(exercise)) for number, exercise in enumerate(exercises, 1)))
        for version, exercises in sheet.versions.items()
    )
    return Layout(sheet.title, sheet.paper, False, tuple(sections))


def lay_out_key(sheet: Worksheet) -> Layout:
    sections = (
        _section(version, (_key_entry(number, exercise) for number, exercise in enumerate(exercises, 1)))
        for version, exercises in sheet.versions.items()
    )
    return Layout(sheet.key_title, sheet.paper, True, tuple(sections))


def answer_summary(blanks: Sequence[Blank]) -> str:
    """As "$8.40", "(a) 12; (b) 7" or "length: 9 m; width: 4 m"."""
    if len(blanks) == 1:
        return blanks[0].answer.text
    return "; ".join(map(_labelled_answer, blanks))


def _labelled_answer(blank: Blank) -> str:
    if blank.label == blank.signs[1]:  # "18 cats" needs no "cats:"
        return blank.answer.text
    is_letter = blank.label.startswith("(") and " " not in blank.label
    text, unit = blank.answer.text, blank.answer.unit
    if unit and unit.is_counted and f" {unit.plural} " in f" {blank.label} ":  # "full bags: 57" needs no "bags"
        text = text.removesuffix(f" {unit.plural}").removesuffix(f" {singular(unit.plural)}")
    return f"{blank.label}{'' if is_letter else ':'} {text}"


def _section(version: str, entries: Iterable[Entry]) -> Section:
    return Section(f"Version {version}" if version else "", tuple(entries))


def _passages(exercise: Exercise) -> tuple[EntryPart, ...]:
    asking = sum(bool(question.blanks) for question in exercise.questions)
    room = _room(exercise.steps, asking)
    return tuple(
        EntryPart(
            question.letter,
            _text(question, exercise),
            question.options,
            room if question.blanks else 0,
            tuple(_answer_line(blank, len(question.blanks) == 1) for blank in question.blanks),
        )
        for question in exercise.questions
    )


def _room(steps: Sequence[PrintedStep], questions: int) -> int:
    """For each of the questions that share the steps."""
    needed = sum(_ROOM_PER_LINE_OF_ALGEBRA if _UNKNOWN.search(step.math) else _ROOM_PER_SUM for step in steps)
    return min(_LEAST_ROOM + (needed or _STEPS_IF_UNKNOWN * _ROOM_PER_SUM) // questions, _MOST_ROOM)


def _text(question: Question, exercise: Exercise) -> str:
    return question.text if question.letter else f"{question.text} {exercise.instruction}".strip()


def _answer_line(blank: Blank, is_alone: bool) -> AnswerLine:
    """The label and the unit do not repeat each other."""
    label, (sign, unit) = blank.label, blank.signs
    if is_alone and (sign or unit):
        label = PLAIN_LABEL
    elif f" {unit} " in f" {label} ":
        unit = ""
    is_short = blank.is_choice or is_number(blank.answer.value)
    return AnswerLine(f"{label}: {sign}", _SHORT_RULE if is_short else _LONG_RULE, unit)


def _key_entry(number: int, exercise: Exercise) -> Entry:
    passages = tuple(EntryPart(q.letter, _text(q, exercise), q.options) for q in exercise.questions)
    return Entry(number, passages, exercise.steps, answer_summary(exercise.blanks), ", ".join(exercise.standards))
