"""A sample's own words with other numbers. The keys rest on the solver's reading of the sample."""

import re
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from mwp_allennlp import terminal
from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.new_numbers import CLOCK_DIGITS, Changes, is_same_sort, new_numbers
from mwp_allennlp.generating.reading import SampleReading, unit_of
from mwp_allennlp.generating.written_problem import WrittenProblem, WrittenProblems
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.writer import ClockFace, decimal_places, indefinite_article, write_clock, write_number
from mwp_allennlp.solving.conclusion import WorkedProblem
from mwp_allennlp.solving.pipeline import Pipeline

_PATIENCE = 40  # texts in a row that may fail
_ARTICLE = re.compile(r"\b([Aa])n?( [$£€]?)$")


def write_in_own_words(sample: WorkedProblem, pipeline: Pipeline, count: int, random: Random) -> WrittenProblems:
    """Each text is read afresh, for its steps, and must come out as the sample's reading says."""
    readings = [SampleReading.of(part) for _, part in sample.parts]
    problems, failed = WrittenProblems(), 0
    for changes in new_numbers(sample.text, readings, random):
        result = _checked(sample, readings, changes, pipeline)
        if isinstance(result, WrittenProblem):
            problems.append(result)
            terminal.advance()
            failed = 0
        else:
            problems.failures[result] += 1
            failed += 1
        if len(problems) == count or failed == _PATIENCE:
            break
    return problems


def _checked(
    sample: WorkedProblem, readings: Sequence[SampleReading], changes: Changes, pipeline: Pipeline
) -> WrittenProblem | str:
    """The problem, or the name of the check that it fails."""
    (worked,) = pipeline.work([with_numbers(sample.text, changes)])
    if isinstance(worked, MwpError):
        return "solved_back"
    found = worked.conclude(None, pipeline.calibration.threshold)
    if found.status != "solved" or not _is_read_alike(worked, readings, changes):
        return "solved_back"
    if not _has_like_answers(worked, sample):
        return "suitable"
    checks = {"solved_back": True, "suitable": True}
    return WrittenProblem(
        worked.text, found.equations, found.solutions, found.labels, [], checks, found.answers, found.steps
    )


def with_numbers(text: str, changes: Changes) -> str:
    for quantity in reversed(read_quantities(text)):
        if quantity.value in changes:
            numeral = _numeral(quantity, changes[quantity.value])
            before, after = text[: quantity.start], text[quantity.end :]
            if article := _ARTICLE.search(before):
                before = f"{before[: article.start()]}{article[1]}{indefinite_article(numeral)[1:]}{article[2]}"
            text = before + numeral + after
    return text


def _numeral(old: Quantity, value: Fraction) -> str:
    """Written as the old one is."""
    if old.face:
        face: ClockFace = "24-hour" if old.face == "24-hour" else "12-hour"
        return CLOCK_DIGITS.sub(write_clock(value, face), old.text, count=1)
    has_cents = "." in old.text and unit_of(old).numerator.is_money and (decimal_places(value) or 0) <= 2
    numeral = write_number(value, places=2 if has_cents else None)
    return numeral if "," in old.text or abs(old.value) < 1000 else numeral.replace(",", "")


def _is_read_alike(worked: WorkedProblem, readings: Sequence[SampleReading], changes: Changes) -> bool:
    """A number that shapes the reading, as the 3 of "3 consecutive integers" does, fails this if it changes."""
    found = [SampleReading.of(part) for _, part in worked.parts]
    expected = [reading.calculation.results(reading.values_with(changes)) for reading in readings]
    return all(expected) and [reading.calculation.results(reading.values_with({})) for reading in found] == expected


def _has_like_answers(worked: WorkedProblem, sample: WorkedProblem) -> bool:
    """As they are written, which may be in another unit than they were worked out in."""
    new, old = ([answer.value for solution in problem.answers for answer in solution] for problem in (worked, sample))
    pairs = [pair for pair in zip(old, new) if isinstance(pair[0], Fraction)]
    return len(new) == len(old) and all(is_same_sort(*pair) for pair in pairs)
