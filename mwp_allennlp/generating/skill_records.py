"""The records of writing by skill: a problem, and an entry in the list of skills or of themes."""

from dataclasses import asdict, dataclass
from typing import Any

from mwp_allennlp.generating.written_problem import WrittenProblem


@dataclass(frozen=True, kw_only=True)
class SkillProblem(WrittenProblem):
    """`version` is None unless versions were asked for."""

    skill: str
    structure: str
    grade: int
    standards: list[str]
    level: str
    theme: str
    version: str | None

    def to_json(self) -> dict[str, Any]:
        record = super().to_json()
        if self.version is None:
            del record["version"]
        return record


@dataclass(frozen=True)
class SkillEntry:
    id: str
    name: str
    grade: int
    standards: list[str]
    example: str

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


@dataclass(frozen=True)
class ThemeEntry:
    """`words` are the topics that find the theme."""

    name: str
    words: list[str]

    def to_json(self) -> dict[str, Any]:
        return asdict(self)
