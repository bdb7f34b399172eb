"""What the generator keeps of its training texts besides weights. It holds words and digests, and no problem."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from mwp_allennlp.corpus.tokens import masked_text, words
from mwp_allennlp.corpus.topics import TopicExtractor
from mwp_allennlp.generating.magnet.surface import learn_capitals
from mwp_allennlp.output_file import whole_file

SUMMARY_FILE = "training_summary.json"


@dataclass(frozen=True)
class TrainingSummary:
    topics: TopicExtractor
    capitals: Mapping[str, str]
    digests: frozenset[str]

    @classmethod
    def fit(cls, texts: Sequence[str]) -> "TrainingSummary":
        return cls(TopicExtractor.fit(map(words, texts)), learn_capitals(texts), frozenset(map(text_digest, texts)))

    def recites(self, text: str) -> bool:
        """True if the text is a training problem but for its numbers, case, spacing and punctuation."""
        return text_digest(text) in self.digests

    def save(self, folder: str | Path) -> None:
        contents = {
            "problem_count": self.topics.problem_count,
            "document_counts": self.topics.document_counts,
            "capitals": self.capitals,
            "digests": sorted(self.digests),
        }
        with whole_file(Path(folder) / SUMMARY_FILE, overwrite=True) as file:
            file.write(json.dumps(contents).encode())

    @classmethod
    def load(cls, folder: str | Path | None) -> "TrainingSummary | None":
        """None if there is none in `folder`."""
        if folder is None or not (Path(folder) / SUMMARY_FILE).exists():
            return None
        contents = json.loads((Path(folder) / SUMMARY_FILE).read_bytes())
        topics = TopicExtractor(contents["problem_count"], contents["document_counts"])
        return cls(topics, contents["capitals"], frozenset(contents["digests"]))


def text_digest(text: str) -> str:
    return hashlib.sha256(masked_text(text).encode()).hexdigest()[:16]
