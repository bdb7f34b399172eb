"""A change to a problem's text that is made before anything reads it."""

from collections.abc import Iterable
from dataclasses import dataclass

from mwp_allennlp.explaining.step import WorkedStep


@dataclass(frozen=True)
class Rewording:
    """`words` stand for the text's slice [start:end], and `step` shows a pupil why they may."""

    start: int
    end: int
    words: str
    step: WorkedStep | None = None


def reworded(text: str, rewordings: Iterable[Rewording]) -> str:
    for one in sorted(rewordings, key=lambda one: -one.start):
        text = text[: one.start] + one.words + text[one.end :]
    return text
