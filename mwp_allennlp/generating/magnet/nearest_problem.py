"""The paper's retrieval baseline: the training problem with the same template and the closest topic words."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mwp_allennlp.corpus.topics import TopicExtractor


class StoredProblem(NamedTuple):
    template: Sequence[str]
    topics: Sequence[str]
    words: Sequence[str]
    numbers: Sequence[str]


class ProblemIndex:
    def __init__(self, problems: Sequence[StoredProblem]) -> None:
        self._problems = problems
        self._weights = TopicExtractor.fit(problem.words for problem in problems)
        self._by_template: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
        self._by_topic: defaultdict[str, list[tuple[int, float]]] = defaultdict(list)
        for index, problem in enumerate(problems):
            self._by_template[tuple(problem.template)].append(index)
            for word, weight in self._unit_vector(problem.topics).items():
                self._by_topic[word].append((index, weight))

    def nearest(self, template: Sequence[str], topics: Sequence[str]) -> StoredProblem:
        """
        By the cosine of TF-IDF vectors; ties go to the earliest. The paper does not say what it does for a template
        that no training problem has. We then search them all.
        """
        cosines = [0.0] * len(self._problems)
        for word, weight in self._unit_vector(topics).items():
            for index, other_weight in self._by_topic.get(word, ()):
                cosines[index] += weight * other_weight
        candidates = self._by_template.get(tuple(template)) or range(len(self._problems))
        return self._problems[max(candidates, key=cosines.__getitem__)]

    def _unit_vector(self, topics: Sequence[str]) -> dict[str, float]:
        # Each word is in the list once, so its TF-IDF is in proportion to its IDF.
        weights = {word: self._weights.idf(word) for word in topics}
        length = math.hypot(*weights.values()) or 1.0
        return {word: weight / length for word, weight in weights.items()}
