"""The "million" of "how many million miles", which says how to give the answer and is no amount to calculate with."""

import re
from dataclasses import replace
from functools import lru_cache

from mwp_allennlp.explaining.request import Request
from mwp_allennlp.quantities.lexemes import fold
from mwp_allennlp.quantities.number_words import SCALES
from mwp_allennlp.quantities.unit_table import Definition
from mwp_allennlp.quantities.units import Unit, convertible, unit_named
from mwp_allennlp.solving.phrases import plural_phrase
from mwp_allennlp.solving.sentences import question_in

_WORDS = "|".join(word for word in SCALES if not word.endswith("s"))
_NAMED = rf"(?!(?:hundred|thousand)\b)(?:{_WORDS})s?\b"  # "in hundred days" has an amount
_IN_A_SCALE = re.compile(rf"\bin ({_NAMED})")
# "How many hundreds" and "how many lakhs make a crore" count the scale itself.
_COUNTS_IT = rf"(?:{_WORDS}|make)s?\b|(?:is|are) \W?\d|(?:(?:is|are) (?:there )?)?in (?!all|total)"
_ASKED = (
    re.compile(
        r"\bhow many (?:more )?(?!(?:hundreds|thousands) (?!of))"
        rf"(?P<gone>(?P<word>{_WORDS})s?(?: of)?) (?!{_COUNTS_IT})[a-z]"
    ),
    re.compile(rf"(?P<gone>(?:, |\()?\bin (?={_NAMED})(?P<word>{_WORDS})s?\)?)(?:\W*$|,| of (?:the|\d)| if\b| for\b)"),
    re.compile(rf"\bin (?P<gone>(?P<word>{_WORDS})s of) [a-z]"),
    re.compile(rf"^(?!.*\bhow many\b).*\bin (?={_NAMED})(?P<gone>(?P<word>{_WORDS})s?) [a-z]"),
)


@lru_cache(maxsize=16)  # each step of restating a story asks for it
def hidden_scale(text: str) -> tuple[str, str | None]:
    """The text with blanks for the scale that its question asks in, so that nothing moves, and the scale's word."""
    start, end = question_in(text)
    question = fold(text)[start:end]
    match = _asked_in(question)
    if not match or _names_a_size(question[match.end("gone") :]):
        return text, None
    hidden = text[: start + match.start("gone")] + " " * len(match["gone"]) + text[start + match.end("gone") :]
    # After "sales in millions", the story's own figures may be in the scale already.
    return (text, None) if _IN_A_SCALE.search(fold(hidden)) else (hidden, match["word"])


def unclear_scales(text: str) -> set[int]:
    """Where the scale words start that could not be hidden, as when the story has figures in that scale."""
    folded = fold(text)
    starts = {match.start(1) for match in _IN_A_SCALE.finditer(folded)}
    opening, end = question_in(text)
    if starts and (asked := _asked_in(folded[opening:end])):
        starts.add(opening + asked.start("word"))
    return starts


def in_scale(request: Request, word: str) -> Request:
    """A value with no unit stays in plain figures."""
    plain = request.wanted or request.unit
    if not request.unit or not plain or plain.is_percent or request.rounding or request.rest_in:
        return request
    name = f"{word} {plain.plural}"
    scaled = Unit(((Definition(name, plain.dimension, name, name, size=SCALES[word] * plain.size), 1),))
    return replace(request, wanted=scaled) if convertible(request.unit, scaled) else request


def _asked_in(question: str) -> re.Match[str] | None:
    return next(filter(None, (pattern.search(question) for pattern in _ASKED)), None)


def _names_a_size(rest: str) -> bool:
    """True of what follows the scale word in "hundred dollar bills"."""
    first, _, after = rest.strip().partition(" ")
    named = unit_named(first)
    return bool(named and first != named.plural and " " not in (plural_phrase(after) or " "))
