"""Keeps the solutions of a number puzzle that are what its text calls them: negative, odd, prime, within bounds."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from math import isqrt

from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.executor import Execution, execute
from mwp_allennlp.language.form import Form
from mwp_allennlp.language.functions.conditions import Positive
from mwp_allennlp.maths.evaluation import to_fraction
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.choice import Pool
from mwp_allennlp.solving.restating import Restated

_Test = Callable[[Fraction], bool]
_LARGEST_DIVISOR_TRIED = 10_000


def _is_composite(value: Fraction) -> bool:
    last = min(isqrt(abs(value.numerator)), _LARGEST_DIVISOR_TRIED)
    return value > 0 and any(value % divisor == 0 for divisor in range(2, last + 1))


_OPPOSITES: list[dict[str, _Test]] = [
    {"positive": lambda value: value > 0, "negative": lambda value: value < 0},
    {"even": lambda value: value % 2 == 0, "odd": lambda value: value % 2 == 1},
    {"prime": lambda value: value > 1 and value % 1 == 0 and not _is_composite(value), "composite": _is_composite},
]
_NUMBER = r"(?:numbers?|integers?)"
_ADJECTIVES = r"(?:(?:positive|negative|even|odd|consecutive|whole|real|\w+[ -]digit),? )*"
_BETWEEN = re.compile(rf"\b{_NUMBER} (?:(?:that|which) )?(?:is |lies )?between \$?$")
_FOR_THE_NUMBER = re.compile(r"(?:find|what is) (?:it|(?:the|this|my) (?:original )?number)\W*$|what number\b")


def with_stated_properties(attempt: Attempt, restated: Restated) -> Attempt:
    """A reading none of whose values is as stated gets an objection. Rivals that it now agrees with join it."""
    stated = dict(_stated(restated))
    if not stated or not attempt.choice.pools or not _gives_the_numbers(attempt.choice.pools[0].execution, restated):
        return attempt
    best = attempt.choice.pools[0]
    best = _of_any_sign(best) if "negative" in stated else best
    outcome = best.execution.outcome
    solutions, objection = outcome.solutions, best.objection
    for words, test in stated.items():
        fits = {solution: [test(to_fraction(value)) for value in solution] for solution in solutions}
        solutions = tuple(solution for solution in solutions if all(fits[solution])) or solutions
        # The words may be said of only one of several numbers.
        if len(best.execution.system.asked) >= len(best.execution.members) and not any(map(any, fits.values())):
            objection = f"the text says that a number is {words}, and the likeliest reading gives none that is"
    execution = replace(best.execution, outcome=replace(outcome, solutions=solutions))
    best = replace(best, execution=execution, objection=objection)
    return attempt.led_by(best, lambda other: other.execution.outcome == execution.outcome)


def _stated(restated: Restated) -> Iterator[tuple[str, _Test]]:
    text = restated.tokenized.text.lower()
    if "number" not in text and "integer" not in text:
        return
    for opposites in _OPPOSITES:
        said = [word for word in opposites if re.search(rf"\b{word}\b", text)]
        if len(said) == 1 and re.search(_said_of_the_unknown(said[0]), text):
            yield said[0], opposites[said[0]]
    for low, high in zip(restated.originals, restated.originals[1:]):
        if _BETWEEN.search(text[: low.start]) and text[low.end : high.start].strip() == "and":
            yield f"between {low.text} and {high.text}", _within(low.value, high.value)


def _said_of_the_unknown(word: str) -> str:
    """Not of a known number, as in "the smallest prime number", nor of a result."""
    before = rf"\b(?:an?|two|three|four|five|\d) {_ADJECTIVES}{word},? {_ADJECTIVES}{_NUMBER}\b(?! of)"
    return rf"(?<!is )(?<!get )(?<!gives )(?<!not ){before}|\b{_NUMBER} (?:is|are(?: both)?) {word}(?:[.,]| and|$)"


def _within(low: Fraction, high: Fraction) -> _Test:
    return lambda value: min(low, high) <= value <= max(low, high)


def _gives_the_numbers(execution: Execution, restated: Restated) -> bool:
    if execution.reply != "values" or execution.outcome.status != "solved" or not execution.members:
        return False
    if "digit" in restated.tokenized.text:
        return len(execution.system.asked) == 1 and bool(_FOR_THE_NUMBER.match(restated.asking.main_clause))
    return set(execution.system.asked) <= set(execution.members)


def _of_any_sign(pool: Pool) -> Pool:
    """The network takes most unknowns to be positive, out of habit."""
    form = Form(tuple(statement for statement in pool.form.statements if statement.signature is not Positive.each))
    try:
        execution = execute(form)
    except MwpError:
        return pool
    return replace(pool, form=form, execution=execution) if execution.outcome.status == "solved" else pool
