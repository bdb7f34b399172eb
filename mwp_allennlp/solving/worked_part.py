"""The answer to one part of a problem, with its working and its confidence."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import repeat

from mwp_allennlp.explaining.answer import Answer
from mwp_allennlp.explaining.explanation import explain
from mwp_allennlp.explaining.request import AsRatio, Conversion, Reply, Request, Rounding
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.evaluation import to_decimal
from mwp_allennlp.maths.system import System, Value
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.units import convert, convertible
from mwp_allennlp.solving import instructions as told
from mwp_allennlp.solving.plausibility import is_whole
from mwp_allennlp.solving.rounding_words import RoundingInstruction

_AS_A_WHOLE_NUMBER = re.compile(r"\w+ (?:\w+ )?answers? as (?:an? )?(?:whole number|integer)s?", re.IGNORECASE)


@dataclass(frozen=True)
class WorkedAnswers:
    """
    `answers` has a list for each solution, and none if no values meet the conditions. `doubt` is about an instruction
    that could not be followed.
    """

    answers: list[list[Answer]] = field(default_factory=list)
    steps: list[WorkedStep] = field(default_factory=list)
    doubt: str | None = None
    # What the steps were made from: the system, how its values are given, and the givens that were converted.
    system: System | None = None
    requests: Sequence[Request] = ()
    conversions: Sequence[Conversion] = ()


@dataclass(frozen=True)
class WorkedPart:
    """
    With no `equations`, there is no reading at all. A `doubt` forbids an answer; `hesitation` is the likeliest cause
    of a low confidence. `signals` are what the confidence is made from; what code works out alone has none.
    """

    numbers: Sequence[Quantity] = ()
    form: str | None = None
    equations: list[str] = field(default_factory=list)
    confidence: float = 1.0
    doubt: str | None = None
    hesitation: str = ""
    is_refused: bool = False  # the text seems to be no whole problem, which says more than a doubt about a reading
    signals: Mapping[str, float] | None = None
    execution: Execution | None = None
    work: Callable[[], WorkedAnswers] = WorkedAnswers

    @cached_property
    def working(self) -> WorkedAnswers:
        """Made when it is first wanted, since it is slow and an unsure record shows none of it. Raises MwpError."""
        return self.work()

    @property
    def answers(self) -> list[list[Answer]]:
        return self.working.answers

    def with_working(self, working: WorkedAnswers) -> "WorkedPart":
        return replace(self, work=lambda: working, doubt=self.doubt or working.doubt)


def work_answers(
    system: System,
    solutions: Sequence[Sequence[Value]],
    requests: Sequence[Request],
    instructions: told.Instructions,
    *,
    letters: Mapping[str, str] | None = None,
    conversions: Sequence[Conversion] = (),
    reply: Reply | None = None,
    story: bool = True,
    pattern: Sequence[Fraction] = (),
    findings: Mapping[Fraction, str] | None = None,
) -> WorkedAnswers:
    """The answers and steps of a solved system, given as the instructions say."""
    doubts: list[str] = []
    followed = []
    for request, value in zip(requests, solutions[0] if solutions else repeat(Fraction(0))):
        is_an_amount = request.unit or (value > 1 and is_whole(value))
        if story and instructions.wants_a_percent and not request.is_in_percent and is_an_amount:
            doubts.append("the question asks for a percent, and the likeliest reading gives an amount")
        request = _in_form(request, instructions)
        if instructions.rounding:
            request, doubt = _rounded(request, instructions.rounding, value)
            doubts += [doubt] if doubt else []
        followed.append(request)
    if isinstance(reply, AsRatio) and instructions.form == "fraction" and not instructions.rounding:
        reply = AsRatio(as_fraction=True)
    elif reply is not None and (instructions.rounding or instructions.form):
        doubts.append("an instruction is for a number, and the answer is none")
    explanation = explain(
        system,
        solutions,
        followed,
        letters=letters or {},
        conversions=conversions,
        reply=reply,
        story=story,
        method=instructions.method if story else None,
        pattern=pattern,
        findings=findings,
        avoids_algebra=story,
    )
    doubt = next(iter([*_unfollowed(instructions, explanation.answers), *doubts]), None)
    return WorkedAnswers(explanation.answers, explanation.steps, doubt, system, followed, conversions)


def _unfollowed(instructions: told.Instructions, answers: Sequence[Sequence[Answer]]) -> list[str]:
    """ "As a whole number" does not say which way to round, but an answer that is whole already meets it."""
    are_whole = all(isinstance(one.value, Fraction) and is_whole(one.value) for each in answers for one in each)
    unmet = [words for words in instructions.unfollowed if not (are_whole and _AS_A_WHOLE_NUMBER.fullmatch(words))]
    return [f'the instruction "{words}" is not one that can be followed' for words in unmet]


def _in_form(request: Request, instructions: told.Instructions) -> Request:
    if instructions.form == "percent" and request.is_in_percent:
        return request
    return replace(request, form=instructions.form or request.form)


def _rounded(request: Request, rounding: RoundingInstruction, value: Value) -> tuple[Request, str | None]:
    """The step is put in the answer's own unit: a cent is a hundredth of a dollar. Also gives any doubt."""
    own, finer = request.unit, rounding.unit
    if own and finer and not (request.wanted or request.rest_in or own.is_money) and convertible(own, finer):
        is_finer = finer.size < own.size and rounding.step == 1  # 171 minutes, not 2 17/20 hours
        request = replace(request, wanted=finer) if is_finer else request
    step, final = rounding.step, request.wanted or request.unit
    if rounding.unit and rounding.unit.is_percent:
        request = request if request.is_in_percent else replace(request, form="percent")
    elif rounding.unit and (not final or final.is_counted):
        step *= rounding.unit.size if rounding.unit.is_money else 1
    elif rounding.unit and final:
        # "To the nearest foot" is said of square feet too, and "to the nearest cent" of a price per pound.
        like = [named for named in (final, final.numerator, final.factors[0][0]) if convertible(rounding.unit, named)]
        if not like:
            return request, f"the answer is in {final.plural}, which cannot be rounded to {rounding.words}"
        step = convert(step, rounding.unit, like[0], difference=True)
    if rounding.figures and value:
        scale = convert(Fraction(1), request.unit, request.wanted, True) if request.unit and request.wanted else 1
        step = Fraction(10) ** (to_decimal(value * scale).adjusted() + 1 - rounding.figures)
    return replace(request, rounding=Rounding(step, rounding.words, rounding.way)), None
