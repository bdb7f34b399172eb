"""GSM8K (Cobbe et al. 2021). Its worked answers hold calculator steps, <<48/2=24>>, and end with "#### 72"."""

import re
from fractions import Fraction
from typing import Any

from mwp_allennlp.corpus.importers.calculation import Givens, value_of
from mwp_allennlp.corpus.importers.source_file import UnusableLabels, labelled
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import text_of
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.limits import MAX_DIGITS, MAX_EQUATION_CHARACTERS
from mwp_allennlp.maths.expression import Operation
from mwp_allennlp.maths.parser import parse_expression
from mwp_allennlp.maths.printing import format_expression

_STEP = re.compile(r"<<([^<>=]+)=([^<>=]+)>>")
_UNMARKED_STEP = re.compile(r"([\d.(][\d.()+\-*/% ]*)= *(\d+(?:\.\d+)?(?:/[1-9]\d*)?)")
_TIMES = re.compile(r"(?<=[\d)%]) ?[xX×] ?(?=[\d(.])| [xX×] ")
_UNIT_WORDS = re.compile(r"(?<=[\d%)])(?:[ /]*[A-Za-z]{2,})+(?= *[-+*/=)])")
_NUMBER = re.compile(r"\d+(?:\.\d+)?|\.\d+")


def import_gsm8k(record: dict[str, Any]) -> Problem:
    text = text_of(record, "question").strip()
    working, mark, final = str(record.get("answer", "")).rpartition("####")
    answer = final.strip().replace(",", "") if mark else ""
    if _value(answer) is None:
        return labelled(Problem(text))
    try:
        equation = f"x = {_inlined(_steps(working), text, answer)}"
    except MwpError as error:
        raise UnusableLabels(str(error), Problem(text, answer=answer)) from None
    return Problem(text, equations=(equation,), answer=answer)


def _steps(working: str) -> list[tuple[str, str]]:
    """Each calculation and its result. A line with no calculator mark may still say "4 bags x 3 kg = 12 kg"."""
    steps = []
    for line in working.splitlines():
        if marked := _STEP.findall(line):
            steps += marked
        elif len(line) <= MAX_EQUATION_CHARACTERS:
            bare = _UNIT_WORDS.sub("", _TIMES.sub("*", re.sub(r"\$|,(?=\d{3})", "", line).replace("–", "-")))
            steps += [step for step in _UNMARKED_STEP.findall(bare) if _is_true(*step)]
    return steps


def _is_true(step: str, result: str) -> bool:
    try:
        expression = parse_expression(step)
        return isinstance(expression, Operation) and value_of(expression) == value_of(parse_expression(result))
    except MwpError:
        return False


def _inlined(steps: list[tuple[str, str]], text: str, answer: str) -> str:
    """The last step that gives the answer, in the text's numbers: a number that a step made becomes that step."""
    while steps and _value(steps[-1][1]) != _value(answer):
        steps = steps[:-1]
    if not steps:
        raise MwpError("no step gives the answer")
    givens = Givens(text)
    made: dict[Fraction | None, str] = {}

    def written(number: re.Match[str]) -> str:
        value = _value(number[0])
        spelling = None if value is None else givens.spelling(value)
        if value not in made and isinstance(spelling, Operation):  # .2 for the text's 20%, or .5 for its 1/2
            return f"({format_expression(spelling)})"
        return made.get(value, number[0])

    for step, result in steps:
        expression = _NUMBER.sub(written, step.strip().lstrip("+"))
        if len(expression) > MAX_EQUATION_CHARACTERS:
            raise LimitError(f"the steps make an equation past the limit of {MAX_EQUATION_CHARACTERS:,} characters")
        value = _value(result)
        # A step such as <<24=24>> only repeats a number, and must not hide the step that made it.
        if value is not None and value not in givens.values and not _NUMBER.fullmatch(step.strip()):
            made[value] = f"({expression})"
    return expression


def _value(text: str) -> Fraction | None:
    digits = text.strip().replace(",", "")
    return Fraction(digits) if len(digits) <= MAX_DIGITS and _NUMBER.fullmatch(digits.removeprefix("-")) else None
