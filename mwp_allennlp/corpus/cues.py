"""Facts about each word of a problem that are exact to work out, and slow for a small network to learn."""

from collections.abc import Sequence
from enum import IntFlag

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
    stems = [_stem(word) if word.isalpha() and word not in _COMMON else None for word in lowered]
    shared = set(stems[question.start : question.stop]) & {*stems[: question.start], *stems[question.stop :]} - {None}
    wholes = {int(q.value) for q in quantities if q and q.value.denominator == 1 and q.value > 1}
    return [
        Cue.IN_QUESTION * (index in question) + (_number_cues(quantity, wholes) if quantity else Cue.SHARED * in_both)
        for index, (quantity, in_both) in enumerate(zip(quantities, (stem in shared for stem in stems)))
    ]


def _number_cues(quantity: Quantity, wholes: set[int]) -> int:
    value = quantity.value
    others = wholes - {value} if value in wholes else set()
    return (
        Cue.DIVIDES_ANOTHER * any(other % value.numerator == 0 for other in others)
        + Cue.MULTIPLE_OF_ANOTHER * any(value.numerator % other == 0 for other in others)
        + Cue.BELOW_ONE * (0 < value < 1)
        + Cue.LARGE * (value >= 100)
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


def _stem(word: str) -> str:
    return word.removesuffix("s").removesuffix("ed").removesuffix("e")[:_STEM_LETTERS]
