"""A text while it is being read, and what is found in it."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from fractions import Fraction

from mwp_allennlp.maths.expression import Style
from mwp_allennlp.quantities import number_words as words
from mwp_allennlp.quantities.lexemes import fold, read_lexemes
from mwp_allennlp.quantities.number_phrases import PhraseReader
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.quantities.writer import ClockFace

Span = tuple[int, int]

# After a number, these show that it counts no noun.
FUNCTION_WORDS = words.word_set(
    "a an the and or but so if then than when while until till to in on at by for from with after before as that "
    "how what which who he she it they we i you his her their its there this is was has had does did will would can"
)


@dataclass
class QuantityReading:
    """A quantity in the making. Positions count characters of the passage."""

    start: int
    end: int
    value: Fraction
    numeral: str
    style: Style
    unit: Unit | None = None
    unit_span: Span | None = None
    measure_end: int = 0  # where "feet" ends in "3 feet per second"
    compound: bool = False
    face: ClockFace | None = None
    per: Unit | None = None


@dataclass(frozen=True)
class Label:
    """A number that is no amount."""

    start: int
    end: int


class ScannedPassage(PhraseReader):
    def __init__(self, text: str) -> None:
        self.lexemes = read_lexemes(text)
        super().__init__(self.lexemes)
        self.text = text
        self.folded = fold(text)
        self.doubts: list[str] = []
        self.months: set[str] = set()  # of the dates read so far
        self._starts = [lexeme.start for lexeme in self.lexemes]
        self._searched: dict[re.Pattern[str], bool] = {}

    def index_at(self, position: int) -> int:
        """The index of the first lexeme that starts at this position or later."""
        return bisect_left(self._starts, position)

    def span(self, index: int, stop: int) -> Span:
        return self.at(index).start, self.at(stop - 1).end

    def says(self, pattern: re.Pattern[str]) -> bool:
        """Whether the pattern is anywhere in the text. Each is searched for once, which keeps reading linear."""
        if pattern not in self._searched:
            self._searched[pattern] = pattern.search(self.folded) is not None
        return self._searched[pattern]

    def attached(self, index: int) -> str:
        """The lexeme's text, if nothing parts it from the one before."""
        return self.at(index).text if self.at(index).gap == "" else ""

    def opens_clause(self, index: int) -> bool:
        return index == 0 or self.at(index).gap.rstrip().endswith(tuple(".?!,;:"))

    def counts_nothing(self, stop: int) -> bool:
        """Whether the number that ends before `stop` has neither a noun nor a unit's sign after it."""
        following = self.at(stop)
        if following.gap == " ":
            return following.kind != "word" or following.text in FUNCTION_WORDS
        if following.gap == "-":
            return following.kind != "word"
        return following.kind == "end" if following.gap == "" else following.gap.strip()[:1] not in "%°¢$€£/"

    def small_whole(self, index: int) -> tuple[int, int] | None:
        """A whole number below a hundred, in digits or in words, and the index after it."""
        lexeme = self.at(index)
        if lexeme.is_whole_numeral:
            return (lexeme.value.numerator, index + 1) if len(lexeme.text) <= 2 else None
        number = self._below_hundred(index)
        return (int(number.value), number.stop) if number else None

    def ordinal(self, index: int) -> tuple[int, int] | None:
        """The position that "6th" or "twenty-first" names, and the index after it."""
        lexeme = self.at(index)
        if lexeme.is_whole_numeral:
            return (int(lexeme.value), index + 2) if self.attached(index + 1) in words.ORDINAL_SUFFIXES else None
        if lexeme.text in words.TENS and words.ORDINALS.get(self.joined(index + 1), 10) < 10:
            return words.TENS[lexeme.text] + words.ORDINALS[self.joined(index + 1)], index + 2
        return (words.ORDINALS[lexeme.text], index + 1) if lexeme.text in words.ORDINALS else None

    def whole_reading(self, index: int, stop: int, value: int, style: Style = "whole") -> QuantityReading:
        return QuantityReading(*self.span(index, stop), Fraction(value), str(value), style)

    def doubt(self, start: int, end: int, reason: str) -> None:
        self.doubts.append(f'"{" ".join(self.text[start:end].split())}" {reason}.')
