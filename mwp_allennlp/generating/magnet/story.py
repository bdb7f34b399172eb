"""
The bundled generator's texts. It writes a slot such as `[kid.name]` or `[goods.many]` wherever a name or a topic
word goes. So it copies any topic in the right number, and cannot change a name half-way.
"""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from mwp_allennlp.generating.magnet.request import StoryRequest
from mwp_allennlp.generating.magnet.shape import Shape
from mwp_allennlp.generating.magnet.template import SLOTS

GOODS, SIGHTS, THEME, KID = "[goods.many]", "[sight.many]", "[theme.name]", "[kid.name]"


def role_of(word: str) -> str | None:
    """`[goods.many]` has the role "goods"; other words, and number slots, have none."""
    return word[1:].partition(".")[0] if word.startswith("[") and "." in word else None


def story_request(shape: Shape, subjects: Sequence[str], whole_answer: bool) -> StoryRequest:
    """`subjects` are GOODS or SIGHTS, with THEME or without; or KID alone, for a riddle about a number."""
    ending = "whole" if whole_answer or KID in subjects else "cents"
    return StoryRequest(replace(shape.template, tokens=(*shape.template.tokens, ";", ending)), tuple(subjects))


def sentences(words: Sequence[str]) -> Iterator[tuple[str, ...]]:
    start = 0
    for end, word in enumerate(words, start=1):
        if word in (".", "?") or end == len(words):
            yield tuple(words[start:end])
            start = end


def wording_digest(words: Iterable[str]) -> str:
    """The same for texts that differ only in their numbers."""
    return hashlib.sha256(" ".join("#" if word in SLOTS else word for word in words).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class StoryNotes:
    """What is kept of the training stories: their words, digests of texts and sentences, and each role's players."""

    words: frozenset[str]
    texts: frozenset[str]
    sentences: frozenset[str]
    players: Mapping[str, Sequence[Mapping[str, str]]]

    @classmethod
    def fit(cls, stories: Sequence[Sequence[str]], players: Mapping[str, Sequence[Mapping[str, str]]]) -> "StoryNotes":
        parts = {sentence for story in stories for sentence in sentences(story)}
        words = frozenset(word for sentence in parts for word in sentence)
        return cls(words, frozenset(map(wording_digest, stories)), frozenset(map(wording_digest, parts)), players)

    def to_json(self) -> dict:
        return {name: value if name == "players" else sorted(value) for name, value in vars(self).items()}

    @classmethod
    def from_json(cls, record: Mapping) -> "StoryNotes":
        words, texts, parts = (frozenset(record[name]) for name in ("words", "texts", "sentences"))
        return cls(words, texts, parts, record["players"])
