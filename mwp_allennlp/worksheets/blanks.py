"""
Turns a problem's answers into blanks that each have one right value.

Quiz programs mark each blank alone, so a blank that took either 18 or 12 would give full marks to 18 and 18.
Where the problem does not fix which value goes where, the blanks fix it by size.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import permutations

from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.maths.evaluation import to_fraction
from mwp_allennlp.quantities.nouns import singular
from mwp_allennlp.quantities.number_words import FIRST_TO_TENTH
from mwp_allennlp.worksheets.sheet import PLAIN_LABEL, Blank
from mwp_allennlp.worksheets.values import is_number

_Answers = Sequence[Answer]

# A label that tells the values apart only if the text uses it too: "y", "second", "first number".
_PLACEHOLDER = re.compile(
    rf"([a-z]|{'|'.join(FIRST_TO_TENTH)}|\d+(?:st|nd|rd|th))"
    r"(?: (?:number|integer|value))?|((?:number|value|answer) \d+)",
    re.IGNORECASE,
)
# A label of only these words, as "the other number" is, fits any of the values.
_VAGUE_WORDS = {"the", "a", "one", "other", "another", "number", "integer", "value", "part", "piece"}
# Of one of a problem's several questions: "(a)", "(ii) area", "question 2".
_PART = re.compile(r"\(\w+\)|question \d")


def lay_out_blanks(text: str, solutions: Sequence[_Answers]) -> tuple[tuple[Blank, ...], str]:
    """The blanks, and the instruction that goes with them, if any. The solutions must be of one length."""
    labels = [answer.label for answer in solutions[0]]
    if len(labels) == 1:
        is_named = are_told_apart(text, labels) and labels[0].lower() != "answer"
        return _single_value_blanks([answer for (answer,) in _in_order(solutions)], labels[0] if is_named else "")
    if any(map(_PART.match, labels)):
        return _blanks_of_parts(solutions)
    if not are_told_apart(text, labels) or _interchangeable(solutions):
        if all(is_number(answer.value) for answer in solutions[0]) and len({a.unit for a in solutions[0]}) == 1:
            solutions = [sorted(solution, key=_size) for solution in solutions]
            labels = _labels_by_size(len(labels), "value")
        elif len(set(labels)) < len(labels) or not all(labels):
            labels = [f"{PLAIN_LABEL} {number}" for number in range(1, len(labels) + 1)]
    return _labelled_blanks(_in_order(solutions), labels)


def are_told_apart(text: str, labels: Sequence[str]) -> bool:
    """Whether a pupil could tell which value goes where. "Tickets" beside "adult tickets" could be either."""
    words = [{singular(word) for word in label.lower().split()} for label in labels]
    if not all(words) or any(one <= other for one, other in permutations(words, 2)):
        return False
    if len(words) > 1 and any(len(label) > 1 and own <= _VAGUE_WORDS for label, own in zip(labels, words)):
        return False
    placeholders = [match[1] or match[2] for match in map(_PLACEHOLDER.fullmatch, labels) if match]
    return all(re.search(rf"(?<![a-z]){word}(?![a-z])", text, re.IGNORECASE) for word in placeholders)


def _single_value_blanks(answers: Sequence[Answer], label: str) -> tuple[tuple[Blank, ...], str]:
    if len(answers) == 1:
        return (Blank(label or PLAIN_LABEL, answers[0]),), ""
    ranks = _labels_by_size(len(answers), "solution")
    return tuple(Blank(f"{label} ({rank})" if label else rank, answer) for rank, answer in zip(ranks, answers)), ""


def _blanks_of_parts(solutions: Sequence[_Answers]) -> tuple[tuple[Blank, ...], str]:
    """A record lists every way to combine its parts' solutions. Each part gets only its own."""
    places: dict[str, list[int]] = {}
    for place, answer in enumerate(solutions[0]):
        part = _PART.match(answer.label)
        places.setdefault(part[0] if part else answer.label, []).append(place)
    blanks: list[Blank] = []
    instructions = []
    for own in places.values():
        distinct = _in_order([[solution[place] for place in own] for solution in solutions])
        labels = [answer.label for answer in distinct[0]]
        if len(own) == 1:
            found, instruction = _single_value_blanks([answer for (answer,) in distinct], labels[0])
        else:
            found, instruction = _labelled_blanks(distinct, labels)
        blanks += found
        instructions.append(instruction)
    return tuple(blanks), " ".join(filter(None, instructions))


def _labelled_blanks(solutions: Sequence[_Answers], labels: Sequence[str]) -> tuple[tuple[Blank, ...], str]:
    if len(solutions) == 1:
        return tuple(map(Blank, labels, solutions[0])), ""
    blanks = tuple(
        Blank(f"{label} (solution {number})", answer)
        for number, solution in enumerate(solutions, 1)
        for label, answer in zip(labels, solution)
    )
    columns = zip(*map(_values, solutions))
    deciding = next(label for label, column in zip(labels, columns) if len(set(column)) > 1)
    return blanks, f'Give all {len(solutions)} solutions, in increasing order of "{deciding}".'


def _values(solution: _Answers) -> tuple[object, ...]:
    return tuple(answer.value for answer in solution)


def _size(answer: Answer) -> Fraction:
    return to_fraction(answer.value) if is_number(answer.value) else Fraction(0)


def _in_order(solutions: Sequence[_Answers]) -> list[_Answers]:
    distinct = {_values(solution): solution for solution in solutions}
    return sorted(distinct.values(), key=lambda solution: list(map(_size, solution)))


def _interchangeable(solutions: Sequence[_Answers]) -> bool:
    """Whether swapping any two values gives another solution, as with (8, 11) and (11, 8)."""
    distinct = set(map(_values, solutions))
    return len(distinct) > 1 and all(
        (*solution[:i], solution[i + 1], solution[i], *solution[i + 2 :]) in distinct
        for solution in distinct
        for i in range(len(solution) - 1)
    )


def _labels_by_size(count: int, noun: str) -> list[str]:
    if count == 2:
        return [f"smaller {noun}", f"larger {noun}"]
    between = ["middle"] if count == 3 else [f"{_ordinal(rank)} smallest" for rank in range(2, count)]
    return [f"{size} {noun}" for size in ("smallest", *between, "largest")]


def _ordinal(rank: int) -> str:
    suffix = "th" if rank % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
    return f"{rank}{suffix}"
