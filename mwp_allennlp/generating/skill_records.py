"""The records of writing by skill: a problem, and an entry in the list of skills or of themes."""

from dataclasses import asdict, dataclass
from typing import Any

from mwp_allennlp.generating.written_problem import WrittenProblem


@dataclass(frozen=True)
class SkillProblem(WrittenProblem):
    """`answers` and `steps` are as in JSON. `version` is None unless versions were asked for."""

    answers: list[dict[str, str | None]]
    steps: list[dict[str, str]]
    skill: str
    structure: str
    grade: int
    standards: list[str]
    level: str
    theme: str
    version: str | None

    def to_json(self) -> dict[str, Any]:
        record = {**asdict(self), "choice": None}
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
