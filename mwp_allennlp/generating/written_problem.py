"""The records that writing problems gives."""

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class WrittenProblem:
    """
    `solutions` holds a list of exact strings, a value for each label. `checks` are those run and passed.
    `answers` and `steps` are as in JSON.
    """

    text: str
    equations: list[str]
    solutions: list[list[str]]
    labels: list[str]
    topics: list[str]
    checks: dict[str, bool]
    answers: list[dict[str, str | None]] = field(default_factory=list)
    steps: list[dict[str, str]] = field(default_factory=list)

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "choice": None}


class WrittenProblems(list[WrittenProblem]):
    """
    `failures` counts the drafts that each check stopped. `shortfall` says why there are fewer than were asked.
    `note` says how a sample was understood, and is to be shown before the problems.
    """

    def __init__(self) -> None:
        super().__init__()
        self.failures: Counter[str] = Counter()
        self.shortfall: str | None = None
        self.note: str | None = None
