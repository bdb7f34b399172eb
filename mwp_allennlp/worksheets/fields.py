"""
What a pupil types or picks for a blank of a quiz, and what counts as right.

A quiz program's numerical field reads a plain decimal and no more: Moodle takes 2/3 for 2. So only decimals get such a
field, the unit is printed beside it, and the question says what to type.
"""

import re
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from mwp_allennlp.explaining.answer import ClockTime, Division, Interval, Ratio
from mwp_allennlp.maths.evaluation import to_fraction
from mwp_allennlp.quantities.writer import write_number
from mwp_allennlp.worksheets.numerals import decimal_text, places_of, tolerance_for
from mwp_allennlp.worksheets.sheet import Blank, Question
from mwp_allennlp.worksheets.typesetting import Stacked, typeset

# Quiz programs and spreadsheets compare numbers as floats.
FLOAT_DIGITS = 15
_FRACTION = re.compile(r"(?P<wholes>[0-9] )?[0-9]+/[0-9]")


@dataclass(frozen=True)
class NumberField:
    value: str  # a decimal
    tolerance: Fraction = Fraction(0)


@dataclass(frozen=True)
class TextField:
    """Right if it is one of these spellings, in either case."""

    spellings: tuple[str, ...]


@dataclass(frozen=True)
class ChoiceField:
    options: tuple[str, ...]
    right: int


Field = NumberField | TextField | ChoiceField


@dataclass(frozen=True)
class Response:
    """`boxes`, if there are any, are the same answer as a row of small fields with signs between them."""

    direction: str
    field: Field
    boxes: tuple[NumberField | str, ...] = ()
    direction_for_boxes: str = ""


def is_estimate(blank: Blank) -> bool:
    return "about" in blank.answer.text


def is_fraction(blank: Blank) -> bool:
    """Whether the key gives a fraction or a mixed number, and no decimal."""
    value = blank.answer.value
    is_broken = isinstance(value, Fraction) and value.denominator > 1
    return is_broken and not is_estimate(blank) and bool(_FRACTION.search(blank.answer.text))


def response_for(
    blank: Blank, question: Question, problem: str, tolerance: Fraction | None, most_places: int = FLOAT_DIGITS
) -> Response:
    """With a chosen `tolerance` every number is typed as a decimal. The program keeps `most_places` of a decimal."""
    value = blank.answer.value
    if blank.is_choice:
        letters = [option.letter for option in question.options]
        return Response("", ChoiceField(tuple(map(str, question.options)), letters.index(str(value))))
    if isinstance(value, str):
        return _word(value)
    if isinstance(value, ClockTime):
        return _time(value)
    if isinstance(value, Ratio):
        spellings = [joint.join(map(str, value.terms)) for joint in (":", " : ", ": ", " to ")]
        return _typed("Type the ratio in lowest terms, with a colon between its numbers.", spellings)
    if isinstance(value, Interval):
        return _inequality(value)
    if isinstance(value, Division):
        return _division(value)
    if tolerance is None and is_fraction(blank):
        return _fraction(value, blank.answer.text)
    if tolerance is None and places_of(value) == 0 and any(isinstance(p, Stacked) for p in typeset(problem)):
        return _typed("Type only the number, in its simplest form.", _spellings(value, 0))
    return _decimal(blank, tolerance, most_places)


def _typed(direction: str, spellings: list[str]) -> Response:
    return Response(direction, TextField(tuple(dict.fromkeys(spellings))))


def _decimal(blank: Blank, chosen: Fraction | None, most_places: int) -> Response:
    value = blank.answer.value
    tolerance = tolerance_for(value, chosen, is_estimate(blank))
    is_exact = places_of(value) is not None and not is_estimate(blank)
    places = (places_of(value) or 0) if is_exact else max((places_of(tolerance) or 0) - 1, 0)
    is_too_long = len(str(abs(int(to_fraction(value) * 10**places)))) > FLOAT_DIGITS
    if chosen is None and (places > most_places or is_too_long):
        rounding = "" if is_exact else f", rounded to {places} decimal places"
        return _typed(f"Type only the number, in digits{rounding}.", _spellings(to_fraction(value), places))
    is_stated = tolerance and (chosen is not None or not is_exact)
    closeness = f", to within {decimal_text(tolerance)}" if is_stated else ""
    direction = f"Type only the number, with no commas: a whole number or a decimal{closeness}."
    return Response(direction, NumberField(decimal_text(value, tolerance), tolerance))


