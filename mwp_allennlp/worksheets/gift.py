"""Moodle's GIFT format. It has no question with several fields, so each blank is a question."""

import html
import re

from mwp_allennlp.worksheets.fields import Field, NumberField, TextField
from mwp_allennlp.worksheets.numerals import decimal_text
from mwp_allennlp.worksheets.quiz import quiz_items
from mwp_allennlp.worksheets.sheet import Worksheet

_RESERVED = re.compile(r"[\\~=#{}:]")


def render_gift(sheet: Worksheet) -> bytes:
    questions = []
    for version in sheet.versions:
        for item in quiz_items(sheet, version):
            feedback = f"####{_escape(item.feedback)}" if item.feedback else ""
            questions.append(
                f"::{_escape(item.name)}::[html]{_escape(item.text)}{{{_answers(item.field)}{feedback}}}\n"
            )
    return "\n".join(questions).encode("utf-8")


def _answers(field: Field) -> str:
    if isinstance(field, NumberField):
        return f"#{field.value}:{decimal_text(field.tolerance)}"
    if isinstance(field, TextField):
        # To Moodle a bare star stands for any characters.
        return " ".join("=" + _escape(spelling.replace("*", r"\*")) for spelling in field.spellings)
    return " ".join(
        ("=" if place == field.right else "~") + _escape(html.escape(option, quote=False))
        for place, option in enumerate(field.options)
    )


def _escape(text: str) -> str:
    return _RESERVED.sub(r"\\\g<0>", text)
