"""Reads a range of values, written as an inequality, in words, or as an interval."""

import re

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.algebra.balance import FLIPPED
from mwp_allennlp.explaining.answer import Bound, Interval
from mwp_allennlp.explaining.marking.amounts import read_amount
from mwp_allennlp.maths.evaluation import evaluate
from mwp_allennlp.maths.expression import Unknown, unknowns_in
from mwp_allennlp.maths.parser import parse_equations

# In the order of trying, since "no more than" holds "more than".
_PHRASES = {
    ">=": re.compile(r"at least|no (?:less|fewer) than|or (?:more|greater|over|above)|greater than or equal"),
    "<=": re.compile(r"at most|no (?:more|greater) than|or (?:less|fewer|under|below)|less than or equal|up to"),
    ">": re.compile(r"(?:more|greater) than|\b(?:over|above)\b"),
    "<": re.compile(r"(?:less|fewer) than|\b(?:under|below)\b"),
}
_BRACKETS = re.compile(r"([\[(])(.+?),\s*(?!\d{3}\b[,\])]*,)(.+)([\])])")
_INFINITY = re.compile(r"[-−+]?\s*(?:∞|inf(?:inity)?)")


def read_range(text: str, letter: str) -> Interval | None:
    """None if the text is a number or an inequality that is not solved. Any letter is taken for `letter`."""
    text = text.lower().strip().rstrip(".")
    if brackets := _BRACKETS.fullmatch(text):
        return Interval(letter, _end(brackets[2], brackets[1] == "["), _end(brackets[3], brackets[4] == "]"))
    if re.search(r"[<>≤≥⩽⩾]", text):
        return _from_inequalities(text.replace(" and ", ", ").replace("=>", ">=").replace("=<", "<="), letter)
    for operator, phrase in _PHRASES.items():
        if phrase.search(text):
            bound = _end(phrase.sub(" ", text), operator.endswith("="))
            return Interval(letter, bound, None) if operator[0] == ">" else Interval(letter, None, bound)
    read_amount(text)  # raises if it is not even a number
    return None


def _end(text: str, is_included: bool) -> Bound | None:
    if _INFINITY.fullmatch(text.strip()):
        return None
    amount = read_amount(text)
    if amount is None:
        raise MwpError(f"cannot read {text.strip()[:80]!r} as the end of a range")
    return Bound(amount.value, is_included)


def _from_inequalities(text: str, letter: str) -> Interval | None:
    text = re.sub(r"(?<=\d)(?: [a-z]{2,})+$", "", text)  # a unit
    bounds: dict[str, Bound] = {}
    for relation in parse_equations(text):
        operator, alone, other = relation.operator, relation.left, relation.right
        if isinstance(other, Unknown):
            operator, alone, other = FLIPPED[operator], other, alone
        if not isinstance(alone, Unknown) or unknowns_in(other) or operator[0] not in "<>" or operator[0] in bounds:
            return None
        bounds[operator[0]] = Bound(evaluate(other), operator.endswith("="))
    return Interval(letter, bounds.get(">"), bounds.get("<"))
