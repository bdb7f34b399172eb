"""Facts about each word of a problem that are exact to work out, and slow for a small network to learn."""

from collections.abc import Sequence
from enum import IntFlag
from functools import lru_cache

from mwp_allennlp.quantities.quantity import Quantity

_SENTENCE_ENDS = frozenset(".?!")
_ASKING = frozenset({"how", "what", "find", "which", "who", "when", "calculate", "determine", "compute", "write"})
# These are in most questions and most stories, so sharing them says nothing.
_COMMON = frozenset({"a", "an", "and", "are", "at", "for", "in", "is", "of", "on", "the", "there", "to", "was", "were"})
_STEM_LETTERS = 5


class Cue(IntFlag):
    """Trained weights know these by position, so new ones go last."""

    IN_QUESTION = 1
    SHARED = 2  # by the question and the story: who and what is asked about
    DIVIDES_ANOTHER = 4
    MULTIPLE_OF_ANOTHER = 8
    BELOW_ONE = 16
    LARGE = 32


def cues(words: Sequence[str], quantities: Sequence[Quantity | None]) -> list[int]:
    """For each word, the sum of its Cues."""
    lowered = [word.lower() for word in words]
    question = _question(lowered)
    stems = list(map(_stem, lowered))
    shared = set(stems[question.start : question.stop]) & {*stems[: question.start], *stems[question.stop :]} - {None}
    values = {index: quantity.value for index, quantity in enumerate(quantities) if quantity}
    wholes = {value.numerator for value in values.values() if value.denominator == 1 and value.numerator > 1}
    found = [Cue.SHARED.value if stem in shared else 0 for stem in stems]
    for index, value in values.items():
        found[index] = _number_cues(*value.as_integer_ratio(), wholes)
    for index in question:
        found[index] += Cue.IN_QUESTION
    return found


def _number_cues(top: int, bottom: int, wholes: set[int]) -> int:
    others = wholes - {top} if bottom == 1 and top in wholes else set()
    return (
        Cue.DIVIDES_ANOTHER * any(other % top == 0 for other in others)
        + Cue.MULTIPLE_OF_ANOTHER * any(top % other == 0 for other in others)
        + Cue.BELOW_ONE * (0 < top < bottom)
        + Cue.LARGE * (top >= 100 * bottom)
    )


def _question(words: Sequence[str]) -> range:
    """From the asking word of the last sentence that has one, to that sentence's end; failing that, the last one."""
    ends = [index + 1 for index, word in enumerate(words[:-1]) if word in _SENTENCE_ENDS]
    sentences = [range(start, stop) for start, stop in zip([0, *ends], [*ends, len(words)])]
    for sentence in sorted(sentences, key=lambda s: ("?" in words[s.start : s.stop], s.start), reverse=True):
        asking = [index for index in sentence if words[index] in _ASKING]
        # "Who" and "when" also open clauses that ask nothing.
        asking = [index for index in asking if words[index] not in ("who", "when", "which")] or asking
        if asking:
            return range(asking[0], sentence.stop)
    return sentences[-1]


@lru_cache(maxsize=4096)
def _stem(word: str) -> str | None:
    if not word.isalpha() or word in _COMMON:
        return None
    return word.removesuffix("s").removesuffix("ed").removesuffix("e")[:_STEM_LETTERS]
