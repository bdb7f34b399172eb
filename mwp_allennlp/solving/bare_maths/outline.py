"""A text as one word for each symbol, so that its wording can be matched by patterns, and its mathematics parsed."""

import re
from bisect import bisect_left
from itertools import accumulate

from mwp_allennlp.errors import ParseError
from mwp_allennlp.maths.expression import Expression, checked_unknowns
from mwp_allennlp.maths.lexer import Symbol
from mwp_allennlp.solving.bare_maths.operator_words import SchoolParser
from mwp_allennlp.solving.bare_maths.symbols import spelling
from mwp_allennlp.solving.bare_maths.task import NotBareError


class Outline:
    """ "Work out 3 × ½." has the `words` "work out # * # . ". Each word is followed by a space, as in patterns."""

    def __init__(self, text: str, symbols: list[Symbol]) -> None:
        self.text = text
        self.symbols = symbols
        words = [f"{spelling(symbol)} " for symbol in symbols[:-1]]
        self.words = "".join(words)
        self._starts = [0, *accumulate(map(len, words))]

    def match(self, pattern: re.Pattern[str], index: int) -> re.Match[str] | None:
        return pattern.match(self.words, self._starts[index])

    def index_at(self, position: int) -> int:
        """The index of the symbol at this position in `words`."""
        return bisect_left(self._starts, position)

    def value(self, match: re.Match[str], group: str) -> Expression:
        return self._read(match, group, "sum")[0]

    def term(self, match: re.Match[str], group: str) -> Expression:
        return self._read(match, group, "term")[0]

    def numbers(self, match: re.Match[str], group: str) -> list[Expression]:
        return self._read(match, group, "numbers")

    def _read(self, match: re.Match[str], group: str, rule: str) -> list[Expression]:
        """The whole of a group, which must have no unknowns."""
        start, stop = map(self.index_at, match.span(group))
        parser = SchoolParser(self.text, [*self.symbols[start:stop], Symbol("end", "", self.symbols[stop].start)])
        try:
            found = getattr(parser, rule)()
        except ParseError:
            raise NotBareError from None
        expressions = found if isinstance(found, list) else [found]
        if parser.index < stop - start or checked_unknowns(*expressions):
            raise NotBareError
        return expressions
