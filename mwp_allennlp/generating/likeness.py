"""Finds the structures that are like a sample: the same calculation, kinds of numbers and ideas, and like sizes."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice
from random import Random
from statistics import mean

from mwp_allennlp.explaining.answer import Answer, ClockTime
from mwp_allennlp.generating.calculation import Pairing, pairings
from mwp_allennlp.generating.candidates import MatchingStructure, candidates
from mwp_allennlp.generating.facts import stated_facts
from mwp_allennlp.generating.reading import SampleReading, unit_of
from mwp_allennlp.generating.vocabulary import has_ideas_of, may_be_of, word_overlap
from mwp_allennlp.maths.expression import Number, Unknown, Written, unknowns_in
from mwp_allennlp.quantities.units import Unit, convertible, unit
from mwp_allennlp.scenarios.amount import Amount
from mwp_allennlp.scenarios.drawing import draw
from mwp_allennlp.scenarios.skill import Skill
from mwp_allennlp.scenarios.story import Casting, castings
from mwp_allennlp.scenarios.theme import Theme
from mwp_allennlp.solving.worked_part import WorkedPart

# A gap is in powers of ten: at 0.5 some number is about three times the sample's, or a third of it.
_LIKE_SIZE = 0.5
_WIDEST_GAP = 0.75
_OTHER_DETAIL = 0.15  # cents for whole dollars, liters for meters, a spare number, algebra for arithmetic
_GRADE = 0.02  # of two equal fits the earlier grade wins: 12 - 5 is subtraction before it is algebra
_DRAWS = 8
_MOST_PAIRINGS = 24
_MEASURES = [unit(name).dimension for name in ("meters", "grams", "liters")]
_REPLIES = {"values": ("",), "inequality": ("", "whole")}


@dataclass(frozen=True)
class Sample:
    """A solved problem with one question. With `asks_all`, it is taken to ask for its other unknowns too."""

    text: str
    part: WorkedPart
    asks_all: bool = False

    @cached_property
    def reading(self) -> SampleReading:
        reading = SampleReading.of(self.part)
        maths = reading.calculation
        unknowns = [Unknown(name) for name in unknowns_in(*maths.relations) if name not in maths.inputs]
        asked = tuple(dict.fromkeys((*maths.asked, *unknowns))) if self.asks_all else maths.asked
        return replace(reading, calculation=replace(maths, asked=asked))

    @cached_property
    def facts(self) -> set[Fraction]:
        return stated_facts(self.text)

    @cached_property
    def givens(self) -> list[Number]:
        return [Number(given.value, given.written) for given in self.reading.givens]

    @cached_property
    def results(self) -> tuple[Fraction, ...]:
        return self.reading.calculation.results(self.reading.values_with({}))

    @property
    def answers(self) -> list[Answer]:
        return self.part.answers[0]

    @property
    def converts(self) -> bool:
        given = list(map(unit_of, self.givens))
        new = [answer.unit for answer in self.answers if answer.unit and answer.unit not in given]
        is_answer_converted = any(convertible(old, measure) for old in given for measure in new)
        return is_answer_converted or given != list(map(unit_of, self.reading.numbers))

    @cached_property
    def has_time(self) -> bool:
        return any("time" in dict(unit_of(given).dimension) for given in self.givens)

    def kind(self, measure: Unit | None, style: str = "") -> object:
        """Lengths, weights and liquids are added alike, and are one kind; but with a time, only a length is a speed."""
        dimension = measure.numerator.dimension if measure and not measure.numerator.is_counted else ()
        if style == "clock":
            return style
        if measure and measure.numerator.is_money:
            return "money"
        return "measure" if dimension in _MEASURES and not self.has_time else dimension


@dataclass(frozen=True)
class Fit:
    sample: Sample
    candidate: MatchingStructure
    ways: Sequence[Pairing]

    def gap(self, amounts: Mapping[str, Amount]) -> float:
        """How far these numbers are from the sample's; infinite if they are of another sort."""
        return min(self._gap([amounts[name] for name in way.inputs], amounts) for way in self.ways)

    def misfit(self, amounts: Mapping[str, Amount]) -> float:
        return max(self.gap(amounts) - _LIKE_SIZE, 0)

    def _gap(self, inputs: Sequence[Amount], amounts: Mapping[str, Amount]) -> float:
        ours, theirs = self.sample.givens, [Number(amount.value, amount.written) for amount in inputs]
        results = [amounts[name].value for name in self.candidate.structure.asked]
        if _sort(ours, self.sample.results) != _sort(theirs, results):
            return math.inf
        ratios = [abs(a.value / b.value) for a, b in zip(ours, theirs) if a.value and b.value and not _is(a, "clock")]
        has_cents = [any(_is(number, "decimal") for number in numbers) for numbers in (ours, theirs)]
        measures = [[_measured(number) for number in numbers] for numbers in (ours, theirs)]
        details = 2 * (has_cents[0] != has_cents[1]) + (measures[0] != measures[1])
        return max((abs(math.log10(ratio)) for ratio in ratios), default=0) + _OTHER_DETAIL * details


