"""The record that checking an answer gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from mwp_allennlp.solving.solution import Solution

# In the order in which they need a person's attention.
Verdict = Literal["differs", "unsure", "agrees"]


@dataclass(frozen=True)
class CheckedAnswer(Solution):
    """The solver's record, with a verdict on what was `given`. `unsure` has a `reason`; `differs` may have a `hint`."""

    given: str = ""
    verdict: Verdict = "unsure"
    hint: str | None = None


def differing_first(records: Iterable[CheckedAnswer]) -> list[tuple[int, CheckedAnswer]]:
    """Each record with its place among those given, from 1."""
    return sorted(enumerate(records, 1), key=lambda numbered: get_args(Verdict).index(numbered[1].verdict))
