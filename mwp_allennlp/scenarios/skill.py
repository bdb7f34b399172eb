"""A skill: one thing that a teacher would set a sheet on."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mwp_allennlp.errors import MwpError
from mwp_allennlp.scenarios.data_file import as_mapping, as_text, as_texts, inside, read_data, unknown
from mwp_allennlp.scenarios.number_rule import LEVELS
from mwp_allennlp.scenarios.structure import Structure, parse_structure

GRADES = range(1, 10)
TAILORED = "tailored"  # the folder beside a skill's file that may hold its tailoring, under the same name
_REQUIRED = ("name", "grade", "standards", "structures")
_STANDARD = re.compile(
    r"(?:CCSS\.)?(?:MATH\.)?(?:CONTENT\.)?(?:([K1-8])\.|(?:HS)?\.?([AFGNS])[-.])([A-Z]{1,3})\.(?:[A-E]\.?)?(\d{1,2})\.?([A-E]?)"
)


@dataclass(frozen=True, eq=False)
class Skill:
    id: str
    name: str
    grade: int
    standards: tuple[str, ...]
    content: dict[str, Any]
    tailoring_file: Path
    _structures: dict[str, list[Structure]] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Skill":
        with inside(path):
            content = as_mapping(read_data(path), (*_REQUIRED, "sizes"), _REQUIRED)
            if content["grade"] not in map(str, GRADES):
                raise MwpError(f"grade must be from {GRADES[0]} to {GRADES[-1]}")
            standards = tuple(as_texts(content["standards"]))
            if any(standard_code(code) != code for code in standards):
                raise MwpError("write standards without the cluster's letter, as 4.OA.3, 5.NF.7c or A-CED.1")
            name, grade = as_text(content["name"]), int(content["grade"])
            return cls(path.stem, name, grade, standards, content, path.parent / TAILORED / path.name)

    def structures(self, level: str) -> list[Structure]:
        """Each level is parsed on first use."""
        if level not in self._structures:
            with inside(self.id):
                names = list(as_mapping(self.content["structures"]))
            self._structures[level] = [found for name in names if (found := self.structure(name, level))]
        return self._structures[level]

    def structure(self, name: str, level: str) -> Structure | None:
        """None if the structure is not for that level."""
        with inside(f"{self.id}/{name}"):
            content = as_mapping(self.content["structures"][name])
            levels = " ".join(as_texts(content.get("levels", list(LEVELS)))).split()
            if strange := set(levels) - set(LEVELS):
                raise MwpError(f"levels: {unknown(min(strange), LEVELS)}")
            if level not in levels:
                return None
            sizes = as_mapping(self.content.get("sizes", {}))
            return parse_structure(f"{self.id}/{name}", content, level, sizes, self.tailoring_file)


def standard_code(text: str) -> str | None:
    """`4.OA.3` for `4.oa.A.3`, and `A-CED.1` for `HSA.CED.A.1`. None if the text is no standard's code."""
    match = _STANDARD.fullmatch(text.strip().upper())
    if match is None:
        return None
    grade, category, domain, number, part = match.groups()
    return f"{grade + '.' if grade else category + '-'}{domain}.{number}{part.lower()}"
