"""
Splits a chunk of text as spaCy's English tokenizer does. spaCy takes longer to load than a problem takes to solve, so
its rules for the characters of English are repeated here, and it is loaded only for other scripts and for emoji.
"""

import re
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

from mwp_allennlp.corpus.word_exceptions import EXCEPTIONS

_LETTERS = "a-zÀ-ÖØ-öø-ſα-ω"
_ICONS = "°©®™�"
_CURRENCIES = "£¥₠-₿"
_BRACKETS = rf"""'"“”„«»`´\[\]{{}}_#&·¿¡…—–{_ICONS}"""
_UNITS = "[kdcm]?m[²³]?|ha|nm|yd|in|ft|[km]?g|t|lb|oz|kmh|mph|mbar|[kmgt]b"

_KNOWN = re.compile(rf"[{_LETTERS}0-9{_BRACKETS}{_CURRENCIES}§.@\\|~¢²³¹¼-¾⅐-⅞′″±√≈≠≤≥•]+")
_PREFIX = re.compile(rf"[{_BRACKETS}{_CURRENCIES}§]")
_SUFFIX = re.compile(rf"(?:……|[{_BRACKETS}]|'s|(?<=[0-9])(?:[{_CURRENCIES}]|{_UNITS})|(?<=[a-z])\.)$")
_INFIX = re.compile(rf"((?!^)[…{_ICONS}]|(?<=[{_LETTERS}0-9])(?:——?|[–~])(?=[{_LETTERS}]))")


@lru_cache(maxsize=50_000)
def token_lengths(chunk: str) -> tuple[int, ...]:
    """`chunk` is in lower case, with no spaces. `corpus.tokens` has cut out the marks of sentences and of sums."""
    if len(chunk) == 1:
        return (1,)
    if _KNOWN.fullmatch(chunk):
        pieces = _split(chunk)
        # spaCy has a second pass, which may join an exception that its rules took apart.
        if not any(len(EXCEPTIONS.get(first + second, ())) == 1 for first, second in pairwise(pieces)):
            return tuple(map(len, pieces))
    return spacy_token_lengths(chunk)


def _split(chunk: str) -> list[str]:
    """Peels a prefix and a suffix at a time, until an exception or a bare word is left."""
    prefixes: list[str] = []
    suffixes: list[str] = []
    while chunk not in EXCEPTIONS:
        start = int(bool(_PREFIX.match(chunk)))
        suffix = None if start and chunk[start:] in EXCEPTIONS else _SUFFIX.search(chunk[start:])
        end = len(chunk) - len(suffix[0]) if suffix else len(chunk)
        if not start and not suffix:
            break
        if chunk[:end] in EXCEPTIONS:
            start = 0
        prefixes.append(chunk[:start])
        suffixes.append(chunk[end:])
        chunk = chunk[start:end]
    middle = EXCEPTIONS.get(chunk) or _INFIX.split(chunk)
    return [piece for piece in (*prefixes, *middle, *reversed(suffixes)) if piece]


def spacy_token_lengths(chunk: str) -> tuple[int, ...]:
    # Half a surrogate pair, which JSON can carry, would stop spaCy; "?" keeps the length.
    return tuple(len(token) for token in _tokenizer()(chunk.encode(errors="replace").decode()))


@cache
def _tokenizer() -> Any:
    import spacy

    return spacy.blank("en").tokenizer
