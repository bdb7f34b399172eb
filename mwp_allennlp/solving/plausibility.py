"""Whether values suit the story: no negative count, no fraction of a person."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.maths.system import Value
from mwp_allennlp.quantities.unit_table import ABBREVIATIONS, CURRENCIES, SPELLINGS

PART_OF_A_COUNT = "a count would not be a whole number"

_SIGNED = re.compile(
    r"\bnumbers?\b(?!\s+of)|integer|temperature|degrees|°|below|sea level|balance|negative|\b(change|net|value of)\b"
    r"|\b(minus|subtract\w*|solve|evaluate|simplify|calculate|compute)\b|=|\d\s*[-−]\s*[\d(]"
)
_IN_ALGEBRA = re.compile(r"\b(?:reciprocal|the opposite of)\b|\b(?:of|and|times|twice|[Ff]ind|is) [knxy]\b(?![-'’])")
_HOW_MANY = re.compile(r"how\s+many\s+((?:[^\W\d_]+\s*){1,3})")
# Things that are measured, not counted, though the table of units lacks them or has them only as letters.
_OTHER_MEASURES = (
    r"[mgl]|kilowatt|metric|cupful|\w*spoon(?:ful)?|square|cubic|percentage|times|cal(?:orie)?|unit|part|serving|bucket"
)
_UNITS = {spelling for spelling, named in SPELLINGS.items() if named.dimension and len(spelling) > 2} | ABBREVIATIONS
# Whole words only: a cupcake is no cup.
_MEASURE = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(_UNITS)))}|{_OTHER_MEASURES})s?\b")
# Stories about counted things have prices, days and "3 times as many" too.
_BESIDE_COUNTS = {"day", "week", "times"} | {
    spelling for spelling, named in SPELLINGS.items() if dict(named.dimension).keys() & CURRENCIES
}

_NUMBER_OF = re.compile(r"\b(?:maximum|minimum|greatest|least|fewest|largest|smallest|find the) number of (\w+)")
_CAN_BE_CUT = re.compile(r"\b(?:pizzas|sandwiches|pies|cakes|loaves|bars|melons|watermelons|batches|pans|laps)\b")
_WHOLE = re.compile(r"\b(?:whole|full|complete|needs?|needed|order|buy|make|bake)\b")


@dataclass(frozen=True)
class Expectation:
    signed: bool
    counted: bool

    @classmethod
    def of(cls, tokenized: TokenizedText) -> "Expectation":
        text = " ".join(tokenized.text.lower().split())
        signed = bool(_SIGNED.search(text)) or any(quantity.value < 0 for quantity in tokenized.quantities)
        things = _HOW_MANY.findall(text)
        counted = bool(things) and "how much" not in text and not any(map(_MEASURE.search, things))
        if tokenized.has_units:  # the paper's models keep to the above
            signed = signed or bool(_IN_ALGEBRA.search(tokenized.text))
            named = _NUMBER_OF.findall(text)
            is_cut = any(map(_CAN_BE_CUT.search, things)) and not _WHOLE.search(text)
            counted = (counted and not is_cut) or (bool(named) and not any(map(_MEASURE.search, named)))
        # "How many of each" may be pounds, where the story is about measures.
        if counted and any(words.startswith("of") for words in things):
            counted = all({word, word.removesuffix("s")} & _BESIDE_COUNTS for word in _MEASURE.findall(text))
        return cls(signed, counted and not re.search(r"average|\bmean\b", text))

    def objection(self, asked: Sequence[Value], others: Sequence[Value] = ()) -> str | None:
        """Why these values cannot be right; `others` are the unknowns that are not asked for."""
        if not self.signed and any(value < 0 for value in (*asked, *others)):
            return "an amount would be negative"
        if self.counted and not all(map(is_whole, asked)):
            return PART_OF_A_COUNT
        return None


def is_measure(word: str) -> bool:
    return bool(_MEASURE.match(word))


def is_whole(value: Value) -> bool:
    return isinstance(value, Fraction) and value.denominator == 1
