"""The records that writing problems gives."""

from collections import Counter
from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class WrittenProblem:
    """`solutions` holds one list of exact strings, a value for each label. `checks` are those run and passed."""

    text: str
    equations: list[str]
    solutions: list[list[str]]
    labels: list[str]
    topics: list[str]
    checks: dict[str, bool]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


class WrittenProblems(list[WrittenProblem]):
    """`failures` counts the drafts that each check stopped. `shortfall` says why there are fewer than were asked."""

    def __init__(self) -> None:
        super().__init__()
        self.failures: Counter[str] = Counter()
        self.shortfall: str | None = None
