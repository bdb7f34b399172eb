"""Joins the worked parts of a problem into its record, or says why it gets no answer."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice, product, takewhile
from typing import Any

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.explaining.marking.marker import mark
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.limits import MAX_CASES
from mwp_allennlp.maths.expression import Relation
from mwp_allennlp.maths.printing import format_value
from mwp_allennlp.quantities.reader import read_quantities
from mwp_allennlp.solving.bare_maths.reader import read_bare_maths
from mwp_allennlp.solving.digit_groups import grouped_as_in
from mwp_allennlp.solving.question import Part
from mwp_allennlp.solving.solution import NumberRead, Solution
from mwp_allennlp.solving.worked_part import WorkedPart

_CALCULATION = re.compile(r"[\d(][\d.,/() ]*(?:(?:[+×÷]| [-−–x] )[\d.,/() ]+)+")
_SEVERAL_OPTIONS = re.compile(r"(?:all|both)\b|\(?[a-d]\)? (?:and|&) \(?[a-d]\b", re.IGNORECASE)
_NO_OPTION = re.compile(r"(?:none|neither)\b", re.IGNORECASE)
_PLAIN_AMOUNT = re.compile(r"(?:Rs\.? ?|\W)?\d[\d.,/: ]*(?!tens|hundreds|dozen)[^\d\s]*")


@dataclass(frozen=True)
class WorkedProblem:
    text: str
    parts: Sequence[tuple[Part, WorkedPart]]

    @property
    def answers(self) -> list[list[Answer]]:
        """The best guess: a list for each solution, with the parts' answers in order."""
        labelled = [[_labelled(part, answers) for answers in worked.answers] for part, worked in self.parts]
        return [
            [answer for answers in chosen for answer in answers] for chosen in islice(product(*labelled), MAX_CASES)
        ]

    def conclude(self, id: Any, threshold: float) -> Solution:
        """At a threshold of 0 every reading is given, whatever its doubts."""
        try:
            return self._record(id, threshold)
        except MwpError as error:  # from a part's working, which is made only now
            return Solution(id, self.text, reason=str(error))

    def _record(self, id: Any, threshold: float) -> Solution:
        worked = [worked for _, worked in self.parts]
        numbers = max((part.numbers for part in worked), key=len)
        forms = [part.form for part in worked if part.form]
        record = Solution(
            id,
            self.text,
            "unsure",
            numbers=[NumberRead(quantity.text, str(quantity.value)) for quantity in numbers],
            form="; ".join(forms) or None,
            equations=[equation for part in worked for equation in part.equations],
            confidence=min(part.confidence for part in worked),
        )
        for part, result in self.parts:
            if cause := _why_unsure(part, result, threshold):
                return replace(record, reason=f"{part.label}: {cause}" if part.label else cause)
        if threshold and _repeats_a_reading(self.parts):
            return replace(record, reason="two of the questions get the same reading")
        if not (answers := self.answers):
            return replace(record, status="no_solution", reason="no values meet all the conditions")
        letters = [letter for part, result in self.parts for letter in _matching_options(part, result)[:1]]
        return replace(
            record,
            status="solved",
            solutions=[[answer.canonical for answer in solution] for solution in answers],
            labels=[answer.label for answer in answers[0]],
            answers=[_regrouped(answer.to_json(), self.text) for solution in answers for answer in solution],
            steps=[_regrouped(step, self.text) for step in _steps(self.parts)],
            choice=", ".join(letters) or None,
        )


def _why_unsure(part: Part, worked: WorkedPart, threshold: float) -> str | None:
    if not worked.equations:
        return worked.doubt or worked.hesitation
    if threshold == 0:
        return None
    if worked.doubt and not worked.is_refused:
        return worked.doubt
    if worked.confidence < threshold or worked.doubt:
        return worked.hesitation
    if part.options and len(matching := _matching_options(part, worked)) != 1:
        return f"the likeliest answer is {'more than one' if matching else 'none'} of the options"
    if part.options and _may_be_another_option(part, worked, matching[0]):
        return "another of the options may be meant than the one that has the answer's value"
    return None


