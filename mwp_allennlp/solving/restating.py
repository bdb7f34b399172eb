"""Puts a problem's amounts in common units before the network reads it, so that no conversion is left to learn."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from mwp_allennlp.corpus.tokens import Token, TokenizedText, tokenize, unit_tokens
from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.request import Conversion
from mwp_allennlp.language.reading import ProblemWording
from mwp_allennlp.maths.expression import Style, Written
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import Scan, scan
from mwp_allennlp.quantities.units import Unit, convert, unit
from mwp_allennlp.quantities.writer import decimal_places, write_number
from mwp_allennlp.solving.asked_scale import hidden_scale
from mwp_allennlp.solving.asking import Asking, read_asking
from mwp_allennlp.solving.common_units import common_units, in_units
from mwp_allennlp.solving.sentences import question_in

_TIME_WORDS = {"clock": "noon", "year": "1990"}
_WHICH_CALCULATION = re.compile(
    r"which (?:of (?:these|the following) )?(?:expression|equation|number sentence)s?\b"
    r"(?!.*\b(?:not|true|false|estimate|check)\b)",
    re.IGNORECASE,
)
_LENGTH = unit("meter").dimension
_FOR_AN_AREA_OR_VOLUME = re.compile(r"(?:what (?:is|was)|\w+(?: out)?) (?:the|its) (?:total |surface )?(area|volume)\b")
_BEFORE_THE_CAST = re.compile(r"(?:^|[.?] |\b(?:the|these|those|all|other|of|into|between) )$", re.IGNORECASE)
_PER_TIME = re.compile(r"(?:\b(?:per|each|every|an?)\s+|/)(?:\w+ )?(?:min|h(?:ou)?r|year)|mph|hourly|yearly|annual")


@dataclass(frozen=True)
class Restated:
    """
    `tokenized` is what the network reads, and `originals` are its quantities as the text gives them. `conversions`
    lead from one to the other, by index. `unit` is the asked unit, in the common units.
    """

    tokenized: TokenizedText
    scan: Scan
    asking: Asking
    originals: tuple[Quantity, ...]
    conversions: dict[int, list[Conversion]] = field(default_factory=dict)
    unit: Unit | None = None

    @cached_property
    def needed(self) -> list[Quantity]:
        """The first quantity of each value that a reading should use. The two of "two numbers" is none."""
        tokenized = self.tokenized
        wording = ProblemWording(tokenized.text, tokenized.quantities)
        # Nor is "below zero", "in one day", or the 1 of a scale; format 1 was fitted without these.
        idle = [*wording.counts, 0, 1] if tokenized.has_units else wording.counts
        needed = [
            [tokenized.quantities[i] for i in same] for value, same in wording.givens.items() if value not in idle
        ]
        return [same[0] for same in needed if not (tokenized.has_units and all(map(self._only_introduces, same)))]

    def _only_introduces(self, quantity: Quantity) -> bool:
        """As in "Two trains leave" and "the three angles". Right readings leave out most of these."""
        is_a_small_count = quantity.text.lower() in ("two", "three", "four") and not quantity.unit
        return is_a_small_count and bool(_BEFORE_THE_CAST.search(self.tokenized.text[: quantity.start]))


def as_it_stands(tokenized: TokenizedText, wanted: Unit | None = None) -> Restated:
    """With nothing converted. Bare numbers get their units, for writing the answer; the network does not see them."""
    text, scale = hidden_scale(tokenized.text)
    if not tokenized.has_units or any(text[q.start : q.end].isspace() for q in tokenized.quantities):
        text, scale = tokenized.text, None  # the network sees the word, and may calculate with it
    read = scan(text)
    asking = replace(read_asking(text, read), scale=scale)
    if wanted:
        asking = replace(asking, unit=wanted, things=None)
    if asking.unit and asking.unit.dimension == _LENGTH and (measure := _FOR_AN_AREA_OR_VOLUME.match(asking.words)):
        asking = replace(asking, unit=asking.unit ** (2 if measure[1] == "area" else 3))  # "its area in yards"
    amounts = {(q.start, q.end, q.value): q for q in read.quantities}
    originals = tuple(amounts.get((q.start, q.end, q.value), q) for q in tokenized.quantities)
    conversions = {index: [_of_compound(q)] for index, q in enumerate(originals) if q.compound and q.written}
    return Restated(tokenized, read, asking, originals, conversions, asking.unit)


def restate(text: str, with_units: bool, wanted: Unit | None = None) -> Restated:
    """`wanted` is a unit that an instruction asks for. Raises MwpError."""
    tokenized = tokenize(text, with_units)
    if not tokenized.tokens:
        raise MwpError("the text is empty")
    hidden, scale = hidden_scale(text)
    amounts = (unscaled := tokenize(hidden, with_units)).quantities if with_units and scale else ()
    if len(amounts) > 1 or any(amount.unit for amount in amounts):  # "3 crore in lakhs" is nothing without the word
        tokenized = replace(unscaled, text=text)
    plain = _without_idle_times(as_it_stands(tokenized, wanted))
    if not with_units or not (targets := common_units(text, plain.scan, plain.asking)):
        return plain
    conversions = defaultdict(list, plain.conversions)
    quantities = list(plain.originals)
    for index, quantity in enumerate(quantities):
        written = quantity.written
        if written and written.unit and (target := in_units(written.unit, targets)) != written.unit:
            is_change = target.is_temperature and _is_change(text, quantity)
            is_fraction = written.style in ("fraction", "mixed")
            conversions[index].append(Conversion(((quantity.value, written.unit),), target, is_change, is_fraction))
            quantities[index] = _converted(quantity, written, target, is_change)
    asked = plain.asking.unit and in_units(plain.asking.unit, targets)
    return replace(plain, tokenized=_reworded(plain, quantities, asked), conversions=dict(conversions), unit=asked)


def with_options(restated: Restated, options: Mapping[str, str]) -> Restated:
    """
    "Which expression shows the total?" asks for the option with that value, if all calculate with the story's numbers.
    One with other numbers may have the value by chance, or be right without it, as 3 × 4 = 12 is for 12 ÷ 3.
    """
    text = restated.tokenized.text
    are_in_figures = options and all(re.fullmatch(r"[^a-wyz?_□]+", option, re.I) for option in options.values())
    if not are_in_figures or not _WHICH_CALCULATION.match(text[slice(*question_in(text))]):
        return restated
    used = {abs(number.value) for option in options.values() for number in read_numbers(option.partition("=")[0])}
    is_by_value = re.search(r"\b(?:equal|equivalent|same value)\b", restated.asking.words)
    if not is_by_value and not used <= {abs(quantity.value) for quantity in restated.originals}:
        return restated
    return replace(restated, asking=replace(restated.asking, replies=("values",)))


def may_use_times(restated: Restated) -> bool:
    """Whether a year or a clock time can bear on the answer."""
    return restated.asking.is_about_time or bool(_PER_TIME.search(restated.tokenized.text.lower()))


def _without_idle_times(plain: Restated) -> Restated:
    """A year or a clock time that only says when becomes a word, which no form can use."""
    old = plain.tokenized
    idle = [i for i, q in enumerate(old.quantities) if q.written and q.written.style in _TIME_WORDS]
    if not idle or may_use_times(plain):
        return plain
    kept = [index for index in range(len(old.quantities)) if index not in idle]
    tokens = list(old.tokens)
    for index, position in zip(idle, (old.positions[index] for index in idle)):
        written = old.quantities[index].written
        tokens[position] = tokens[position]._replace(text=_TIME_WORDS[written.style if written else "year"])
    quantities, positions = tuple(old.quantities[i] for i in kept), tuple(old.positions[i] for i in kept)
    return as_it_stands(TokenizedText(old.text, tuple(tokens), quantities, positions), plain.asking.unit)


def _of_compound(quantity: Quantity) -> Conversion:
    pieces = [(q.value, q.written.unit) for q in _pieces(quantity) if q.written and q.written.unit]
    return Conversion(tuple(pieces) if len(pieces) > 1 else (), quantity.unit)


def _pieces(compound: Quantity) -> Iterator[Quantity]:
    """3 ft and 4 in, of "3 ft 4 in"."""
    for piece in re.findall(r"[\d.,/]+(?: \d+/\d+)? ?\D+", compound.written.numeral if compound.written else ""):
        yield from scan(piece.strip()).quantities


def _is_change(text: str, quantity: Quantity) -> bool:
    return bool(re.search(r"\b(?:by|rose|rises|fell|falls|drop(?:s|ped)?)\s+$", text[: quantity.start], re.IGNORECASE))


def _converted(quantity: Quantity, written: Written, target: Unit, is_change: bool) -> Quantity:
    value = convert(quantity.value, written.unit, target, is_change)
    style: Style = "whole" if value.denominator == 1 else "decimal"
    if value.denominator > 1 and (decimal_places(value) is None or written.style in ("fraction", "mixed")):
        style = "mixed" if value > 1 else "fraction"
    numeral = write_number(
        value, style, 2 if style == "decimal" and target.is_money and (value * 100).denominator == 1 else None
    )
    return replace(quantity, text=numeral, value=value, written=Written(numeral, style, target))


def _reworded(plain: Restated, quantities: list[Quantity], asked: Unit | None) -> TokenizedText:
    """Each converted quantity, and the asked unit, gets its new unit's name in place of the old."""
    old = plain.tokenized
    changed = {old.positions[i]: new for i, new in enumerate(quantities) if new is not plain.originals[i]}
    spans = [quantity.unit_span for quantity in changed.values() if quantity.unit_span]
    gone = [(m.start, m.end) for m in plain.scan.units if any(start <= m.start < end for start, end in spans)]
    compound_ends = {quantity.end for quantity in changed.values() if quantity.compound}
    mention = plain.asking.mention if asked != plain.asking.unit else None
    tokens: list[Token] = []
    positions = []
    for position, token in enumerate(old.tokens):
        if position in old.positions:
            positions.append(len(tokens))
            new = changed.get(position)
            tokens.append(token._replace(text=new.text) if new else token)
            tokens += unit_tokens(new.written.unit, token.end, token.end) if new and new.written else []
        elif mention and asked and mention.start <= token.start < mention.end:
            tokens += unit_tokens(asked, mention.start, mention.end) if token.start == mention.start else []
        elif not any(start <= token.start < end for start, end in gone) and not (
            token.start == token.end and token.end in compound_ends
        ):
            tokens.append(token)
    return TokenizedText(old.text, tuple(tokens), tuple(quantities), tuple(positions))
