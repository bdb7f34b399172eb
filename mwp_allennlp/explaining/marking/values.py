"""Marks the text of one value, by the kind of value that the answer is."""

import re
from dataclasses import replace
from fractions import Fraction

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import Answer, ClockTime, Division, Interval, Ratio
from mwp_allennlp.explaining.marking.amounts import accepts, read_amount
from mwp_allennlp.explaining.marking.ranges import read_range
from mwp_allennlp.explaining.marking.scales import before_scaled_unit
from mwp_allennlp.explaining.marking.shorthand import spell_out_amount, spell_out_time
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.writer import MINUTES_IN_A_DAY

_YES_OR_NO = dict.fromkeys(("yes", "y", "yeah", "yep", "true"), "yes") | dict.fromkeys(
    ("no", "n", "nope", "false"), "no"
)
_REMAINDER = re.compile(r"\b(?:r|rem|remainder|left)\b")
_OPENING = re.compile(r"(?:(?:the )?answer is |it is |it s )?(?:the )?")


def mark_value(text: str, answer: Answer) -> bool:
    value = answer.value
    if isinstance(value, Interval):
        return read_range(text, value.letter) == value
    if isinstance(value, str):
        return _mark_yes_or_no(text, value) if value in ("yes", "no") else _mark_name(text, value)
    text = text.rpartition("=")[2]  # after a letter, or after the working
    if isinstance(value, ClockTime):
        return _mark_time(text, value)
    if isinstance(value, Ratio):
        return _mark_ratio(text, value)
    if isinstance(value, Division):
        if _REMAINDER.search(text.lower()):
            return [quantity.value for quantity in read_quantities(text)] == [*divmod(value.dividend, value.divisor)]
        value = Fraction(value.dividend, value.divisor)
    if number := before_scaled_unit(text, answer.unit):
        text, answer = number, replace(answer, unit=None)
    amount = read_amount(spell_out_amount(text, answer.unit))
    return amount is not None and accepts(amount, value, answer)


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))


def _mark_yes_or_no(text: str, word: str) -> bool:
    first = _words(text).partition(" ")[0]
    if first not in _YES_OR_NO:
        raise MwpError(f"cannot read the answer {text[:80]!r} as yes or no")
    return _YES_OR_NO[first] == word


def _mark_name(text: str, name: str) -> bool:
    """The name comes first, as in "Ted has more", and no other is offered with it."""
    said, expected = (_OPENING.sub("", _words(words), count=1) for words in (text, name))
    if sorted(said.split()) == sorted(expected.split()):
        return True
    rest = said.removeprefix(f"{expected} ")
    return rest != said and rest.split()[0] not in ("and", "or") and not {"not", "t"} & set(rest.split())


def _mark_time(text: str, time: ClockTime) -> bool:
    """A time without am or pm is taken to be in the right half of the day."""
    found = read_quantities(f"It ends at {spell_out_time(text.strip())}")
    if not found:
        raise MwpError(f"cannot read a time in the answer {text[:80]!r}")
    given = found[0]
    if len(found) > 1 or (given.face is None and not (given.value in range(1, 13) and text.strip().isdigit())):
        return False
    minutes = given.value if given.face else 60 * given.value
    knows_the_half = time.face != "12-hour" and given.face in ("am/pm", "24-hour")
    return (minutes - time.minutes) % (MINUTES_IN_A_DAY if knows_the_half else MINUTES_IN_A_DAY // 2) == 0


def _mark_ratio(text: str, ratio: Ratio) -> bool:
    amounts = [read_amount(part) for part in re.split(r"[:∶]|\bto\b", text)]
    terms = [amount.value for amount in amounts if amount is not None]
    if len(amounts) == len(terms) == 1 and "/" in text:
        terms.append(Fraction(1))
    if len(terms) != len(ratio.terms) or None in amounts or not any(terms):
        return False
    return all(a * q == b * p for a, p in zip(terms, ratio.terms) for b, q in zip(terms, ratio.terms))