def _spellings(value: Fraction, places: int) -> list[str]:
    grouped = [write_number(value, places=places + extra) for extra in range(3)]
    plain = [text.replace(",", "") for text in grouped]
    return [*plain, *grouped, *(re.sub(r"^(-?)0\.", r"\1.", text) for text in plain)]


def _fraction(value: Fraction, written: str) -> Response:
    mixed = write_number(value, "mixed").replace(",", "")
    is_mixed = abs(value) > 1 and any(match["wholes"] for match in _FRACTION.finditer(written))
    wholes, _, fraction = (mixed if is_mixed else str(value)).rpartition(" ")
    top, bottom = map(NumberField, fraction.split("/"))
    spellings = [text.replace("/", slash) for text in (mixed, str(value)) for slash in ("/", " / ")]
    return Response(
        "Type a fraction in lowest terms, with a slash and no units. In a mixed number, put a space before it.",
        TextField(tuple(dict.fromkeys(spellings))),
        (NumberField(wholes), " and ", top, " / ", bottom) if is_mixed else (top, " / ", bottom),
        f"Give a {'mixed number' if is_mixed else 'fraction'} in lowest terms, with one whole number in each box."
        + " Put any minus sign in the first." * (value < 0),
    )


def _division(division: Division) -> Response:
    quotient, remainder = map(str, divmod(division.dividend, division.divisor))
    spellings = [quotient + joint + remainder for joint in (" R ", "R", " R", "R ", " remainder ")]
    return Response(
        "Type the quotient, then R, then the remainder, with no commas.",
        TextField((*spellings, quotient) if remainder == "0" else tuple(spellings)),
        (NumberField(quotient), " R ", NumberField(remainder)),
        "Give the quotient and the remainder, with no commas.",
    )


def _word(word: str) -> Response:
    if word in ("yes", "no"):
        return Response("", ChoiceField(("Yes", "No"), ("yes", "no").index(word)))
    bare = re.sub("^the ", "", word, flags=re.IGNORECASE)
    return _typed("Type only the name, as the problem writes it.", [word, bare, f"the {bare}"])


def _time(time: ClockTime) -> Response:
    digits = str(time)
    spellings = [digits, digits.removeprefix("0")]
    if time.face == "24-hour":
        return _typed("Type the time on the 24-hour clock, as hours:minutes.", spellings)
    if time.face == "12-hour":
        return _typed("Type the time as hours:minutes, with no am or pm.", [digits, digits.zfill(5)])
    half = "a" if time.minutes < 12 * 60 else "p"
    endings = [f"{space}{half}{rest}" for space in (" ", "") for rest in ("m", ".m.")]
    spellings = [start + ending for start in (digits, digits.zfill(5)) for ending in endings]
    return _typed("Type the time as hours:minutes, then am or pm.", spellings)


def _inequality(interval: Interval) -> Response:
    """Each bound as a fraction or a decimal, each sign typed or printed, with spaces or none, from either end."""
    chain: list[list[str]] = [[interval.letter]]
    for bound, is_low in ((interval.low, True), (interval.high, False)):
        if bound:
            numerals = [str(bound.value), write_number(bound.value).replace(",", "")]
            signs = ["<=", "≤"] if bound.is_included else ["<"]
            chain = [numerals, signs, *chain] if is_low else [*chain, signs, numerals]
    spellings = [
        space.join(parts)
        for ascending in product(*chain)
        for parts in (ascending, [part.replace("<", ">").replace("≤", "≥") for part in reversed(ascending)])
        for space in (" ", "")
    ]
    direction = f"Type an inequality for {interval.letter}, using <, >, <= or >=, with no commas or units."
    return _typed(direction, spellings)
