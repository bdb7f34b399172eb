"""Seeded sampling of texts under constraints. Like the search, it takes a step function."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from mwp_allennlp.generating.magnet.text_search import ScoreNextWords, State

_MAX_WORDS = 110
_FLOOR = 0.02  # of the likeliest word's probability; the words below it are the network's noise


@dataclass(frozen=True)
class Constraints:
    """All are word ids. A text states each of `numbers` once and a word of each of `topics`, and ends by asking."""

    allowed: np.ndarray  # (words,), true for those that may be written at all
    numbers: Sequence[int]
    topics: Sequence[Sequence[int]]
    question_mark: int


def sample_texts(
    step: ScoreNextWords, state: State, constraints: Constraints, count: int, random: Random
) -> list[list[int]]:
    """At most `count` texts; those that run too long are dropped. `state` has one row."""
    prefixes = np.zeros((count, 0), dtype=np.int64)
    state = tuple(part.repeat(count, axis=0) for part in state)
    texts: list[list[int]] = []
    while len(prefixes) and prefixes.shape[1] < _MAX_WORDS:
        log_probabilities, state = step(prefixes, state)
        weights = np.exp(log_probabilities.astype(np.float64)) * _allowed(prefixes, constraints)
        weights[weights < _FLOOR * weights.max(axis=1, keepdims=True)] = 0
        totals = weights.cumsum(axis=1)
        # Python's generator, whose stream is promised not to change between releases.
        draws = np.array([random.random() for _ in prefixes]) * totals[:, -1]
        words = (totals > draws[:, None]).argmax(axis=1)
        prefixes = np.column_stack([prefixes, words])
        ended = words == constraints.question_mark
        texts += prefixes[ended].tolist()
        going = ~ended & (totals[:, -1] > 0)
        prefixes, state = prefixes[going], tuple(part[going] for part in state)
    return texts


def _allowed(prefixes: np.ndarray, constraints: Constraints) -> np.ndarray:
    """(texts, length) -> (texts, words)"""
    allowed = np.tile(constraints.allowed, (len(prefixes), 1))
    stated = (prefixes[:, :, None] == np.array(constraints.numbers)).any(axis=1)  # (texts, numbers)
    allowed[:, constraints.numbers] = ~stated
    complete = stated.all(axis=1)
    for words in constraints.topics:
        complete &= np.isin(prefixes, words).any(axis=1)
    allowed[:, constraints.question_mark] = complete
    return allowed
