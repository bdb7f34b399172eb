"""
What a story's sentences do for its equations. The solver can misread a draft in just the way that its equations
ask for, so a draft may also have no trait that no training story had.
"""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from mwp_allennlp.generating.magnet.story import INTRODUCED_ROLES, role_of, sentences, wording_digest
from mwp_allennlp.generating.magnet.template import SLOTS, UNKNOWNS, Template

_CENTS_MARKS = ("decimal", "whole", "cents")  # a story is the same with cents as without


def whole_traits(words: Sequence[str], template: Template) -> set[str]:
    """For a skill's story: its words with its equations, and which of any two of its numbers is the larger."""
    story = (*words, *_equations(template))
    values: Sequence[Fraction] = template.values
    orders = [(i, j, values[i] < values[j]) for i, j in combinations(range(len(values)), 2) if values[i] != values[j]]
    return _digests([story, *((*story, *order) for order in orders)])


def sentence_traits(words: Sequence[str], template: Template) -> set[str]:
    """For sentences that compose: whom each brings in, each number's terms, and the opening that a question follows."""
    parts, terms = list(sentences(words)), list(_terms(_equations(template)))
    traits: list[tuple] = [(wording_digest(parts[0]), wording_digest(parts[-1]))]
    known: set[str | None] = set()
    for sentence in parts:
        wording, roles = wording_digest(sentence), set(map(role_of, sentence))
        traits.append((wording, *sorted((INTRODUCED_ROLES - known) & roles)))
        known |= roles
        for place, slot in enumerate(word for word in sentence if word in SLOTS):
            kinds = Counter(tuple(_seen_from(slot, token) for token in term) for term in terms if slot in term)
            traits += [(wording, place, *kind) for kind in kinds]
            # "In 5 years" serves both ages, but "2 pens and a cap" does not say 2x + 2y.
            traits += [(wording, place, "shared")] * (max(kinds.values(), default=0) > words.count(slot))
    return _digests(traits)


def _equations(template: Template) -> list[str]:
    return [token for token in template.tokens if token not in _CENTS_MARKS]


def _terms(tokens: Sequence[str]) -> Iterator[list[str]]:
    """Each term with its minus sign, and with "(" for a bracket, whose own terms come apart."""
    unfinished: list[list[str]] = [[]]
    for token in tokens:
        if token in ("+", "-", "=", ",", ";", ")"):
            yield unfinished.pop()
            unfinished += [] if token == ")" else [["-"] if token == "-" else []]
        else:
            unfinished[-1].append(token)
            unfinished += [[]] if token == "(" else []
    yield from unfinished


def _seen_from(slot: str, token: str) -> str:
    return "this" if token == slot else "number" if token in SLOTS else "unknown" if token in UNKNOWNS else token


def _digests(traits: Iterable[tuple]) -> set[str]:
    return {hashlib.sha256(" ".join(map(str, trait)).encode()).hexdigest()[:10] for trait in traits}
