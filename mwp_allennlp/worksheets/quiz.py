"""A worksheet as the questions of an online quiz, whose texts are HTML."""

from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from mwp_allennlp.worksheets.fields import FLOAT_DIGITS, Field, Response, response_for
from mwp_allennlp.worksheets.layout import answer_summary
from mwp_allennlp.worksheets.sheet import PLAIN_LABEL, Blank, Exercise, Worksheet
from mwp_allennlp.worksheets.typesetting import in_reading_order


@dataclass(frozen=True)
class QuizItem:
    """A question with one field, for programs that allow no more."""

    name: str
    text: str
    field: Field
    feedback: str


def named_exercises(sheet: Worksheet, version: str) -> Iterator[tuple[str, Exercise]]:
    for number, exercise in enumerate(sheet.versions[version], 1):
        yield sheet.question_name(number, version), exercise


def responses(sheet: Worksheet, exercise: Exercise, most_places: int = FLOAT_DIGITS) -> list[tuple[Blank, Response]]:
    questions = [question for question in exercise.questions for _ in question.blanks]
    return [
        (blank, response_for(blank, question, exercise.text, sheet.tolerance, most_places))
        for blank, question in zip(exercise.blanks, questions)
    ]


def quiz_items(sheet: Worksheet, version: str, most_places: int = FLOAT_DIGITS) -> Iterator[QuizItem]:
    for name, exercise in named_exercises(sheet, version):
        asked = responses(sheet, exercise, most_places)
        # The working of a problem with several blanks would give away its other questions.
        feedback = working(exercise) if len(asked) == 1 else ""
        for part, (blank, response) in enumerate(asked, 1):
            sign, unit = blank.signs
            line = f"{blank.label}: {sign}______ {unit}".rstrip()
            is_needed = blank.label != PLAIN_LABEL or sign or unit
            text = problem_text(exercise) + paragraphs(response.direction, line if is_needed else "")
            yield QuizItem(f"{name}.{part}" if len(asked) > 1 else name, text, response.field, feedback)


def problem_text(exercise: Exercise) -> str:
    """Options that a pupil picks from are left to their field."""
    lines = []
    for question in exercise.questions:
        lines.append(f"{question.marker} {question.text}".strip())
        if not any(blank.is_choice for blank in question.blanks):
            lines += map(str, question.options)
    return paragraphs(*lines, exercise.instruction)


def working(exercise: Exercise) -> str:
    steps = (f"{text} {math}".strip() for text, math in exercise.steps)
    return paragraphs(*steps, f"{PLAIN_LABEL}: {answer_summary(exercise.blanks)}")


def paragraphs(*texts: str) -> str:
    return "".join(f"<p>{escape(in_reading_order(text), quote=False)}</p>" for text in texts if text)
