"""The record that solving a problem gives."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field
from typing import Any, Literal

Status = Literal["solved", "unsure", "no_solution", "error"]


@dataclass(frozen=True)
class NumberRead:
    text: str
    value: str


@dataclass(frozen=True)
class Solution:
    """Only a `solved` record has solutions; the others give a `reason`. Values are exact strings."""

    id: Any = None
    text: str | None = None
    status: Status = "error"
    solutions: list[list[str]] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    numbers: list[NumberRead] = field(default_factory=list)
    form: str | None = None
    equations: list[str] = field(default_factory=list)
    confidence: float | None = None
    reason: str | None = None
    answers: list[dict[str, Any]] = field(default_factory=list)  # of each solution in turn
    steps: list[dict[str, str]] = field(default_factory=list)
    choice: str | None = None

    @classmethod
    def refusing(cls, record: Mapping[str, Any], reason: str) -> "Solution":
        """The `error` record for an input line."""
        text = record.get("text")
        return cls(record.get("id"), text if isinstance(text, str) else None, reason=reason)

    def to_json(self) -> dict[str, Any]:
        # `asdict` takes longer than writing the record.
        record = {**vars(self), "numbers": [vars(number) for number in self.numbers]}
        return {key: list(map(copy, value)) if isinstance(value, list) else value for key, value in record.items()}
