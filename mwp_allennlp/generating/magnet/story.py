"""
The bundled generator's texts. It writes a slot such as `[kid.name]` or `[goods.many]` wherever a name or a topic
word goes. So it copies any topic in the right number, and cannot change a name half-way.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from mwp_allennlp.generating.magnet.request import StoryRequest
from mwp_allennlp.generating.magnet.shape import Shape
from mwp_allennlp.generating.magnet.template import SLOTS

GOODS, SIGHTS, KID = "[goods.many]", "[sight.many]", "[kid.name]"
THEME = "[theme.name]"  # only bundles of release 0.1.0 know it, and it is never asked for
LARGE, SMALL = ("large", "[size.big]"), ("small", "[size.small]")
INTRODUCED_ROLES = {"kid", "pal", "mate", "shop", "takers", "box", "extra"}  # a story must bring these in

# What a number of a story is. A price is that of one item, a capacity is what a box holds, and a share is 3/4 or 20%.
Meaning = Literal["count", "capacity", "money", "price", "share"]


def role_of(word: str) -> str | None:
    """`[goods.many]` has the role "goods"; other words, and number slots, have none."""
    return word[1:].partition(".")[0] if word.startswith("[") and "." in word else None


def story_request(shape: Shape, subjects: Sequence[str], whole_answer: bool) -> StoryRequest:
    """`subjects` are GOODS or SIGHTS; or KID, for a riddle about a number."""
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


def asks_for_a_count(words: Sequence[str]) -> bool:
    """Any other story asks for dollars."""
    *_, question = sentences(words)
    return "many" in question


def asked_phrases(words: Sequence[str]) -> list[tuple[str, ...]]:
    """The people, kinds and items that the question names, by which two answers are told apart."""
    *_, question = sentences(words)
    return [
        (word, following) if word in LARGE + SMALL else (word,)
        for word, following in pairwise(question)
        if word in LARGE + SMALL or word.endswith((".name]", ".one]"))
    ]


@dataclass(frozen=True)
class TrainingStory:
    """`meanings` are its numbers', in the text's order. A `composable` story's sentences also suit other stories."""

    request: StoryRequest
    words: tuple[str, ...]
    meanings: tuple[Meaning, ...]
    asks_for_a_price: bool
    composable: bool
