"""The words and sentences that augmentation draws on, read from phrasing/augmentation/."""

import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

import yaml


@dataclass(frozen=True)
class Noun:
    singular: str
    plural: str
    # Nouns of one kind can stand in for each other in a story.
    kind: str


@cache
def phrasing(name: str) -> dict[str, Any]:
    path = files("mwp_allennlp.synthesis") / "phrasing" / "augmentation" / f"{name}.yaml"
    loaded: dict[str, Any] = yaml.safe_load(path.read_text(encoding="utf-8"))
    return loaded


@cache
def word_set(name: str) -> frozenset[str]:
    return frozenset(phrasing("words")["classes"][name].split())


@cache
def genders() -> dict[str, str]:
    """The gender of each personal name."""
    return {name: gender for gender, names in phrasing("words")["names"].items() for name in names.split()}


@cache
def nouns() -> dict[str, Noun]:
    """The countable nouns, by their plural."""
    found = {}
    for kind, entries in phrasing("words")["nouns"].items():
        for entry in entries.split():
            singular, _, plural = entry.partition("/")
            noun = Noun(singular, plural or singular + "s", kind)
            found[noun.plural] = noun
    return found


def names_in(text: str) -> list[str]:
    return list(dict.fromkeys(word for word in re.findall(r"\b[A-Z][a-z]+\b", text) if word in genders()))


def nouns_in(text: str) -> list[Noun]:
    return [nouns()[word] for word in dict.fromkeys(re.findall(r"\b[a-z]+\b", text)) if word in nouns()]


def unused_name(text: str, random: Random, gender: str | None = None) -> str | None:
    lowered = text.lower()
    for name in random.sample(list(genders()), 20):
        if gender in (None, genders()[name]) and name.lower() not in lowered:
            return name
    return None


def unused_noun(text: str, random: Random, kind: str | None = None) -> Noun | None:
    lowered = text.lower()
    unused = [
        noun
        for noun in nouns().values()
        if kind in (None, noun.kind) and noun.singular not in lowered and noun.plural not in lowered
    ]
    return random.choice(unused) if unused else None
