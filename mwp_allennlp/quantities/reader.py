"""Reads a text's quantities with their units and the way they are written. See docs/numbers.md."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from mwp_allennlp.errors import LimitError
from mwp_allennlp.limits import MAX_QUANTITIES
from mwp_allennlp.maths.expression import Written
from mwp_allennlp.quantities import number_words as words
from mwp_allennlp.quantities.amounts import read_amount
from mwp_allennlp.quantities.clocks import NAMED_TIMES, read_time
from mwp_allennlp.quantities.compounds import join_compounds, share_units
from mwp_allennlp.quantities.dates import mark_years, read_date
from mwp_allennlp.quantities.decimal_commas import with_english_separators
from mwp_allennlp.quantities.labels import read_label
from mwp_allennlp.quantities.latex import PlainText, without_latex
from mwp_allennlp.quantities.notation import read_factorial, read_repeating
from mwp_allennlp.quantities.numbers import PERCENT, sign_start
from mwp_allennlp.quantities.passage import Label, QuantityReading, ScannedPassage, Span
from mwp_allennlp.quantities.powers import ROOT_WORDS, read_power
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.timeline import settle_times
from mwp_allennlp.quantities.timetables import read_timetable_time
from mwp_allennlp.quantities.unit_phrases import FIRST_WORDS, SIGN, UnitMention, attach_unit, mention_at

__all__ = ["Scan", "UnitMention", "read_quantities", "scan"]

_OPENING = words.OPENING.union(words.ORDINALS, NAMED_TIMES, ROOT_WORDS)
_SPACED = re.compile(r"\d\d?(?:\s\d{3})+(?!\s?\d)")
_OTHER_CURRENCY = re.compile(r"\b(?:RM ?|R|P|K[Ss]h\.? ?)\d[\d.]*(?<!\.)")
_SMALL_CHANGE = re.compile(r"\d ?(?:c|cents?|sen|centavos?)\b")
_MARK = re.compile(r"[√∛∜][\d.(]*\d|[√∛∜±‰]|\\[a-z]+|\d[\u0304\u0305\u0307]|(?<![a-z]{3})⁻?[⁰¹²³⁴-⁹]+")


@dataclass(frozen=True)
class Scan:
    """All that was read in a text. Each list is in the text's order."""

    quantities: list[Quantity]
    labels: list[Span]  # numbers that are no amounts
    units: list[UnitMention]  # with or without a number
    doubts: list[str]  # for the user: what was not understood, or has two readings


def read_quantities(text: str) -> list[Quantity]:
    return list(scan(text).quantities)


@lru_cache(maxsize=16)  # a problem is scanned for its tokens, and again for its question
def scan(text: str) -> Scan:
    """Quantities never overlap. Raises LimitError past MAX_DIGITS or MAX_QUANTITIES."""
    plain = without_latex(text)
    english, doubts = with_english_separators(plain.text)
    passage = ScannedPassage(english)
    readings, labels, mentions = _read(passage)
    readings = settle_times(passage, join_compounds(passage, readings))
    if len(readings) > MAX_QUANTITIES:
        raise LimitError(f"the text has more numbers than the limit of {MAX_QUANTITIES}")
    mark_years(passage, readings)
    share_units(passage, readings)
    mentions = sorted(mentions + _lone_signs(passage, mentions), key=lambda mention: mention.start)
    _doubt_marks(passage, readings, mentions)
    _doubt_spaces(passage, readings)
    _doubt_currency(passage)
    return Scan(
        [_quantity(text, plain, passage, reading) for reading in readings],
        [plain.source(label.start, label.end) for label in labels],
        [UnitMention(unit, *plain.source(start, end)) for unit, start, end in mentions],
        list(dict.fromkeys(doubts + passage.doubts)),
    )


