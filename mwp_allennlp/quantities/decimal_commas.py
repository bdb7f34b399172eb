"""Finds numbers written the continental way (1,5 and 1.200.000), and gives them English separators."""

import re

from mwp_allennlp.quantities.number_words import CURRENCY_SIGNS
from mwp_allennlp.quantities.unit_table import SPELLINGS

_SEPARATED = re.compile(r"(?<![\d.,])\d+(?:[.,]\d+)+")
_ONLY_CONTINENTAL = re.compile(r"[1-9]\d{0,2}(?:(?:\.\d{3}){2,}|(?:\.\d{3})+,\d\d?)|0,\d{3}|\d+,0\d")
_ONE_COMMA = re.compile(r"\d+,\d+")
_ONE_GROUP = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_NEXT_WORD = re.compile(r"[\s-]?([a-zA-Z]+|[^\w\s](?!\d))")
_LIST_BEFORE = re.compile(r"(?:[(\[{]\s?|(?<![\d,])\d+\s?,\s)$")
_LIST_AFTER = re.compile(r"(?:\s?,\s?|,?\s(?:and|or|&)\s)-?\d+(?!,?\d)|\s?,?\s?(?:\.\.|…|respectively)|[a-z]\s?[-+=]")
_DATE_END = re.compile(r"\d\d?,(?:19|20)\d\d")
_ENGLISH = str.maketrans(",.", ".,")


def with_english_separators(text: str) -> tuple[str, list[str]]:
    """The text at the same length, and a doubt for each number that has two readings."""
    numbers = list(_SEPARATED.finditer(text))
    is_continental = any(map(_is_continental, numbers))
    characters, doubts = list(text) if is_continental else [], []
    for number in numbers:
        swapped = number[0].translate(_ENGLISH)
        if _is_continental(number):
            characters[number.start() : number.end()] = swapped
        elif _ONE_GROUP.fullmatch(number[0]):
            if is_continental and "." in number[0]:
                characters[number.start() : number.end()] = swapped
            elif is_continental or (number[0].endswith(".000") and not _is_measured(number)):
                decimal = number[0].replace(",", ".")
                doubts.append(f'"{number[0]}" could be the decimal {decimal} or the number {decimal.replace(".", "")}.')
        elif _ONE_COMMA.fullmatch(number[0]) and not _is_listed(number) and not _DATE_END.fullmatch(number[0]):
            if is_continental:
                characters[number.start() : number.end()] = swapped
            else:
                doubts.append(f'"{number[0]}" could be the decimal {swapped} or two numbers.')
    return "".join(characters) or text, doubts


def _is_continental(number: re.Match[str]) -> bool:
    if _ONLY_CONTINENTAL.fullmatch(number[0]):
        return True
    whole, _, decimals = number[0].partition(",")
    if not (whole.isdigit() and decimals.isdigit() and len(decimals) <= 2) or _is_listed(number):
        return False
    is_year = len(whole) == 4 and whole.startswith(("19", "20"))  # "In 2019,25% of them left."
    return _is_price(number) or whole == "0" or (_is_measured(number) and not is_year)


def _is_price(number: re.Match[str]) -> bool:
    return number.string[max(0, number.start() - 2) : number.start()].rstrip().endswith(tuple(CURRENCY_SIGNS))


def _is_measured(number: re.Match[str]) -> bool:
    following = _NEXT_WORD.match(number.string, number.end())
    word = following[1].lower() if following else ""
    return word != "in" and (word in SPELLINGS or word in ("million", "billion", "square", "cubic"))


def _is_listed(number: re.Match[str]) -> bool:
    """Whether it is part of a list, a pair of coordinates or a run of equations."""
    if _is_price(number):
        return False
    before = _LIST_BEFORE.search(number.string, max(0, number.start() - 12), number.start())
    return bool(before or _LIST_AFTER.match(number.string, number.end()))
