"""Finds the keys that a reworded problem may have. None is taken until the teacher has seen it and chosen it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any, Literal, NamedTuple

import mwp_allennlp
from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.marking.amounts import read_amount
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.solving.sentences import asks, sentences
from mwp_allennlp.worksheets import make_worksheet
from mwp_allennlp.worksheets.layout import answer_summary
from mwp_allennlp.worksheets.sheet import Exercise

Record = Mapping[str, Any]

_LASTING_KEYS = ("skill", "grade", "standards", "level")
_WORD = re.compile(r"[^\W\d]{3,}")
_NO_PLAIN_AMOUNT = re.compile(r"[:<>≤≥]")
_SOLVERS_KEYS = ("text", "equations", "solutions", "labels", "answers", "steps", "choice", "form")


class Reworded(NamedTuple):
    record: Record
    is_old: bool


class Review(NamedTuple):
    """`outcome` says what the solver makes of the old answer, given the new text."""

    outcome: Literal["agrees", "differs", "unsure"]
    reason: str | None
    choices: list[Reworded]


def review(record: Record, text: str) -> Review:
    """The old key is offered only while the numbers are the same; the solver's, only if it is confident."""
    old = make_worksheet([record]).exercises[0]
    checked = mwp_allennlp.check(text, record["solutions"])
    if checked.status == "error":
        raise MwpError(str(checked.reason))
    has_same_numbers = _numbers(text) == _numbers(old.text)
    gone = _words(old.text) - _words(text)
    kept = {**record, "text": text}
    if gone & _words(" ".join(step.text for step in old.steps)):  # a step names someone who has left the story
        kept |= {"steps": [], "equations": []}
    is_intact = kept.get("steps") == record.get("steps") and not gone & _words(answer_summary(old.blanks))
    if has_same_numbers and is_intact and checked.verdict == "agrees" and _is_usable(kept):
        return Review("agrees", None, [Reworded(kept, True)])
    solved = {**_lasting(record), **{key: getattr(checked, key) for key in _SOLVERS_KEYS}}
    choices = [Reworded(solved, False)] if checked.status == "solved" and _is_usable(solved) else []
    if has_same_numbers and not (choices and checked.verdict == "agrees") and _is_usable(kept):
        choices.append(Reworded(kept, True))
    if checked.status == "solved" and choices and not choices[0].is_old:
        return Review("agrees" if checked.verdict == "agrees" else "differs", None, choices)
    return Review("unsure", _what_changed(old, text) or checked.reason, choices)


def with_own_answer(record: Record, text: str, typed: str) -> Record:
    """Several answers are parted by semicolons. The key then has no steps."""
    answers = [_answer(piece.strip()) for piece in typed.split(";") if piece.strip()]
    own = {**_lasting(record), "text": text, "solutions": [[answer["value"] for answer in answers]], "answers": answers}
    if len(answers) > 1:
        own["labels"] = [
            f"({chr(ord('a') + place)})" if "(a)" in text else f"answer {place + 1}" for place in range(len(answers))
        ]
    if not _is_usable(own):
        raise MwpError(f"cannot read {typed[:80]!r} as an answer; write one such as 12, $8.40, 1 1/2 cups or 4:15 pm")
    return own


def _answer(text: str) -> dict[str, str | None]:
    if _NO_PLAIN_AMOUNT.search(text):
        return {"value": re.sub(r"\s*[ap]m$", "", text), "text": text}
    with suppress(MwpError):
        if amount := read_amount(text):
            return {"value": str(amount.value), "unit": amount.unit.plural if amount.unit else None, "text": text}
    return {"value": text, "text": text}


def _what_changed(old: Exercise, text: str) -> str | None:
    if _numbers(text) != _numbers(old.text):
        return "the numbers have changed, so the old answer no longer holds"
    if list(filter(asks, sentences(text))) != list(filter(asks, sentences(old.text))):
        return "the question has changed, so the old answer may no longer hold"
    return None


def _is_usable(record: Record) -> bool:
    try:
        return bool(make_worksheet([record]))
    except MwpError:
        return False


def _lasting(record: Record) -> dict[str, Any]:
    return {key: record[key] for key in _LASTING_KEYS if key in record}


def _numbers(text: str) -> list[Fraction]:
    return [quantity.value for quantity in read_quantities(text)]


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") for word in _WORD.findall(text.casefold())} - {"the", "and", "how", "many"}
