"""A story: one structure, with a theme's records, people, a wording and numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from random import Random

from mwp_allennlp.scenarios.amount import Amount
from mwp_allennlp.scenarios.data_file import inside
from mwp_allennlp.scenarios.drawing import Frame, frames_for, leaves_room
from mwp_allennlp.scenarios.people import Person
from mwp_allennlp.scenarios.roles import EVERYDAY, RoleRecord, everyday_record
from mwp_allennlp.scenarios.structure import Structure
from mwp_allennlp.scenarios.tailoring import tailored
from mwp_allennlp.scenarios.theme import Theme
from mwp_allennlp.scenarios.wording import Filled, Wording, fill


@dataclass(frozen=True, eq=False)
class Casting:
    """A record of one theme for each of a structure's roles. `structure` has the wordings for that theme."""

    structure: Structure
    theme: Theme
    records: Mapping[str, RoleRecord]
    frames: Mapping[str, Frame]

    def __str__(self) -> str:
        return f"{self.structure.id} ({self.structure.level}, {self.theme.name})"


def castings(common: Structure, theme: Theme) -> list[Casting]:
    """Empty if the theme lacks a role, or has only records whose sizes are all outside the level's."""
    structure, by_role = tailored(common, theme)
    if structure is None:
        return []
    available = {**by_role, EVERYDAY: [everyday_record()]}
    options = [[record for role in names for record in available.get(role, ())] for names in structure.roles.values()]
    found = []
    for chosen in product(*options):
        if len(set(map(id, chosen))) == len(chosen):
            records = dict(zip(structure.roles, chosen))
            with inside(structure.id):
                frames = frames_for(structure, records)
            if leaves_room(structure, frames):
                found.append(Casting(structure, theme, records, frames))
    return found


def why_never_told(structure: Structure) -> str:
    """For a structure that has no casting in the package's themes, which fill every role."""
    return (
        f"{structure.id} ({structure.level}): no theme fits; a number's `min` or `max` lies outside the range that "
        "it is `in`, or a role is asked for more often than a theme fills it"
    )


@dataclass(frozen=True)
class Story:
    """`choices` seeds the choices of words, so that the same story can be told again with other `amounts`."""

    casting: Casting
    people: Mapping[str, Person]
    wording: Wording
    choices: int
    amounts: Mapping[str, Amount]

    @property
    def structure(self) -> Structure:
        return self.casting.structure

    @cached_property
    def filled(self) -> Filled:
        return self._fill(self.wording, is_sentence=True)

    def phrase(self, wording: Wording) -> str:
        return self._fill(wording, is_sentence=False).text

    def _fill(self, wording: Wording, is_sentence: bool) -> Filled:
        return fill(wording, {**self.casting.records, **self.people, **self.amounts}, Random(self.choices), is_sentence)
