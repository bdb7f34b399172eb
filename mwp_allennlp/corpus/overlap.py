"""Keeps test problems out of pooled training data. The public sets share problems, often with small changes."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.corpus.tokens import masked_text
from mwp_allennlp.quantities.number_words import OPENING

_WORD = re.compile(r"[^\W\d_]+|\d+")
_NUMBER_WORDS = frozenset(OPENING) - {"a", "an"}
_FEW_GRAMS = 15

_Gram = tuple[str, ...]


class HeldOut:
    """Internal: holds every problem that has the masked text of one of `problems`, or is a near copy of one.

    A near copy shares at least half of its runs of four words, numbers masked, with a single one of `problems`.
    """

    def __init__(self, problems: Iterable[Problem]) -> None:
        self._masked: set[str] = set()
        self._holders: dict[_Gram, list[int]] = {}
        for index, text in enumerate({problem.text for problem in problems}):
            self._masked.add(masked_text(text))
            for gram in _grams(text):
                self._holders.setdefault(gram, []).append(index)

    def __contains__(self, problem: Problem) -> bool:
        grams = _grams(problem.text)
        holders = Counter(chain.from_iterable(self._holders.get(gram, ()) for gram in grams))
        shared = max(holders.values(), default=0)
        if shared and 2 * shared >= len(grams):
            return True
        # `masked_text` is the slow part, and a long text with next to nothing in common is no copy.
        may_be_a_copy = len(grams) < _FEW_GRAMS or 5 * shared >= len(grams)
        return may_be_a_copy and masked_text(problem.text) in self._masked


def drop_overlap(training: Iterable[Problem], *test_sets: Iterable[Problem]) -> list[Problem]:
    """The training problems, in order, that are neither a copy nor a near copy of a problem in the test sets."""
    held_out = HeldOut(problem for test_set in test_sets for problem in test_set)
    return [problem for problem in training if problem not in held_out]


def _grams(text: str) -> set[_Gram]:
    words: list[str] = []
    for word in _WORD.findall(text.lower()):
        if not (word.isdigit() or word in _NUMBER_WORDS):
            words.append(word)
        elif words[-1:] != ["#"]:  # "2.5" and "twenty-five" are one number each
            words.append("#")
    return set(zip(words, words[1:], words[2:], words[3:]))
