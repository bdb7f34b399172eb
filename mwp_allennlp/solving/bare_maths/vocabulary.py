"""Turns a story away at its first word that bare maths never uses."""

import re

from mwp_allennlp.maths.lexer import FUNCTIONS
from mwp_allennlp.quantities import number_words
from mwp_allennlp.quantities.unit_table import SPELLINGS
from mwp_allennlp.solving.bare_maths import (
    amounts,  # noqa: F401  (adds its wordings to RULES)
    clauses,
    counting,  # noqa: F401  (adds its wordings to RULES)
    defined_terms,  # noqa: F401  (adds its wordings to RULES)
    operator_words,
    several_values,  # noqa: F401  (adds its wordings to RULES)
)
from mwp_allennlp.solving.bare_maths.set_phrases import RULES
from mwp_allennlp.solving.bare_maths.spellings import PHRASES

_WORD = re.compile(r"(?<![\\a-zA-Z])[a-zA-Z]{4,}")  # a shorter one may be a product of letters
_WORDING = " ".join([*(pattern.pattern for pattern in clauses.PATTERNS), *(pattern for pattern, _ in RULES)])
_WORDS = re.findall(r"[a-z]{2,}", re.sub(r"\?P<\w+>", "", f"{_WORDING} {operator_words.WORDS}"))

VOCABULARY = frozenset(
    (*_WORDS, *(word.removesuffix("s") for word in _WORDS), *(word for phrase in PHRASES for word in phrase))
)
_ALL_WORDS = VOCABULARY.union(
    FUNCTIONS,
    SPELLINGS,
    number_words.OPENING,
    number_words.PARTS,
    number_words.PLURAL_PARTS,
    number_words.ORDINALS,
    ("point", "repeating", "recurring", "cubic", "cases"),
)


def may_be_bare(text: str) -> bool:
    return all(word[0].lower() in _ALL_WORDS for word in _WORD.finditer(text))
