"""Splits a problem into tokens, each quantity exactly one of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from mwp_allennlp.corpus.word_splitting import token_lengths
from mwp_allennlp.errors import LimitError
from mwp_allennlp.limits import MAX_TEXT_CHARACTERS, MAX_TEXT_TOKENS
from mwp_allennlp.quantities.lexemes import fold
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.quantities.units import Unit

# spaCy's rules for these marks depend on case and spacing: it keeps "cars.the", "x+y" and "x." whole.
# So they are cut out first, but for abbreviations like "p.m.", and spaCy gets the chunks between them.
_MARKS = r"\-.,;:?!+*/=^()<>×÷$%"
_CHUNK = re.compile(rf"(?:[a-z]\.){{2,}}(?![a-z])|[{_MARKS}]|[^\s{_MARKS}]+")
_MASKED_PIECE = re.compile(r"\0|[^\W_]+")


class Token(NamedTuple):
    """`text` is the slice [start:end] of the text read, or a unit's name that stands for it."""

    text: str
    start: int
    end: int


@dataclass(frozen=True)
class TokenizedText:
    text: str
    tokens: tuple[Token, ...]
    quantities: tuple[Quantity, ...]
    positions: tuple[int, ...]  # tokens[positions[i]] is quantities[i]

    @property
    def has_units(self) -> bool:
        """Whether its quantities were read with their units, and not as bare numbers."""
        return any(quantity.written for quantity in self.quantities)


def tokenize(text: str, with_units: bool = False) -> TokenizedText:
    """
    The tokens are the same, up to case, however the text is capitalised or spaced. `with_units` reads clock times,
    notation and units too, where otherwise only bare numbers are read. Raises LimitError.
    """
    check_length(text)
    quantities = read_quantities(text) if with_units else read_numbers(text)
    folded = fold(text)
    tokens: list[Token] = []
    positions = []
    start = 0
    for quantity in quantities:
        tokens.extend(_tokens_between(text, folded, start, quantity.start))
        positions.append(len(tokens))
        tokens.append(Token(quantity.text, quantity.start, quantity.end))
        if quantity.compound and quantity.written:
            tokens.extend(unit_tokens(quantity.written.unit, quantity.end, quantity.end))
        start = quantity.end
    tokens.extend(_tokens_between(text, folded, start, len(text)))
    if len(tokens) > MAX_TEXT_TOKENS:
        raise LimitError(f"the text has {len(tokens):,} words and marks; the limit is {MAX_TEXT_TOKENS:,}")
    return TokenizedText(text, tuple(tokens), tuple(quantities), tuple(positions))


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT_CHARACTERS:
        raise LimitError(f"the text has {len(text):,} characters; the limit is {MAX_TEXT_CHARACTERS:,}")


def unit_tokens(unit: Unit, start: int, end: int) -> list[Token]:
    """The unit's name, read in place of the text from `start` to `end`."""
    return [Token(word, start, end) for word in unit.plural.split()]


def words(text: str) -> list[str]:
    """The tokens made of letters, in lower case, without the quantities."""
    tokenized = tokenize(text)
    numbers = set(tokenized.positions)
    return [
        token.text.lower()
        for position, token in enumerate(tokenized.tokens)
        if position not in numbers and token.text.isalpha()
    ]


@cache
def stop_words() -> frozenset[str]:
    from spacy.lang.en.stop_words import STOP_WORDS

    return frozenset(STOP_WORDS)


def masked_text(text: str) -> str:
    """A key that is equal for texts that differ only in numbers, case, spacing or punctuation."""
    try:
        quantities = read_numbers(text)
    except LimitError:
        quantities = []  # a data set may hold such a text; it is then equal only to its exact repeats
    folded = fold(text)
    starts = [0, *(quantity.end for quantity in quantities)]
    ends = [*(quantity.start for quantity in quantities), len(text)]
    masked = "\0".join(folded[start:end] for start, end in zip(starts, ends))
    return "".join(_MASKED_PIECE.findall(masked.lower())).replace("\0", "#")


def _tokens_between(text: str, folded: str, start: int, end: int) -> Iterator[Token]:
    for chunk in _CHUNK.finditer(folded, start, end):
        position = chunk.start()
        for length in token_lengths(chunk[0]):
            yield Token(text[position : position + length], position, position + length)
            position += length
