"""Turns the generator's lower-case tokens into a text to read: real numbers, ordinary spacing and capitals."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise

from mwp_allennlp.corpus.tokens import tokenize
from mwp_allennlp.generating.magnet.template import SLOTS
from mwp_allennlp.maths.printing import format_number
from mwp_allennlp.quantities.number_words import CURRENCY_SIGNS, ORDINAL_SUFFIXES
from mwp_allennlp.quantities.unit_table import ABBREVIATIONS

_SENTENCE_ENDS = (".", "?", "!")
_CURRENCIES = tuple(CURRENCY_SIGNS)
_PERCENTS = ("%", "percent")
_TITLES = ("mr", "mrs", "ms", "dr")
# "40 ft. of fence" is one sentence.
_UNITS = (*ABBREVIATIONS, "in")
_AFTER_UNITS = ("of", "by", "and", "per", "long", "wide", "high", "tall", "more", "less", *_UNITS)
_NO_SPACE_AFTER = (*_CURRENCIES, "(", "[", "#", "/", "^")
_NO_SPACE_BEFORE = re.compile(r"[.,?!;:%)\]/^°]|'(?:s|m|d|re|ve|ll)?|n't")


def write_text(words: Sequence[str], numbers: Sequence[str], capitals: Mapping[str, str]) -> str:
    """`numbers[i]` fills `[num{i}]`; `capitals` maps a lower-case word to its usual spelling."""
    return _join(_capitalise(_fill(words, numbers), capitals))


def learn_capitals(texts: Iterable[str]) -> dict[str, str]:
    """The words that mostly have a capital even inside a sentence, such as names, with their commonest spelling."""
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for text in texts:
        if text.isupper():
            continue
        tokens = [token.text for token in tokenize(text).tokens]
        for previous, token in pairwise(tokens):
            if token.isalpha() and len(token) > 1 and previous not in (*_SENTENCE_ENDS, ":", ")", '"'):
                spellings[token.lower()][token] += 1
    usual = {word: counts.most_common(1)[0][0] for word, counts in sorted(spellings.items())}
    return {word: spelling for word, spelling in usual.items() if spelling != word}


def _fill(words: Sequence[str], numbers: Sequence[str]) -> list[str]:
    numerals = dict(zip(SLOTS, numbers))
    filled = []
    for previous, word, following in zip(["", *words], words, [*words[1:], ""]):
        if word in numerals:
            word = numerals[word]
            if following in _PERCENTS and abs(Fraction(word)) < 1:
                word = format_number(Fraction(word) * 100)  # equations have 0.2 where a text has 20%
            elif previous in _CURRENCIES:
                word = re.sub(r"(\.\d)$", r"\g<1>0", format_number(Fraction(word)))  # $2.50
        filled.append(word)
    return filled


def _capitalise(words: Sequence[str], capitals: Mapping[str, str]) -> list[str]:
    result = []
    opens_sentence = True
    for previous, word, following in zip(["", *words], words, [*words[1:], ""]):
        spelling = capitals.get(word, word)
        if opens_sentence or word == "i" or word in _TITLES:
            spelling = spelling[:1].upper() + spelling[1:]
        result.append(spelling)
        if word in _SENTENCE_ENDS:
            opens_sentence = previous not in _TITLES and not (previous in _UNITS and following in _AFTER_UNITS)
        elif word[:1].isalnum() or word[-1:].isdigit():
            opens_sentence = False
    return result


def _join(words: Sequence[str]) -> str:
    text = ""
    glued = True
    for previous, word, following in zip(["", *words], words, [*words[1:], ""]):
        # "5-pound" and "two-digit" are compounds; "x - 5" and "8 - x" subtract.
        is_hyphen = word == "-" and len(following) > 1 and following.isalpha() and previous[-1:].isalnum()
        closes_quote = word == '"' and text.count('"') % 2 == 1
        is_ending = word in ORDINAL_SUFFIXES and previous.isdigit()
        attaches = is_hyphen or closes_quote or is_ending or bool(_NO_SPACE_BEFORE.fullmatch(word))
        if previous == "=":
            attaches = False  # "3 + 4 = ?"
        text += word if glued or attaches else f" {word}"
        glued = is_hyphen or word in _NO_SPACE_AFTER or (word == '"' and not closes_quote)
    return text
