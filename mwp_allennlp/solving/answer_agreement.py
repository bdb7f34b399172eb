"""Whether an answer, as a person wrote it, is that of a worked problem."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice, permutations

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import Answer, ClockTime, Division, Interval, Ratio
from mwp_allennlp.explaining.marking.marker import mark
from mwp_allennlp.maths.evaluation import parse_value, to_fraction
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.writer import decimal_places, round_half_up
from mwp_allennlp.solving.conclusion import WorkedProblem
from mwp_allennlp.solving.question import Part

_NO_SOLUTION = re.compile(r"\b(?:no (?:real )?(?:solution|answer|root)s?|none|impossible)\b|∅", re.IGNORECASE)
_OPTION = re.compile(r"(?:(?:option|choice|answer)\W+)?\(?([a-hjk])(?:[).:]\s*(.*)|\s+[-–(](.*?)\)?)?", re.IGNORECASE)
_SAYS_ABOUT = re.compile(r"\b(?:about|approx\w*|around|roughly)\b|[≈~]", re.IGNORECASE)
_WITH_REMAINDER = re.compile(r"(\d{1,20})\s*(?:r|rem|remainder)\.?\s*(\d{1,20})", re.IGNORECASE)
_DECIMALS = re.compile(r"\.(\d{1,20})")
_SCHOOL_PIS = ("(3.14)", "(22/7)")
_MOST_ORDERS = 24


def agrees(given: str, problem: WorkedProblem, choice: str | None) -> bool:
    """`choice` has the right options' letters. Raises MwpError if `given` cannot be read, or has two readings."""
    solutions = problem.answers
    if not solutions:
        return bool(_NO_SOLUTION.search(given))
    if _NO_SOLUTION.search(given) and not read_quantities(given):
        return mark("0", solutions[0]) if given.lower().strip(" .") == "none" else False
    if choice and (verdict := _by_option(given, problem, choice)) is not None:
        return verdict
    lists = list(_lists(solutions))
    for answers in lists:
        if any(mark(given, alike) for alike in (answers, *_approximations(given, answers, problem))):
            return True
    if len(lists[0]) == 1:
        return _among_other_numbers(given, lists[0][0], problem)
    return len(problem.parts) == 1 and _in_another_order(given, lists[0], problem.text)


def _by_option(given: str, problem: WorkedProblem, choice: str) -> bool | None:
    """None if the answer is given neither by letter nor as one option's own words."""
    right = choice.upper().split(", ")
    parts = [part for part, _ in problem.parts if part.options]
    if len(problem.parts) > 1:
        letters = re.split(r"\s*[,;]\s*|\s+", given.upper().strip(" ."))
        return letters == right if all(len(letter) == 1 and letter.isalpha() for letter in letters) else None
    if not (match := _OPTION.fullmatch(given)):
        quoted = _letters_of(given, parts[0])
        return quoted == right if len(quoted) == 1 else None
    letter, value = match[1].upper(), (match[2] or match[3] or "").strip()
    if letter not in map(str.upper, parts[0].options):
        raise MwpError(f"the problem has no option {letter}")
    if value and letter not in _letters_of(value, parts[0]) and agrees(value, problem, None) != ([letter] == right):
        raise MwpError(f"option {letter} is not {value[:80]!r}, so the answer can be read in two ways")
    return [letter] == right


def _letters_of(words: str, part: Part) -> list[str]:
    """Of the options that say just this, as "9-4" says "9 − 4"."""

    def plain(text: str) -> str:
        return re.sub(r"(?<!\d) | (?!\d)", "", text.replace("−", "-")).rstrip(".")

    return [letter.upper() for letter, option in part.options.items() if plain(option) == plain(words)]


def _lists(solutions: Sequence[Sequence[Answer]]) -> Iterator[list[Answer]]:
    """Each way to list all of the solutions. Those that differ only in their order need be given only once."""
    if len({tuple(sorted(answer.canonical for answer in solution)) for solution in solutions}) == 1:
        yield from map(list, solutions)
    for order in islice(permutations(solutions), _MOST_ORDERS):
        yield [answer for solution in order for answer in solution]


def _approximations(given: str, answers: list[Answer], problem: WorkedProblem) -> Iterator[list[Answer]]:
    """The answers as a key may rightly have them: with a school's value of π, or rounded as `given` is."""
    bases = [answers]
    if any("pi" in answer.canonical and _is_number(answer) for answer in answers):
        bases += [[_with_pi(answer, pi) for answer in answers] for pi in _SCHOOL_PIS]
        yield from bases[1:]
    if not any(_sets_the_form(part) for part, _ in problem.parts):
        places = max(map(len, _DECIMALS.findall(given)), default=0)
        yield from ([_rounded(answer, places, bool(_SAYS_ABOUT.search(given))) for answer in base] for base in bases)


def _sets_the_form(part: Part) -> bool:
    return bool(part.instructions.rounding or part.instructions.form in ("fraction", "mixed"))


def _is_number(answer: Answer) -> bool:
    return not isinstance(answer.value, ClockTime | Ratio | Interval | str)


def _with_pi(answer: Answer, pi: str) -> Answer:
    return replace(answer, value=parse_value(answer.canonical.replace("pi", pi))) if _is_number(answer) else answer


def _rounded(answer: Answer, places: int, says_about: bool) -> Answer:
    """Only a long value may be rounded, and not so far that a slip would pass: 7 for 7.25 ignores a remainder."""
    if not _is_number(answer):
        return answer
    value = to_fraction(parse_value(answer.canonical))
    exact_places, unit = decimal_places(value), answer.unit
    fewest = 2 if unit and unit.numerator.is_money else int(not (unit and unit.is_percent))
    rounded = round_half_up(value, places)
    is_long = exact_places is None or exact_places > 2
    keeps_two_figures = abs(rounded) * 10**places >= 10
    return (
        replace(answer, value=rounded) if says_about or (is_long and places >= fewest and keeps_two_figures) else answer
    )


def _among_other_numbers(given: str, answer: Answer, problem: WorkedProblem) -> bool:
    """For one answer that is given with several numbers, as in "20 R 10" or a whole sentence."""
    if not _is_number(answer) or isinstance(answer.value, Division):
        return False
    if match := _WITH_REMAINDER.search(given):
        whole, rest = int(match[1]), int(match[2])
        divisors = [number.value for _, worked in problem.parts for number in worked.numbers if number.value > rest]
        return any(whole + Fraction(rest) / divisor == answer.value for divisor in divisors)
    numbers = read_quantities(given.rpartition("=")[2])
    if len(numbers) > 1 and any(number.value == answer.value for number in numbers):
        raise MwpError("the answer holds the right number among others; give just the one")
    return False


def _in_another_order(given: str, answers: list[Answer], text: str) -> bool:
    """The order is free if the text does not name the values, or if the answer is a set in braces."""
    if _has_every_label(given, answers):
        return False
    is_right = False
    with suppress(MwpError):
        is_right = mark(given, [replace(answer, label="") for answer in answers])
    if is_right and _has_every_label(text, answers) and not given.startswith("{"):
        raise MwpError("the answer has the right values, but in another order; see that each is for the right thing")
    return is_right


def _has_every_label(text: str, answers: list[Answer]) -> bool:
    return all(re.search(rf"(?<![a-z]){re.escape(answer.label)}\b", text, re.IGNORECASE) for answer in answers)
