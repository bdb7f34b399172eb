"""The people of a story, whom wordings call A, B and C."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

LETTERS = ("A", "B", "C")
FORMS = ("", "he", "him", "his", "s")

_GIRLS = """Maya Aisha Sofia Mei Priya Emma Zoe Nora Imani Lucia Hana Ruby Leila Chloe Amara Elena Tessa Keiko Nadia
    Olivia Rosa Fiona Anika Layla Naomi Bianca Clara Jada Mina Talia"""
_BOYS = """Liam Omar Mateo Kenji Noah Ravi Ethan Diego Malik Owen Leo Tariq Felix Andre Hugo Ivan Jamal Kofi Marco
    Caleb Arjun Henry Theo Samir Victor Isaac Emilio Jonah Oscar Daniel"""


@dataclass(frozen=True)
class Person:
    name: str
    he: str
    him: str
    his: str

    @classmethod
    def named(cls, name: str) -> "Person":
        """A name tells no gender. It is repeated, since "they" would change the verb."""
        return cls(name, name, name, "their")

    def form(self, name: str) -> str:
        return {"": self.name, "he": self.he, "him": self.him, "his": self.his, "s": f"{self.name}'s"}[name]


_SHE = [Person(name, "she", "her", "her") for name in _GIRLS.split()]
_HE = [Person(name, "he", "him", "his") for name in _BOYS.split()]


def choose_people(random: Random, names: Sequence[str] = ()) -> dict[str, Person]:
    """`names` come first. Of the package's own, A and B differ in gender, so that a pronoun has one reading."""
    first, second = random.sample([_SHE, _HE], 2)
    taken = names[: len(LETTERS)]
    lead, third = random.sample([person for person in first if person.name not in taken], 2)
    other = random.choice([person for person in second if person.name not in taken])
    return dict(zip(LETTERS, [*map(Person.named, taken), lead, other, third]))
