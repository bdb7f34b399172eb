"""Writes numbers, amounts and clock times as a pupil would."""

import re
from fractions import Fraction
from typing import Literal

from mwp_allennlp.errors import MwpError
from mwp_allennlp.maths.expression import Style
from mwp_allennlp.quantities import number_words as words
from mwp_allennlp.quantities.units import Unit

# "4:15 pm", "4:15" and "16:15".
ClockFace = Literal["am/pm", "12-hour", "24-hour"]
MINUTES_IN_A_DAY = 24 * 60

_ATTACHED_SIGNS = ("%", "°", "°C", "°F")
_CARDINALS = {value: word for word, value in reversed((words.DIGITS | words.TEENS | words.TENS).items())}
_ORDINALS = {value: word for word, value in words.ORDINALS.items()}
_SCALES = ("trillion", "billion", "million", "thousand", "hundred")
_VOWEL_SOUND = re.compile(
    r"hour|honest|hono|heir|herb|un(?:i[mnd]|[^i])|(?!uni|u[bcfklrstv][aeiou]|eu|ewe|one\b|once)[aeiou]|[aefhilmnorsx]\b"
)


def write_number(value: Fraction | int, style: Style = "decimal", places: int | None = None) -> str:
    """Exact, unless `places` asks for so many decimal places. A decimal that does not end becomes a mixed number."""
    if style == "clock":
        return write_clock(value)
    if places is not None:
        value = round_half_up(value, places)
    top, bottom = value.as_integer_ratio()
    sign, (whole, rest) = "-" * (top < 0), divmod(abs(top), bottom)
    if places is None and (style not in ("fraction", "mixed") or bottom == 1):
        places = decimal_places(value)
    if places is None:
        return f"{sign}{whole:,} {rest}/{bottom}" if whole and style != "fraction" else f"{top}/{bottom}"
    digits = str(whole) if style == "year" else f"{whole:,}"
    return f"{sign}{digits}.{rest * 10**places // bottom:0{places}}" if places > 0 else sign + digits


def write_amount(
    value: Fraction | int, unit: Unit | None, style: Style = "decimal", places: int | None = None, short: bool = False
) -> str:
    """As "$8.40", "85%" or "1 5/12 cups". `short` asks for the unit's symbol: "75¢", "12 ft"."""
    if not unit or style in ("clock", "year"):
        return write_number(value, style, places)
    value = Fraction(value) if places is None else round_half_up(value, places)
    sign = unit.numerator.symbol
    per = f" {(unit.denominator**-1).singular}" if unit.denominator else ""
    if len(sign) == 1 and sign in words.CURRENCY_SIGNS:
        return f"{'-' * (value < 0)}{sign}{_price(abs(value), places)}{per}"
    number = write_number(value, style, places)
    if sign in _ATTACHED_SIGNS or (short and sign in ("¢", "p")):
        return number + sign + per
    if short and sign and unit.symbol != unit.plural:
        return f"{number} {unit.symbol}"
    is_singular = number.lstrip("-") == "1" or ("/" in number and abs(value) < 1 and not unit.is_counted)
    return f"{number} {unit.singular if is_singular else unit.plural}"


def _price(value: Fraction, places: int | None) -> str:
    if places is None:
        places = decimal_places(value)
    return write_number(value, places=2 if places == 1 else places)


def write_clock(minutes: Fraction | int, face: ClockFace = "am/pm") -> str:
    """The time so many minutes after midnight, on any day."""
    hour, seconds = divmod(Fraction(minutes) % MINUTES_IN_A_DAY * 60, 3600)
    minute, second = divmod(seconds, 60)
    past = f"{minute:02}" + (f":{'0' * (second < 10)}{write_number(second)}" if second else "")
    if face == "24-hour":
        return f"{hour:02}:{past}"
    time = f"{hour % 12 or 12}:{past}"
    return time if face == "12-hour" else f"{time} {'am' if hour < 12 else 'pm'}"


def decimal_places(value: Fraction | int) -> int | None:
    """How many places the decimal has; None if it does not end."""
    rest, counts = value.denominator, []
    for prime in (2, 5):
        count = 0
        while rest % prime == 0:
            rest, count = rest // prime, count + 1
        counts.append(count)
    return max(counts) if rest == 1 else None


def round_half_up(value: Fraction | int, places: int) -> Fraction:
    """As school rounds: a half goes away from zero. `places` of -2 rounds to hundreds."""
    step = Fraction(10) ** -places
    size = (abs(value / step) + Fraction(1, 2)) // 1 * step
    return -size if value < 0 else size


def number_in_words(value: Fraction | int) -> str:
    """As "forty-two", "one thousand six", "three-fourths" and "two and one-half"."""
    if value < 0:
        return f"negative {number_in_words(-value)}"
    whole, part = divmod(Fraction(value), 1)
    if not part:
        return _cardinal(whole)
    count = _cardinal(part.numerator)
    name = "half" if part.denominator == 2 else ordinal_in_words(part.denominator).replace("one ", "one-")
    name += "s" * (part.numerator > 1)
    fraction = f"{count}-{name}" if (count + name).isalpha() else f"{count} {name}"
    return f"{_cardinal(whole)} and {fraction}" if whole else fraction


def ordinal_in_words(position: int) -> str:
    """As "third" and "twenty-first"."""
    cardinal = _cardinal(position)
    last = re.split("[ -]", cardinal)[-1]
    return cardinal.removesuffix(last) + _ORDINALS.get(words.BELOW_HUNDRED.get(last, 0), f"{last}th")


def _cardinal(value: int) -> str:
    if not 0 <= value < 10**15:
        raise MwpError(f"{value:,} cannot be written in words")
    for scale in _SCALES:
        count, rest = divmod(value, words.SCALES[scale])
        if count:
            return f"{_cardinal(count)} {scale}" + (f" {_cardinal(rest)}" if rest else "")
    return _CARDINALS.get(value) or f"{_CARDINALS[value - value % 10]}-{_CARDINALS[value % 10]}"


def indefinite_article(phrase: str) -> str:
    """Either "a" or "an", by how the phrase is said: "an 80% share", "an hour", "a unit"."""
    phrase = phrase.lstrip(f" \"'({words.CURRENCY_SIGNS}")
    if number := re.match(r"\d+(?:,\d{3})*", phrase):
        digits = number[0].replace(",", "")
        is_said_in_pairs = len(number[0]) == 4  # "an 1800s house"
        starts_a_group = len(digits) % 3 == 2 or is_said_in_pairs
        return "an" if digits[0] == "8" or (digits[:2] in ("11", "18") and starts_a_group) else "a"
    is_spelt_out = re.match(r"[A-Z]{2,3}s?\b", phrase)  # "an SUV"
    return "an" if _VOWEL_SOUND.match((phrase[0] if is_spelt_out else phrase).lower()) else "a"