def _may_be_another_option(part: Part, worked: WorkedPart, letter: str) -> bool:
    others = [option for other, option in part.options.items() if other != letter]
    # "All of the above" is wrong only if the rest are, and an option that is not a plain amount may be misread.
    rest = [option for option in others if not _SEVERAL_OPTIONS.match(option) and not _NO_OPTION.match(option)]
    if any(map(_SEVERAL_OPTIONS.match, others)) and not any(map(_PLAIN_AMOUNT.fullmatch, rest)):
        return any(re.search(r"\d", option) for option in part.options.values())
    if "=" not in part.options[letter]:
        return False
    # For 12 less 4, "4 + 8 = 12" is the story's fact, and "4 + 4 = 8" only has its value.
    fact = {quantity.value for quantity in worked.numbers} | {answer.value for answer in worked.answers[0]}
    has_the_fact = {option: fact == {q.value for q in read_quantities(option)} for option in part.options.values()}
    return not has_the_fact[part.options[letter]] and any(has_the_fact.values())


def _matching_options(part: Part, worked: WorkedPart) -> list[str]:
    solutions = worked.answers

    def matches(option: str) -> bool:
        # Each side of "9 - 4 = 5" must have the answer's value.
        sides = [side.strip() for side in option.split("=")]
        sides = sides if _CALCULATION.fullmatch(sides[0]) else [option]
        try:
            return any(all(mark(_worked_out(side), answers) for side in sides) for answers in solutions)
        except MwpError:
            return False

    return [letter for letter, option in part.options.items() if matches(option.rstrip("."))]


def _worked_out(option: str) -> str:
    """The value of an option that is a calculation, as "4 × (2 + 3)" is. Raises MwpError."""
    maths = read_bare_maths(option) if _CALCULATION.fullmatch(option) else None
    return format_value(maths.outcome.solutions[0][0]) if maths else option


def _labelled(part: Part, answers: list[Answer]) -> list[Answer]:
    if part.label is None:
        return answers
    return [replace(a, label=part.label if len(answers) == 1 else f"{part.label} {a.label}") for a in answers]


def _regrouped(fields: dict[str, Any], problem: str) -> dict[str, Any]:
    return {key: grouped_as_in(value, problem) if key in ("text", "math") else value for key, value in fields.items()}


def _repeats_a_reading(parts: Sequence[tuple[Part, WorkedPart]]) -> bool:
    readings = [
        (
            worked.form if len(worked.working.requests) == 1 else "",
            str([sorted(answer.canonical for answer in one) for one in worked.answers]),
        )
        for part, worked in parts
        if worked.execution and part.label and not part.label.startswith("(")
    ]
    return len(set(readings)) < len(readings)


def _steps(parts: Sequence[tuple[Part, WorkedPart]]) -> list[dict[str, str]]:
    """A part goes on from where its working differs from that of the part before, and repeats no calculation."""
    shown: list[dict[str, str]] = []
    earlier: list[str] = []
    calculated: set[str] = set()
    for part, worked in parts:
        lines = [step.math for step in worked.working.steps]
        repeated = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(lines, earlier))))
        new = worked.working.steps[repeated:]
        steps = [step.to_json() for step in new if step is new[-1] or _calculation(step) not in calculated]
        calculated.update(filter(None, map(_calculation, new)))
        if lines and not steps:
            steps = [{"text": "The working above gives this too.", "math": lines[-1]}]
        if part.label and steps:
            heading = part.label if part.label.startswith("(") else f"{part.label.capitalize()}:"
            steps[0]["text"] = f"{heading} {steps[0]['text']}"
        shown += steps
        earlier = lines
    return shown


def _calculation(step: WorkedStep) -> str | None:
    """The same for 3 × 4 = 12 and 4 × 3 = 12. None for a line of algebra, which its part needs to be followed."""
    if not step.before or isinstance(step.before[0], Relation):
        return None
    return " ".join(sorted(step.math.split())) if step.change == "multiply" else step.math
