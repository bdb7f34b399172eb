"""How a number is written in a problem."""

from dataclasses import dataclass
from fractions import Fraction
from random import Random

from mwp_allennlp.errors import MwpError
from mwp_allennlp.quantities.writer import number_in_words, ordinal_in_words, write_clock

# Each style, with the denominator that its values must divide; None allows any small one.
STYLES: dict[str, int | None] = {
    "plain": 1,  # 12, or sometimes twelve
    "digits": 1,  # 12
    "word": 1,  # twelve, or sometimes 12
    "signed": 1,  # -12
    "decimal": 100,  # 2.5
    "money": 100,  # $2.50, or sometimes 3 dollars
    "usd": 100,  # $2.50, as in "a $5 bill"
    "cents": 1,  # 25 cents
    "percent": 100,  # 4.5%, 4.5 percent; the value is 4.5
    "fraction": None,  # 3/4, three quarters, half, 2 1/2
    "slash": None,  # 3/4, 2 1/2
    "real": 100,  # -2.5
    "year": 1,  # 1998, with no comma
    "nth": 1,  # 6th
    "clock": 1,  # 3:45 pm; the value is the minutes since midnight
    "time": 1,  # 3:45
    "dozens": 1,  # a dozen, 3 dozen; the value is 12 or 36
    "times": 1,  # twice, 3 times
    "multiple": 1,  # double, triple
    "grows": 1,  # doubles, triples, is multiplied by 4
    "multiplied": 1,  # doubled, tripled, multiplied by 4
}
_LARGEST_DENOMINATOR = 20
_SPOKEN_DENOMINATORS = (3, 4, 5, 6, 8, 10)


def fits(value: Fraction, style: str) -> bool:
    if style not in STYLES:
        raise MwpError(f"there is no number style {style!r}")
    if value == 0 or (value < 0 and style not in ("signed", "real")):
        return False
    denominator = STYLES[style]
    return denominator % value.denominator == 0 if denominator else value.denominator <= _LARGEST_DENOMINATOR


@dataclass(frozen=True)
class Habits:
    """One writer's ways, which hold throughout a problem."""

    words_up_to: int
    commas: bool
    dollar_sign: bool
    percent: str
    fraction_words: bool

    @classmethod
    def draw(cls, random: Random) -> "Habits":
        return cls(
            words_up_to=random.choices((0, 10, 99), (76, 20, 4))[0],
            commas=random.random() < 0.5,
            dollar_sign=random.random() < 0.86,
            percent=random.choices(("%", " percent", " %", " per cent"), (80, 14, 4, 2))[0],
            fraction_words=random.random() < 0.55,
        )


def spell(value: Fraction, style: str, habits: Habits, random: Random, opens_sentence: bool = False) -> str:
    if style in ("money", "usd"):
        if value.denominator > 1:
            return f"${float(value):{',' if habits.commas else ''}.2f}"
        in_words = style == "money" and not habits.dollar_sign and value != 1
        return f"{_digits(value, habits)} dollars" if in_words else f"${_digits(value, habits)}"
    if style == "year":
        return str(value)
    if style == "nth":
        return f"{value}{ordinal_in_words(int(value))[-2:]}"
    if style in ("clock", "time"):
        return _clock(int(value), habits) if style == "clock" else write_clock(value, "12-hour")
    if style == "slash":
        return f"{value // 1} {value % 1}" if value > 1 and value.denominator > 1 else str(value)
    if style == "dozens":
        return "a dozen" if value == 12 else f"{spell(value / 12, 'plain', habits, random)} dozen"
    if style == "cents":
        return f"{value} cents"
    if style == "percent":
        return _digits(value, habits) + habits.percent
    if value.denominator > 1:
        return _fraction(value, habits, random) if style == "fraction" else _digits(value, habits)
    if style == "times":
        if value == 2 and random.random() < 0.85:
            return "twice"
        return f"{number_in_words(value) if value <= 10 and random.random() < 0.55 else value} times"
    if style == "multiple":
        return {2: "double", 3: "triple"}.get(int(value), f"{value} times")
    if style == "grows":
        return {2: "doubles", 3: "triples"}.get(int(value), f"is multiplied by {value}")
    if style == "multiplied":
        if value in (2, 3) and random.random() < 0.75:
            return "doubled" if value == 2 else "tripled"
        return f"multiplied by {value}"
    limit = habits.words_up_to if style in ("plain", "signed") else 0
    if random.random() < (0.85 if style == "word" else 0.6 if style == "plain" and opens_sentence else 0):
        limit = max(limit, 20)
    return number_in_words(value) if 0 < value <= limit else _digits(value, habits)


def _digits(value: Fraction, habits: Habits) -> str:
    return f"{float(value):{',' if habits.commas else ''}.2f}".rstrip("0").rstrip(".")


def _clock(minutes: int, habits: Habits) -> str:
    half = "am" if minutes < 12 * 60 else "pm"
    # Two habits that no clock time shows otherwise pick among the four ways to write one.
    half = f"{half[0]}.m." if habits.commas else half
    return f"{write_clock(minutes, '12-hour')} {half if habits.fraction_words or habits.commas else half.upper()}"


def _fraction(value: Fraction, habits: Habits, random: Random) -> str:
    if value > 1:
        return f"{value // 1} {value % 1}"
    if value.denominator == 2 and (habits.fraction_words or random.random() < 0.5):
        return random.choices(("half", "one-half", "one half"), (8, 1, 1))[0]
    if not habits.fraction_words or value.denominator not in _SPOKEN_DENOMINATORS:
        return str(value)
    part = random.choice(("fourth", "quarter") if value.denominator == 4 else (ordinal_in_words(value.denominator),))
    if value.numerator == 1:
        return random.choice(("one-", "one ", "a ")) + part
    return f"{number_in_words(value.numerator)}{random.choice('- ')}{part}s"
