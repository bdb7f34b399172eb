"""What a problem's words say of its skill: an area and a total are both products, and only words tell them apart."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from mwp_allennlp.quantities import nouns
from mwp_allennlp.scenarios.skill import Skill
from mwp_allennlp.scenarios.structure import Structure
from mwp_allennlp.scenarios.wording import Alternatives, Wording

# The ideas that make a skill what it is, and the words that name them, in a problem or in a skill's id.
_IDEAS = {
    "age": r"age[sd]?|years old|older|younger|as old|how old",
    "angle": r"angles?",
    "area": r"areas?|square (?:\w*meters?|\w*metres?|feet|foot|inch\w*|yards?|miles?|units)",
    "circle": r"circles?|circular|circumference|radius|diameter|cylinders?|cones?|spheres?",
    "coins": r"coins?|nickels?|dimes?|pennies",
    "comparison": r"compare|(?:more|fewer|less|\w{3,}er)\b[^.?]* than|difference",
    "consecutive": r"consecutive",
    "discount": r"discount\w*|(?:percent|%) off|on sale|sale price|mark(?:ed|s)? ?down|reduced",
    "interest": r"interest",
    "mean": r"mean|average(?! (?:speed|rate))",
    "median": r"median|mode|range",
    "mixture": r"mixtures?|solutions? (?:that|with|is)|(?:percent|%) \w+ solution|alloy",
    "multiple": r"times[ -](?:as|the|more|that)|twice",
    "pattern": r"patterns?|sequences?",
    "perimeter": r"perimeter",
    "polygon": r"polygons?|parallelograms?|trapezoids?|trapezium|l-shaped?",
    "probability": r"probability|chance|at random",
    "ratio": r"ratios?|for every",
    "scale": r"scale (?:drawings?|model|of|is)|map",
    "tax": r"tax",
    "tip": r"tips?",
    "triangle": r"triangles?|triangular|pythagoras|hypotenuse|diagonal",
    "volume": r"volume of|its volume|volume with|cubic|and volume$",
}
_SHAPES = {"circle", "polygon", "triangle"}
_PATTERNS = {idea: re.compile(rf"(?<!\w)(?:{words})\b|(?=%)(?:{words})\b") for idea, words in _IDEAS.items()}


@lru_cache(maxsize=1024)
def ideas_in(text: str) -> frozenset[str]:
    return frozenset(idea for idea, pattern in _PATTERNS.items() if pattern.search(text.lower()))


def may_be_of(text: str, skill: Skill) -> bool:
    """The text has one of the ideas that the skill is named for, and its shape: any area is not a triangle's."""
    named, told = ideas_in(skill.id.replace("-", " ")), ideas_in(text)
    return not named or (bool(named & told) and named & _SHAPES <= told)


def has_ideas_of(text: str, skill: Skill, structure: Structure) -> bool:
    return ideas_in(text) <= ideas_in(skill.id.replace("-", " ")) | ideas_in(_own_words(structure))


def word_overlap(text: str, structure: Structure, skills: Sequence[Skill]) -> float:
    """From 0 to 1. The question counts for half, since only it tells "how many are left?" from "how many went?"."""
    rarity = _rarity(tuple(skills))
    questions = " ".join(_question(" ".join(_literals(wording))) for wording in structure.wordings)
    return (_share(text, _own_words(structure), rarity) + _share(_question(text), questions, rarity)) / 2


def _share(text: str, other: str, rarity: dict[str, float]) -> float:
    """Of the text's words that the other has, weighted by how few skills use them."""
    telling, shared = sorted(_words(text) & rarity.keys()), _words(other)
    return sum(rarity[word] for word in telling if word in shared) / (sum(rarity[word] for word in telling) or 1)


def _question(text: str) -> str:
    return text.strip().rpartition(". ")[2]


@cache
def _rarity(skills: tuple[Skill, ...]) -> dict[str, float]:
    users: Counter[str] = Counter()
    for skill in skills:
        texts = str([structure["text"] for structure in skill.content["structures"].values()])
        users.update(_words(re.sub(r"\{[^{}]*\}", " ", texts)))
    return {word: math.log(1 + len(skills) / count) for word, count in users.items()}


def _words(text: str) -> set[str]:
    return set(map(nouns.singular, set(re.findall(r"[a-z]{2,}", text.lower()))))


def _own_words(structure: Structure) -> str:
    """Without those that a theme supplies."""
    return " ".join(part for wording in structure.wordings for part in _literals(wording)) + f" {structure.formula}"


def _literals(wording: Wording) -> Iterator[str]:
    for part in wording:
        if isinstance(part, Alternatives):
            for option in part.options:
                yield from _literals(option)
        elif isinstance(part, str):
            yield part.strip()