def find_fits(sample: Sample, skills: Sequence[Skill], themes: Sequence[Theme]) -> list[Fit]:
    """The best first, each structure at its best level. The `themes` lend their units and sizes."""
    scored = []
    for candidate in candidates(
        [skill for skill in skills if may_be_of(sample.text, skill)], sample.reading.calculation
    ):
        structure = candidate.structure
        if not _asks_alike(sample, candidate) or not has_ideas_of(sample.text, candidate.skill, structure):
            continue
        cast = next(filter(None, (castings(structure, theme) for theme in themes)), [])
        if not cast or not (ways := list(islice(_pairings(sample, candidate, cast[0]), _MOST_PAIRINGS))):
            continue
        fit, random = Fit(sample, candidate, ways), Random(structure.id)
        gaps = sorted(fit.gap(draw(structure, random.choice(cast).frames, random)) for _ in range(_DRAWS))
        if gaps[0] <= _WIDEST_GAP and gaps[1] < math.inf:
            has_spare = len(structure.method.given) > len(ways[0].inputs)
            details = _OTHER_DETAIL * (has_spare != (len(sample.part.numbers) > len(sample.givens)))
            is_other_method = bool(structure.method.relations) != bool(sample.reading.calculation.relations)
            details += 2 * _OTHER_DETAIL * is_other_method
            distance = mean(min(gap, 2 * _WIDEST_GAP) for gap in gaps[: _DRAWS // 2]) + details
            score = word_overlap(sample.text, structure, skills) - distance - _GRADE * candidate.skill.grade
            scored.append((score, fit))
    best: dict[str, Fit] = {}
    for _, fit in sorted(scored, key=lambda pair: -pair[0]):
        best.setdefault(fit.candidate.structure.id, fit)
    return list(best.values())


def _asks_alike(sample: Sample, candidate: MatchingStructure) -> bool:
    structure, execution = candidate.structure, sample.part.execution
    reply = execution.reply if execution else "values"
    is_inequality = any(relation.operator != "=" for relation in structure.method.relations)
    is_same_reply = structure.reply in _REPLIES.get(reply, (reply,)) and is_inequality == (reply == "inequality")
    return is_same_reply and candidate.converts == sample.converts


def _pairings(sample: Sample, candidate: MatchingStructure, casting: Casting) -> Iterator[Pairing]:
    kinds = {name: sample.kind(frame.unit, frame.style) for name, frame in casting.frames.items()}
    ours = [sample.kind(unit_of(given), given.written.style if given.written else "") for given in sample.givens]
    asked = list(candidate.structure.asked)

    def may_pair(place: int, name: str) -> bool:
        value = sample.givens[place].value
        is_fact_kept = value not in sample.facts or candidate.structure.numbers[name].formula == Number(value)
        return ours[place] == kinds[name] and is_fact_kept

    def is_same_kind(answer: Answer, name: str) -> bool:
        style = "clock" if isinstance(answer.value, ClockTime) else ""
        return not (answer.unit or style) or sample.kind(answer.unit, style) == kinds[name]

    reading = sample.reading
    for way in pairings(reading.calculation, reading.values_with({}), candidate.calculation, may_pair):
        if all(is_same_kind(answer, asked[place]) for answer, place in zip(sample.answers, way.asked)):
            yield way


def _sort(givens: Sequence[Number], results: Sequence[Fraction]) -> tuple[object, ...]:
    """What makes a calculation another skill: fractions, unlike denominators, decimals, signs, a broken answer."""
    fractions = [_is(given, "fraction", "mixed") for given in givens]
    bottoms = {given.written.numeral.partition("/")[2] for given in givens if given.written} - {""}
    has_decimal = any(_is(given, "decimal") and not unit_of(given).numerator.is_money for given in givens)
    is_negative = any(value < 0 for value in (*results, *(given.value for given in givens)))
    is_plain = all(_is(given, "whole") and not _measured(given) for given in givens)
    is_broken = is_plain and any(not isinstance(value, Fraction) or value.denominator > 1 for value in results)
    return sum(fractions), len(bottoms) > 1, has_decimal, is_negative, is_broken


def _is(number: Number, *styles: str) -> bool:
    return (number.written or Written("", "whole")).style in styles


def _measured(number: Number) -> object:
    measure = unit_of(number).numerator
    return () if measure.is_counted else measure.dimension
