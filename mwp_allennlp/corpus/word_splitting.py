"""Splits a run of letters as spaCy's English tokenizer does. spaCy is slow to load, so common words do without it."""

import re
from functools import cache, lru_cache
from typing import Any

_PLAIN = re.compile(r"(?P<word>[a-z]+?)(?P<ending>'s|(?<=s)'|(?<=[a-z]{2})n't)?|[!-/:-@\[\]×÷]")
# Contractions typed with no apostrophe, which spaCy may split.
_CONTRACTION = re.compile(
    r"(?!(?:is|its|were|well|shell|ill)$)"
    r"(?:i|you|s?he|it|we|they|wh(?:o|at|en|ere|y)|how|th(?:ere|at|is|ese|ose))(?:d|s|ma?|ll|re|ve|dve|llve)"
    r"|(?:ai|are|ca|dare|did|do|does|ha[ds]|have|is|may|need|ought|sha|was|were|wo|[a-z]+ould|might|must)nt(?:ve)?"
    r"|(?:[a-z]+ould|might|must|not)ve|cannot|gonna|gotta|yall"
)


@lru_cache(maxsize=50_000)
def token_lengths(chunk: str) -> tuple[int, ...]:
    """`chunk` is in lower case, with no spaces."""
    plain = _PLAIN.fullmatch(chunk)
    if plain and not plain["word"]:
        return (1,)
    if plain and plain["ending"] == "n't":
        is_settled = bool(_CONTRACTION.fullmatch(f"{plain['word']}nt"))
    else:
        is_settled = plain is not None and not _CONTRACTION.fullmatch(plain["word"])
    if plain and is_settled:
        return tuple(len(piece) for piece in plain.groups() if piece)
    return spacy_token_lengths(chunk)


def spacy_token_lengths(chunk: str) -> tuple[int, ...]:
    # Half a surrogate pair, which JSON can carry, would stop spaCy; "?" keeps the length.
    return tuple(len(token) for token in _tokenizer()(chunk.encode(errors="replace").decode()))


@cache
def _tokenizer() -> Any:
    import spacy

    return spacy.blank("en").tokenizer
