"""Operations that a text names and its reading lacks. Each is a cause of `unsure`."""

import re
from collections.abc import Iterator

from mwp_allennlp.maths.expression import Number, Operation, walk
from mwp_allennlp.maths.system import System

_BEYOND_THE_LANGUAGE = {
    "continuous compounding needs the number e": r"\bcompound\w* continuously|\bcontinuous(?:ly)? compound",
    "the text needs trigonometry": r"\b(?:sin|cos|tan) ?[(\d]|\b(?:co)?sine\b",
    "the text needs a logarithm": r"\bln ?[(\d]|\blog(?:[(_\d]| base\b| [b-z]\b)|\blogarithm",
}
_OF_A_NUMBER = r"(?: \w+){0,3} (?:numbers?|integers?)\b"
# The words, and the operators of which one will do.
_NAMED = {
    r"absolute value": {"abs"},
    r"reciprocals?": {"/", "^"},
    rf"(?:(?:\w+th|third) power|cubes?) of(?={_OF_A_NUMBER})": {"^"},
    r"(?<=the )opposite(?= of (?:the|a|that|another)\b(?! \w+ direction))": {"neg"},
}


def missing_operations(text: str, system: System) -> Iterator[str]:
    text = text.lower()
    yield from (
        f"{cause}, which no reading has" for cause, words in _BEYOND_THE_LANGUAGE.items() if re.search(words, text)
    )
    for words, operators in _NAMED.items():
        if (match := re.search(rf"\b{words}\b", text)) and not operators & _operators(system):
            yield f"the likeliest reading leaves out the {match[0].removesuffix(' of')}"


def _operators(system: System) -> set[str]:
    """A number times itself is a power, and a product with −1 an opposite."""
    parts = [part for node in (*system.relations, *system.asked) for part in walk(node) if isinstance(part, Operation)]
    products = [part.operands for part in parts if part.operator == "*"]
    found = {part.operator for part in parts}
    if any(len(set(factors)) < len(factors) for factors in products):
        found.add("^")
    if any(isinstance(factor, Number) and factor.value < 0 for factors in products for factor in factors):
        found.add("neg")
    return found
