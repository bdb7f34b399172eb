"""Finds two statements that compare the same two people, and cannot both be true."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.solving.restating import Restated

# By the plain adjective: the words for more of it, and for less.
_SCALES = {
    "many": ("more many much", "fewer less"),
    "old": ("older old", "younger"),
    "tall": ("taller longer tall long", "shorter"),
    "heavy": ("heavier heavy", "lighter"),
    "fast": ("faster fast", "slower"),
}
_DEGREES = {
    word: (scale, sign)
    for scale, sides in _SCALES.items()
    for sign, side in zip((1, -1), sides)
    for word in side.split()
}
_NOT_A_NAME = r"(?!(?:He|She|It|They|There|That|This)\b)"
_SUBJECT = re.compile(rf"(?:^|[.?!,;] | and | but ){_NOT_A_NAME}([A-Z][a-z]+) ([a-z]+) [$£€]?$")
_COMPARES = re.compile(
    rf" (?P<unit>[a-z]+ )??(?P<times>as )?(?P<degree>{'|'.join(_DEGREES)}) (?P<things>(?:[a-z]+ ){{0,2}}?)"
    r"(?(times)as|than) (?P<other>[A-Z][a-z]+)(?: has| does| is| did| had)?(?=[.,;]| and | but )"
)
_ANOTHER_TIME = re.compile(
    r"\b(?:now|then|after\w*|later|before|ago|next|last|if|when|would|will|today|yesterday|\w+day|first|second)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Comparison:
    people: tuple[str, str]  # the one who has more comes first
    respect: tuple[str, str]  # the verb and the scale
    things: str
    gap: tuple[Fraction, str] | None  # with its unit; None for "times as many", or with no amount
    start: int
    end: int


def conflicting_comparisons(restated: Restated) -> Iterator[str]:
    """Each is a cause of `unsure`."""
    text = restated.tokenized.text
    found = [*filter(None, (_comparison(text, quantity) for quantity in restated.scan.quantities))]
    found += _with_no_amount(text) if found else ()
    for first, second in combinations(sorted(found, key=lambda one: one.start), 2):
        if set(first.people) != set(second.people) or first.respect != second.respect:
            continue
        if len({first.things, second.things} - {""}) > 1 or _may_have_changed(first, second, restated):
            continue
        gaps_differ = first.gap and second.gap and first.gap[1] == second.gap[1] and first.gap != second.gap
        if first.people != second.people or gaps_differ:
            yield f"the text compares {' and '.join(sorted(first.people))} in two ways that cannot both be true"


def _comparison(text: str, quantity: Quantity) -> _Comparison | None:
    compares = _COMPARES.match(text, quantity.end)
    subject = compares and _SUBJECT.search(text[: quantity.start])
    if not compares or not subject or quantity.value <= 0:
        return None
    scale, sign = _DEGREES[compares["degree"]]
    is_a_multiple = bool(compares["times"]) or compares["unit"] == "times "
    if is_a_multiple and quantity.value <= 1:
        if quantity.value == 1 or not compares["times"]:
            return None
        sign = -sign
    people = (subject[1], compares["other"]) if sign > 0 else (compares["other"], subject[1])
    gap = None if is_a_multiple else (quantity.value, compares["unit"] or "")
    is_noun_first = scale == "many" and not is_a_multiple  # "3 figs more than"
    things = compares["things"] or (is_noun_first and compares["unit"]) or ""
    return _Comparison(people, (subject[2], scale), things, gap, subject.start(), compares.end())


def _with_no_amount(text: str) -> Iterator[_Comparison]:
    """As "Al is older than Bo"."""
    for compares in _COMPARES.finditer(text):
        start = compares.start("degree")
        if not compares["times"] and (subject := _SUBJECT.search(text[:start])):
            scale, sign = _DEGREES[compares["degree"]]
            people = (subject[1], compares["other"]) if sign > 0 else (compares["other"], subject[1])
            yield _Comparison(people, (subject[2], scale), compares["things"], None, subject.start(), compares.end())


def _may_have_changed(first: _Comparison, second: _Comparison, restated: Restated) -> bool:
    """True unless the second follows at once, and the story names no times or conditions up to there."""
    text = restated.tokenized.text
    return bool(_ANOTHER_TIME.search(text[: second.end]) or re.search(r"\w", text[first.end : second.start]))
