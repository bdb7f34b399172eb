"""A problem's topic words, by TF-IDF (Zhou and Huang, equations 1 to 3)."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mwp_allennlp.corpus.tokens import stop_words, words
from mwp_allennlp.errors import MwpError

MAX_TOPICS = 10


@dataclass(frozen=True)
class Topic:
    word: str
    score: float


@dataclass(frozen=True)
class TopicExtractor:
    problem_count: int
    # How many of the problems hold each word.
    document_counts: Mapping[str, int]

    @classmethod
    def fit(cls, problems: Iterable[Sequence[str]]) -> "TopicExtractor":
        """Each problem is given as its `corpus.tokens.words`."""
        distinct = [set(problem) for problem in problems]
        if not distinct:
            raise MwpError("there is no problem to count words in")
        return cls(len(distinct), dict(sorted(Counter(word for problem in distinct for word in problem).items())))

    def idf(self, word: str) -> float:
        return math.log(self.problem_count / (self.document_counts.get(word, 0) + 1))

    def topics(self, text: str, limit: int = MAX_TOPICS) -> list[Topic]:
        """
        The best `limit` words, best first. Numbers, stop words and single letters, which name unknowns, are never
        topics. Ties go in alphabetical order, which tells a model nothing of the order in the text.
        """
        counts = Counter(words(text))
        scored = [
            Topic(word, count / counts.total() * self.idf(word))
            for word, count in counts.items()
            if len(word) > 1 and word not in stop_words()
        ]
        return sorted(scored, key=lambda topic: (-topic.score, topic.word))[:limit]


def topics_record(identifier: Any, topics: Sequence[Topic] = (), error: str | None = None) -> dict[str, Any]:
    """The output line of `mwp topics` and of the `mwp_topics` predictor."""
    return {
        "id": identifier,
        "status": "ok" if error is None else "error",
        "topics": [topic.word for topic in topics],
        "scores": [topic.score for topic in topics],
        "reason": error,
    }
