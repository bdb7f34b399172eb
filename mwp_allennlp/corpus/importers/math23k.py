"""Math23K (Wang et al. 2017), machine-translated into English: a list of texts and a list of their equations."""

import re
import unicodedata
from pathlib import Path
from typing import Any

from mwp_allennlp.corpus.importers.calculation import Givens, calculated, check_sense, value_of
from mwp_allennlp.corpus.importers.source_file import Rows, existing, json_rows, listed
from mwp_allennlp.corpus.importers.spacing import last_sentence, untokenized
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.records import text_of
from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import apply, number
from mwp_allennlp.maths.parser import parse_expression

_CHINESE = re.compile("[\u3000-\u9fff]")
# Chinese has a verb for "divides" and one for "is divided by", and the translation does not tell them apart.
_BARE_DIVISION = re.compile(r"\bdivid\w+ (?!into)(?!.*\bremainder\b).*(?:\bquotient\b|=)", re.IGNORECASE)
_NAMES_ITS_UNIT = re.compile(r"\b(?:how many|fractions?|part|yuan|number|probability)\b", re.IGNORECASE)
_MIXED_NUMBER = re.compile(r"(\d{1,9}) \( (\d{1,9}) / (\d{1,9}) \)")
_ASKS_FOR_A_PERCENT = re.compile(
    r"\b(?:what|how many|how much)(?: is the| was the)? (?:percent|%)"
    r"|\bwhat (?:is|was) the [^,.]*\b(?:rate|percentage)\b",
    re.IGNORECASE,
)


def math23k_rows(path: Path) -> Rows:
    for (line, text), (_, equations) in zip(json_rows(path), json_rows(existing(path.with_name("eqs.json")))):
        yield line, {"text": text, "equations": equations}


def import_math23k(record: dict[str, Any]) -> Problem:
    text = unicodedata.normalize("NFKC", text_of(record))
    if "?" not in text:
        raise MwpError("the translation has no question")
    if _CHINESE.search(text):
        raise MwpError("the translation has Chinese left in it")
    text = untokenized(text)
    if _BARE_DIVISION.search(text):
        raise MwpError("the translation may have a division the wrong way round")
    formula = "".join(listed(record, "equations")).removeprefix("x =").removesuffix("* 100 %")
    expression = parse_expression(_MIXED_NUMBER.sub(_improper, formula))
    question, value = last_sentence(text), value_of(expression)
    # The set answers 0.85 where we answer 85. A larger value is a rate of work or of travel.
    if _ASKS_FOR_A_PERCENT.search(question) and value <= 3:
        expression = apply("*", expression, number(100))
    elif value < 1 and not _NAMES_ITS_UNIT.search(question):
        raise MwpError('the translation has "how much" where the answer is a share')
    return check_sense(calculated(Givens(text), expression))


def _improper(mixed: re.Match[str]) -> str:
    whole, numerator, denominator = map(int, mixed.groups())
    return f"({whole * denominator + numerator}/{denominator})"
