"""GSM8K (Cobbe et al. 2021). Its worked answers hold calculator steps, <<48/2=24>>, and end with "#### 72"."""

import re
from fractions import Fraction
from typing import Any

from mwp_allennlp.corpus.importers.source_file import UnusableLabels, labelled
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import text_of
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_DIGITS, MAX_EQUATION_CHARACTERS
from mwp_allennlp.quantities.numbers import read_numbers

_STEP = re.compile(r"<<([^<>=]+)=([^<>=]+)>>")
_NUMBER = re.compile(r"\d+(?:\.\d+)?|\.\d+")


def import_gsm8k(record: dict[str, Any]) -> Problem:
    text = text_of(record, "question").strip()
    working, mark, final = str(record.get("answer", "")).rpartition("####")
    answer = final.strip().replace(",", "") if mark else ""
    if _value(answer) is None:
        return labelled(Problem(text))
    try:
        equation = f"x = {_inlined(_STEP.findall(working), text, answer)}"
    except MwpError as error:
        raise UnusableLabels(str(error), Problem(text, answer=answer)) from None
    return Problem(text, equations=(equation,), answer=answer)


def _inlined(steps: list[tuple[str, str]], text: str, answer: str) -> str:
    """The last step, with each number that an earlier step made, and the text does not give, replaced by that step."""
    if not steps or _value(steps[-1][1]) != _value(answer):
        raise MwpError("the last calculator step does not give the answer")
    givens = {quantity.value for quantity in read_numbers(text)}
    made: dict[Fraction | None, str] = {}
    for step, result in steps:
        expression = _NUMBER.sub(lambda number: made.get(_value(number[0]), number[0]), step.strip().lstrip("+"))
        if len(expression) > MAX_EQUATION_CHARACTERS:
            raise LimitError(f"the steps make an equation past the limit of {MAX_EQUATION_CHARACTERS:,} characters")
        value = _value(result)
        # A step such as <<24=24>> only repeats a number, and must not hide the step that made it.
        if value is not None and value not in givens and not _NUMBER.fullmatch(step.strip()):
            made[value] = f"({expression})"
    return expression


def _value(text: str) -> Fraction | None:
    digits = text.strip().replace(",", "")
    return Fraction(digits) if len(digits) <= MAX_DIGITS and _NUMBER.fullmatch(digits.removeprefix("-")) else None
