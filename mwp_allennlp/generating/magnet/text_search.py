"""Beam search for text. It takes a step function, so it does not know what runs the network."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from mwp_allennlp.errors import MwpError

# Arrays with a row for each hypothesis. What is the same for all of them belongs in the step function.
State = tuple[np.ndarray, ...]
# (the words so far (hypotheses, length), state) -> (log probabilities (hypotheses, words), state).
# A word that may not come next has -inf, which is how a caller adds a constraint.
ScoreNextWords = Callable[[np.ndarray, State], tuple[np.ndarray, State]]


@dataclass(frozen=True)
class SearchSettings:
    beam_size: int = 3
    max_words: int = 100
    # Finished texts are ranked by log probability / length ** length_penalty.
    length_penalty: float = 0.0
    # No run of this many words may occur twice; 0 allows any.
    no_repeat: int = 0

    def __post_init__(self) -> None:
        if self.beam_size < 1 or self.max_words < 1:
            raise MwpError("beam_size and max_words must be at least 1")
        if self.length_penalty < 0 or self.no_repeat < 0:
            raise MwpError("length_penalty and no_repeat cannot be negative")


@dataclass(frozen=True)
class Hypothesis:
    words: tuple[int, ...]  # without the end symbol
    log_probability: float
    finished: bool  # False if it was cut off at `max_words`


def search_text(step: ScoreNextWords, state: State, end: int, settings: SearchSettings) -> list[Hypothesis]:
    """
    At most `beam_size` texts, best first, finished ones before any that were cut off. `state` has one row.
    Each finished text takes a place in the beam, so the search ends when all places are taken.
    """
    prefixes = np.zeros((1, 0), dtype=np.int64)
    totals = np.zeros(1)
    found: list[Hypothesis] = []
    while len(prefixes) and prefixes.shape[1] < settings.max_words:
        log_probabilities, state = step(prefixes, state)
        scores = totals[:, None] + log_probabilities
        _forbid_repeats(scores, prefixes, settings.no_repeat)
        rows, words = _best(scores, settings.beam_size - len(found))
        ends = words == end
        found += [Hypothesis(tuple(prefixes[row].tolist()), float(scores[row, end]), True) for row in rows[ends]]
        rows, words = rows[~ends], words[~ends]
        prefixes = np.column_stack([prefixes[rows], words])
        totals = scores[rows, words]
        state = tuple(part[rows] for part in state)
    found += [Hypothesis(tuple(prefix.tolist()), float(total), False) for prefix, total in zip(prefixes, totals)]

    def rank(text: Hypothesis) -> tuple[bool, float]:
        return text.finished, text.log_probability / (len(text.words) + 1) ** settings.length_penalty

    return sorted(found, key=rank, reverse=True)


def _best(scores: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The rows and columns of the `count` highest scores, or fewer if the others are forbidden."""
    flat = scores.ravel()
    count = min(count, flat.size)
    best = np.argpartition(-flat, count - 1)[:count]
    return np.divmod(best[np.isfinite(flat[best])], scores.shape[1])


def _forbid_repeats(scores: np.ndarray, prefixes: np.ndarray, size: int) -> None:
    if size == 0 or prefixes.shape[1] < size:
        return
    # (hypotheses, runs, size)
    runs = np.lib.stride_tricks.sliding_window_view(prefixes, size, axis=1)
    rows, starts = np.nonzero((runs[:, :, :-1] == runs[:, -1:, 1:]).all(axis=2))
    scores[rows, runs[rows, starts, -1]] = -np.inf
