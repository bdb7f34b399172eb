"""The catalogue's structures that could have a given calculation."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from mwp_allennlp.generating.calculation import Calculation, calculation_of
from mwp_allennlp.scenarios.amount import SHOWING_FORMS
from mwp_allennlp.scenarios.data_file import as_texts
from mwp_allennlp.scenarios.number_rule import LEVELS
from mwp_allennlp.scenarios.skill import Skill
from mwp_allennlp.scenarios.structure import Structure

_MOST_SPARE_NUMBERS = 1
_SHOWN = re.compile(rf"\{{(\w+)(?:\.(?:{'|'.join(SHOWING_FORMS)}))?\}}")


@dataclass(frozen=True, eq=False)
class MatchingStructure:
    skill: Skill
    structure: Structure
    calculation: Calculation

    @property
    def converts(self) -> bool:
        return any(rule.converts for rule in self.structure.numbers.values())


def candidates(skills: Sequence[Skill], wanted: Calculation) -> Iterator[MatchingStructure]:
    """Those with as many inputs and asked values, at each level. Parsing is slow, so one level decides for all."""
    for skill in skills:
        for name in (name for name, content in skill.content["structures"].items() if _may_have(content, wanted)):
            for candidate in filter(None, (_candidate(skill, name, level) for level in LEVELS)):
                found = candidate.calculation
                if (len(found.inputs), len(found.asked)) != (len(wanted.inputs), len(wanted.asked)):
                    break
                yield candidate


def _may_have(content: Mapping[str, Any], wanted: Calculation) -> bool:
    """From the file's text alone: it asks for as many values, and shows enough numbers."""
    shown = set(content["numbers"]) & set(_SHOWN.findall(as_texts(content["text"])[0]))
    return len(content["ask"]) == len(wanted.asked) and 0 <= len(shown) - len(wanted.inputs) <= _MOST_SPARE_NUMBERS


@cache
def _candidate(skill: Skill, name: str, level: str) -> MatchingStructure | None:
    structure = skill.structure(name, level)
    return MatchingStructure(skill, structure, calculation_of(structure)) if structure else None
