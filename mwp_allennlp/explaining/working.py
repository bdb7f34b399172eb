"""The steps written so far for one problem."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from mwp_allennlp import limits
from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.manner import Manner
from mwp_allennlp.explaining.notation import write
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.maths.expression import Expression, Relation

_ONLY_SAYS_HOW = re.compile(r"(?:.*\. )?(?:Add|Subtract|Multiply|Divide)(?!.* to )[\w ,]*\.")
_TIDYING = ("simplify", "mixed number", "round down", "round up")


class NoRuleError(MwpError):
    """The rules cannot show this working, or not in few enough steps."""


class Working:
    """
    `results` holds each calculation already shown, by its text, so that none is shown twice. `findings` say what the
    values on the way to the answer are.
    """

    def __init__(self, manner: Manner, findings: Mapping[Fraction, str] | None = None) -> None:
        self.manner = manner
        self.findings = dict(findings or {})
        self.steps: list[WorkedStep] = []
        self.results: dict[str, Expression] = {}

    def scratch(self) -> "Working":
        """An empty working, for results whose steps are not shown."""
        return Working(self.manner)

    def add(self, step: WorkedStep) -> None:
        if len(self.steps) == limits.MAX_WORKED_STEPS:
            raise NoRuleError(f"the working has more steps than the limit of {limits.MAX_WORKED_STEPS}")
        self.steps.append(step)

    def tell(self, change: str, text: str, math: str) -> None:
        self.add(WorkedStep(change, text, math))

    def calculate(self, change: str, text: str, *equal: Expression) -> None:
        """Shows a chain of equal expressions, unless they all look the same."""
        texts = [shown for shown, _ in groupby(map(write, equal))]
        if len(texts) > 1:
            self.add(WorkedStep(change, text, " = ".join(texts), equal[:1], equal[1:]))

    def deduce(
        self, change: str, text: str, before: Sequence[Relation], after: Sequence[Relation], either: bool = False
    ) -> None:
        """Shows the relations that follow from `before`, unless they look the same."""
        texts = [write(relation) for relation in after]
        if texts != [write(relation) for relation in before]:
            math = (" or " if either else " and ").join(texts)
            self.add(WorkedStep(change, text, math, tuple(before), tuple(after), either and len(after) > 1))

    def say_found(self, meaning: str) -> None:
        """Makes the last calculation say what it finds, if it only says how."""
        place = max((place for place, step in enumerate(self.steps) if step.change not in _TIDYING), default=None)
        if place is not None and _ONLY_SAYS_HOW.fullmatch((step := self.steps[place]).text):
            self.steps[place] = replace(step, text=f"{step.text[:-1]} to find {meaning}.")

    def has_just_shown(self, math: str) -> bool:
        return bool(self.steps) and self.steps[-1].math == math
