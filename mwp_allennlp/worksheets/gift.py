"""Moodle's GIFT format. It has no question with several blanks, so each blank is a numerical question."""

import html
import re

from mwp_allennlp.worksheets.numerals import decimal_text, tolerance_for, tolerance_sentence
from mwp_allennlp.worksheets.sheet import Worksheet

_RESERVED = re.compile(r"[\\~=#{}:]")


def render_gift(sheet: Worksheet) -> bytes:
    questions = []
    for number, exercise in enumerate(sheet.exercises, 1):
        tolerance = tolerance_for(exercise, sheet.tolerance)
        # The feedback shows no values: they would give away the problem's other questions.
        feedback = "####" + _paragraphs(*exercise.equations) if exercise.equations else ""
        for part, blank in enumerate(exercise.blanks, 1):
            name = sheet.question_name(number) + (f".{part}" if len(exercise.blanks) > 1 else "")
            text = _paragraphs(exercise.prompt, tolerance_sentence(tolerance), f"{blank.label}:")
            answer = f"{decimal_text(blank.value, tolerance)}:{decimal_text(tolerance)}"
            questions.append(f"::{_escape(name)}::[html]{text}{{#{answer}{feedback}}}\n")
    return "\n".join(questions).encode("utf-8")


def _paragraphs(*texts: str) -> str:
    return "".join(f"<p>{_escape(html.escape(text, quote=False))}</p>" for text in texts)


def _escape(text: str) -> str:
    return _RESERVED.sub(r"\\\g<0>", text)