def _read(passage: ScannedPassage) -> tuple[list[QuantityReading], list[Label], list[UnitMention]]:
    readings: list[QuantityReading] = []
    labels: list[Label] = []
    mentions: list[UnitMention] = []
    read_up_to = 0
    for index, lexeme in enumerate(passage.lexemes[:-1]):
        if lexeme.start < read_up_to:
            continue
        found = _number_at(passage, index) if lexeme.kind != "word" or lexeme.text in _OPENING else index + 1
        if isinstance(found, Label):
            labels.append(found)
            read_up_to = found.end
        elif isinstance(found, QuantityReading):
            if found.start < read_up_to:
                continue
            readings.append(found)
            if found.style not in ("clock", "year"):
                _take_sign(passage, index, found, read_up_to)
                mentions += attach_unit(passage, found, lexeme.start, read_up_to)
            read_up_to = max(found.end, mentions[-1].end if mentions else 0)
        elif found > index + 1:
            read_up_to = passage.at(found - 1).end
        elif lexeme.text.rstrip("²³") in FIRST_WORDS and (mention := mention_at(passage, lexeme.start)):
            mentions.append(mention)
            read_up_to = mention.end
    return readings, labels, mentions


def _number_at(passage: ScannedPassage, index: int) -> QuantityReading | Label | int:
    if passage.at(index).text in ("a", "an") and passage.joined(index + 1) != "quarter":
        return read_amount(passage, index)  # the commonest word here, which can start little else
    for read in (read_repeating, read_power, read_factorial, read_time, read_timetable_time, read_date, read_label):
        if found := read(passage, index):
            return found
    return read_amount(passage, index)


def _take_sign(passage: ScannedPassage, index: int, reading: QuantityReading, earliest: int) -> None:
    start = sign_start(passage, index, passage.folded) if reading.start == passage.at(index).start else None
    if start is not None and start >= earliest:
        reading.start, reading.value, reading.numeral = start, -reading.value, f"-{reading.numeral}"


def _lone_signs(passage: ScannedPassage, mentions: list[UnitMention]) -> list[UnitMention]:
    """As in "what % is left" and "in °F"."""
    taken = {position for mention in mentions for position in range(mention.start, mention.end)}
    signs = (sign.start() for sign in SIGN.finditer(passage.folded) if sign.start() not in taken)
    found = (mention_at(passage, start) for start in signs)
    lone = (mention for mention in found if mention)
    return [mention for mention in lone if mention.end - 1 not in taken]


def _doubt_marks(passage: ScannedPassage, readings: list[QuantityReading], mentions: list[UnitMention]) -> None:
    """Doubts each mark of notation that became part of no quantity and no unit."""
    if passage.folded.isascii() and "\\" not in passage.folded:
        return
    spans = [(reading.start, reading.end) for reading in readings] + [mention[1:] for mention in mentions]
    taken = {position for start, end in spans for position in range(start, end)}
    for mark in _MARK.finditer(passage.folded):
        if not taken.issuperset(range(*mark.span())):
            passage.doubt(*mark.span(), "could not be read as part of a whole number or a fraction")


def _doubt_spaces(passage: ScannedPassage, readings: list[QuantityReading]) -> None:
    """Doubts "12 500 people", but not "3 250 g packs" or a row of numbers."""
    for left, right in pairwise(readings):
        if left.end + 1 != right.start or not _SPACED.match(passage.folded, left.start):
            continue
        stop = passage.index_at(right.measure_end)
        is_size = passage.at(stop).gap == "-" or (right.unit and passage.joined(stop).endswith("s"))
        if not is_size and not passage.folded[max(0, left.start - 2) : left.start].strip().isdigit():
            passage.doubt(left.start, right.end, "could be one number or two")


def _doubt_currency(passage: ScannedPassage) -> None:
    """Doubts "RM2 and 50 sen", whose numbers would be added as they stand."""
    if passage.says(_SMALL_CHANGE) and (amount := _OTHER_CURRENCY.search(passage.text)):
        passage.doubt(*amount.span(), "is in a currency that cannot be converted to its small coins")


def _quantity(text: str, plain: PlainText, passage: ScannedPassage, reading: QuantityReading) -> Quantity:
    start, end = plain.source(reading.start, reading.end)
    return Quantity(
        text[start:end],
        reading.value,
        start,
        end,
        percent=PERCENT.match(passage.folded, reading.end) is not None,
        written=Written(reading.numeral, reading.style, reading.unit),
        unit_span=plain.source(*reading.unit_span) if reading.unit_span else None,
        compound=reading.compound,
        face=reading.face,
        per=reading.per,
    )
