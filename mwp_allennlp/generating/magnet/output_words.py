"""The words that one request's text can hold: the vocabulary, and the request's own topic words if they are copied."""

from collections.abc import Mapping, Sequence

import numpy as np

from mwp_allennlp.generating.magnet.template import SLOTS

# These four have the same spellings in AllenNLP.
PADDING = "@@PADDING@@"
UNKNOWN_WORD = "@@UNKNOWN@@"
START = "@start@"
END = "@end@"

NO_SOURCE = -1


class OutputWords:
    """
    Numbers the words for one request. `sources` are the places that can be copied from, None where one cannot;
    a source word that the vocabulary lacks gets an id past the vocabulary's end.
    """

    def __init__(self, vocabulary: Mapping[str, int], sources: Sequence[str | None], slot_count: int) -> None:
        self._vocabulary = vocabulary
        new_words = dict.fromkeys(word for word in sources if word is not None and word not in vocabulary)
        self.new_words = {word: index for index, word in enumerate(new_words, start=len(vocabulary))}
        self.source_ids = np.array([NO_SOURCE if word is None else self.id(word) for word in sources], dtype=np.int64)
        # A slot that the equations lack could not be filled.
        self._forbidden = [vocabulary[word] for word in (PADDING, UNKNOWN_WORD, START, *SLOTS[slot_count:])]

    def id(self, word: str) -> int:
        return self.new_words.get(word, self._vocabulary.get(word, self._vocabulary[UNKNOWN_WORD]))

    def network_input(self, prefixes: np.ndarray) -> np.ndarray:
        """(hypotheses, length) -> the id of each one's last word, as the network's embedding knows it"""
        if prefixes.shape[1] == 0:
            return np.full(len(prefixes), self._vocabulary[START], dtype=np.int64)
        return np.where(prefixes[:, -1] < len(self._vocabulary), prefixes[:, -1], self._vocabulary[UNKNOWN_WORD])

    def uses(self, prefixes: np.ndarray) -> np.ndarray:
        """(hypotheses, length) -> how often each holds each source's word, (hypotheses, sources)"""
        return (prefixes[:, :, None] == self.source_ids).sum(axis=1, dtype=np.int64)

    def merge(self, log_probabilities: np.ndarray) -> np.ndarray:
        """
        (hypotheses, vocabulary + sources) -> (hypotheses, vocabulary + new words). A word's probability is that of
        writing it plus that of copying it from any place; words that must never be written get -inf.
        """
        size = len(self._vocabulary)
        merged = np.full((len(log_probabilities), size + len(self.new_words)), -np.inf, dtype=log_probabilities.dtype)
        merged[:, :size] = log_probabilities[:, :size]
        places = np.flatnonzero(self.source_ids != NO_SOURCE)
        np.logaddexp.at(merged.T, self.source_ids[places], log_probabilities[:, size + places].T)
        merged[:, self._forbidden] = -np.inf
        return merged
