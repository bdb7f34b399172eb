"""Marks a whole reply, which may list several values."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mwp_allennlp import limits
from mwp_allennlp.errors import LimitError, MwpError
from mwp_allennlp.explaining.answer import Answer, ClockTime, Ratio
from mwp_allennlp.explaining.marking.values import mark_value
from mwp_allennlp.quantities.reader import read_quantities

_ESTIMATE = re.compile(r"(?<=\S)\s*\((?:about|≈)[^()]*\)", re.IGNORECASE)
_PART_LETTER = re.compile(r"(?:^|(?<=\s))\(?[a-h]\)\s*")
_TOUCHING_REMAINDER = re.compile(r"(?<=\d)\s*(r|rem)\.?\s*(?=\d)", re.IGNORECASE)
_BOTH_SIGNS = re.compile(r"([^=±]*)(?:±|\+/?[-−])\s*(.+)")
_AS_RATIO = re.compile(r"[^\w\s]?\d[^:∶,;=]*(?:[:∶]\s*[^\w\s]?\d[^:∶,;=]*)+")
_HEADING = re.compile(r"^[a-z\d ]*\b(?:factor|divisor|multiple|root)s of [\d, and]+?\s*(?::|=|are\b:?)", re.IGNORECASE)
_EQUAL_FACTORS = re.compile(r"\b(\d{1,9})\s*[x×*]\s*\1\b(?!\s*=)")
_WORKING = re.compile(r"\d\s*[-−+x×*/÷]\s*\W?[\d.]+\s*=")
# From the surest to the least sure.
_SEPARATORS = (r"[;\n]", r"[;\n]|,\s", r"[;\n]|,?\s(?:and|or|&)\s|,\s", r"[;\n,]")


def mark(given: str, answers: Sequence[Answer]) -> bool:
    """
    Whether `given` says `answers`, in any equal spelling or unit. Raises MwpError if it cannot be read.

    Values with different labels must come in order, unless their labels or their units show which is which.
    """
    if len(given) > limits.MAX_TEXT_CHARACTERS:
        raise LimitError(f"an answer has {len(given):,} characters; the limit is {limits.MAX_TEXT_CHARACTERS:,}")
    if not any(character.isalnum() or character == "π" for character in given):
        raise MwpError("the answer is empty")
    text = _TOUCHING_REMAINDER.sub(" R ", _ESTIMATE.sub("", given.strip()))
    text = _BOTH_SIGNS.sub(r"\1+\2; \1-\2", _PART_LETTER.sub(";", text)).strip("; ")
    if len(answers) == 1:
        return mark_value(text, answers[0])
    text = _HEADING.sub("", text).strip() or text
    values = {answer.value for answer in answers}
    # Among the factors of 16, the pair 4 × 4 gives one.
    text = _EQUAL_FACTORS.sub(lambda pair: pair[1] if int(pair[1]) ** 2 in values else pair[0], text)
    if text[0] + text[-1] in ("()", "{}") and text.count(text[0]) == 1:
        text = text[1:-1]
    has_own_colon = any(isinstance(value, ClockTime | Ratio) for value in values)
    if not has_own_colon and _AS_RATIO.fullmatch(text) and len(terms := re.split("[:∶]", text)) == len(answers):
        return all(map(mark_value, terms, answers))  # the order is part of a ratio
    has_working = bool(_WORKING.search(text))
    for pieces in _splits(text, answers):
        if len(pieces) == len(answers) and not (has_working and any(" and " in piece for piece in pieces)):
            return _mark_list(pieces, answers)
    if has_working and values <= {found.value for found in read_quantities(text)}:
        raise MwpError("the answer holds the right numbers among others; give just those")
    if not read_quantities(text) and not any(isinstance(answer.value, str) for answer in answers):
        raise MwpError(f"cannot read a number in the answer {given[:80]!r}")
    return False


def _splits(text: str, answers: Sequence[Answer]) -> Iterator[list[str]]:
    for separator in _SEPARATORS:
        yield [piece.strip() for piece in re.split(separator, text) if piece.strip()]
    starts = [min(found.start, (found.unit_span or (found.start,))[0]) for found in read_quantities(text)]
    names = sorted(name.start() for answer in answers if (name := _names(text, answer.label)))
    if len(set(names)) == len(answers) and starts and names[0] < starts[0]:
        starts = names  # in "Ann 12 Bo 18" each name goes with the number after it
    yield [text[start:end] for start, end in pairwise([0, *starts[1:], len(text)])]


def _mark_list(pieces: list[str], answers: Sequence[Answer]) -> bool:
    named = [[answer for answer in answers if _names(piece, answer.label)] for piece in pieces]
    if all(len(found) == 1 for found in named) and len({id(found[0]) for found in named}) == len(answers):
        return all(mark_value(piece, found[0]) for piece, found in zip(pieces, named))
    if all([mark_value(piece, answer) for piece, answer in zip(pieces, answers)]):  # noqa: C419  (each must be read)
        return True
    has_one_label = len({answer.label for answer in answers}) == 1
    has_own_units = len({answer.unit for answer in answers}) == len(answers) and all(map(_has_unit, pieces))
    return (has_one_label or has_own_units) and _mark_in_any_order(pieces, answers)


def _names(piece: str, label: str) -> re.Match[str] | None:
    pattern = rf"\b{re.escape(label)}\b" + (r"\s*[=:]" if len(label) == 1 else "")
    return re.search(pattern, piece, re.IGNORECASE) if label else None


def _has_unit(piece: str) -> bool:
    return any(found.written and found.written.unit for found in read_quantities(piece))


def _mark_in_any_order(pieces: list[str], answers: Sequence[Answer]) -> bool:
    left = list(answers)
    for piece in pieces:
        match = next((answer for answer in left if _accepts(piece, answer)), None)
        if match is None:
            return False
        left.remove(match)
    return True


def _accepts(piece: str, answer: Answer) -> bool:
    try:
        return mark_value(piece, answer)
    except MwpError:  # it was read as another kind of value already
        return False
