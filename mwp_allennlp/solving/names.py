"""Turns the network's words for the letters into names that a teacher would use, or drops them."""

import re
from collections.abc import Mapping, Sequence

from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Unknown, unknowns_in
from mwp_allennlp.quantities import nouns
from mwp_allennlp.solving.phrases import as_in_text, is_plural, noun_phrase
from mwp_allennlp.solving.sentences import sentences

DIMENSIONS = ("length", "width", "breadth", "height", "base", "depth")
_DIMENSION = "|".join(DIMENSIONS)
_COMPARED = re.compile(rf".*\b({_DIMENSION})\b[a-z ]*? is .*?\b(?:than|times|twice|half)\b.*?\b({_DIMENSION})\b")
_DETERMINER = re.compile(r"^(?:the|an?|his|her|their|its|my|our|your) ", re.IGNORECASE)
_VAGUE = re.compile(r"(?:one|other|another|each|it|he|she|they)\b", re.IGNORECASE)
_RANK = re.compile(
    r"first|second|third|fourth|middle|(?:small|larg|bigg|great|short|long|old|young|fast|slow)(?:er|est)",
    re.IGNORECASE,
)
_MEMBERS = re.compile(r"\b(angle|side|piece|digit|number(?!s? of)|integer)s?\b")
KIN = ("father", "mother", "son", "daughter", "sister", "brother", "dad", "mom", "grandfather", "grandmother")


def member_noun(text: str) -> str | None:
    """What the unknowns are, if they are several of a kind: angles, sides, numbers."""
    found = set(_MEMBERS.findall(text.lower().replace("integer", "number")))
    return next((noun for noun in ("digit", "angle", "side", "piece", "number") if noun in found), None)


def clear_names(execution: Execution, names: Mapping[str, str], text: str) -> dict[str, str]:
    """By letter. A letter is left out if its words name nothing, or do not tell it from another."""
    letters = [member.name for member in execution.members if isinstance(member, Unknown)]
    if len(letters) < 2:
        return {}
    are_dimensions = len({name.lower() for name in names.values()} & set(DIMENSIONS)) == len(letters)
    if len(letters) == 2 and not are_dimensions and (compared := _compared_dimensions(execution, text)):
        return compared
    noun = member_noun(text)
    found = {letter: name for letter in letters if (name := _cleared(names.get(letter, ""), noun, text))}
    found = {letter: _completed(name, list(found.values()), text) for letter, name in found.items()}
    if len({nouns.singular(name.lower()) for name in found.values()}) < len(found):
        return {}
    if len(found) == len(letters):
        return found
    unnamed = [letter for letter in letters if letter not in found]
    if noun in (None, "number") or not found or not all(_RANK.match(name) for name in found.values()):
        return {}
    return {**found, unnamed[0]: f"other {noun}"} if len(unnamed) == 1 else {}


def _cleared(words: str, noun: str | None, text: str) -> str:
    name = _DETERMINER.sub("", words)
    if not name or _VAGUE.match(name):
        return ""
    name = noun_phrase(name) or name if " of " in name else name
    first = name.split()[0].lower()
    if _RANK.fullmatch(name):
        return f"{first} {noun}" if noun not in (None, "number") else first
    is_common = first in (*KIN, *DIMENSIONS) or _RANK.fullmatch(first) or re.search(rf"\b{re.escape(first)}\b", text)
    are_things = " " in name and name[1:].islower() and is_plural(name)
    return name[0].lower() + name[1:] if is_common or are_things else as_in_text(name, text)


def _completed(name: str, names: Sequence[str], text: str) -> str:
    """Beside "blue hats", "red" is "red hats", and beside "first team", "second" is "second team"."""
    for first, *_, head in (other.split() for other in names if " " in other and other.split()[-1] not in name):
        is_ranked = _RANK.fullmatch(name) and _RANK.fullmatch(first)
        if is_ranked or re.search(rf"\b{re.escape(name)} (?:and \w+ )?{re.escape(head)}\b", text, re.IGNORECASE):
            return f"{name} {head}"
    return name


def _compared_dimensions(execution: Execution, text: str) -> dict[str, str] | None:
    """In "the width is 3 less than the length", the width is the letter that an equation gives by the other."""
    matches = [match for sentence in sentences(text.lower()) if (match := _COMPARED.match(sentence))]
    given = [r for r in execution.system.relations if r.operator == "=" and isinstance(r.left, Unknown)]
    if len(matches) != 1 or len(given) != 1 or matches[0][1] == matches[0][2] or len(unknowns_in(given[0])) != 2:
        return None
    return dict(zip(unknowns_in(given[0]), matches[0].groups()))
