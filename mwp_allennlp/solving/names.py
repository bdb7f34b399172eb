"""Turns the network's words for the letters into names that a teacher would use, or drops them."""

import re
from collections.abc import Mapping, Sequence
from itertools import permutations

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Unknown, unknowns_in
from mwp_allennlp.quantities import nouns
from mwp_allennlp.solving.phrases import as_in_text, is_noun_phrase, is_participle, is_plural, noun_phrase
from mwp_allennlp.solving.rates import is_percent, priced_names, rate_name, rates_of
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sentences import sentences

DIMENSIONS = ("length", "width", "breadth", "height", "base", "depth")
_DIMENSION = "|".join(DIMENSIONS)
_COMPARED = re.compile(rf".*\b({_DIMENSION})\b[a-z ]*? is .*?\b(?:than|times|twice|half)\b.*?\b({_DIMENSION})\b")
_LONGER_THAN_WIDE = re.compile(r"\b(?:longer than|as long as) (?:it is )?wide\b")
_MORE_THAN = re.compile(r"\b(?:more|as many) ([a-z]+s|children|men|women) (?:than|as) ([a-z]+s|children|men|women)\b")
_DETERMINER = re.compile(r"^(?:the|an?|his|her|their|its|my|our|your) ", re.IGNORECASE)
_VAGUE = re.compile(r"(?:one|other|another|each|it|he|she|they)\b", re.IGNORECASE)
_RANK = re.compile(
    r"first|second|third|fourth|middle|(?:small|larg|bigg|great|short|long|old|young|fast|slow)(?:er|est)",
    re.IGNORECASE,
)
_MEMBERS = re.compile(r"\b(angle|side|piece|digit|number(?!s? of)|integer)s?\b")
_SIZES = {"long": "length", "wide": "width", "tall": "height", "high": "height", "deep": "depth"}
_GREATER = re.compile(r"\b(?:(?:larg|bigg|great|long|old|fast)er|father|mother|dad|mom|grand[fmp]\w+|uncle|aunt)$")
_LESSER = re.compile(r"\b(?:(?:small|less|short|young|slow)er|(?:grand)?(?:son|daughter))$")
KIN = ("father", "mother", "son", "daughter", "sister", "brother", "dad", "mom", "grandfather", "grandmother")


def member_noun(text: str) -> str | None:
    """What the unknowns are, if they are several of a kind: angles, sides, numbers."""
    found = set(_MEMBERS.findall(text.lower().replace("integer", "number")))
    return next((noun for noun in ("digit", "angle", "side", "piece", "number") if noun in found), None)


def clear_names(execution: Execution, names: Mapping[str, str], restated: Restated) -> dict[str, str]:
    """By letter. Where the network's words are in doubt, a letter goes by its rate, or has no name."""
    text = restated.tokenized.text
    worded = _by_size(_worded(execution, names, text), execution, restated)
    worded = worded or _compared_things(execution, text)
    if restated.asking.things and restated.asking.things.plural in worded.values():
        worded = {letter: _like_other_things(name, text) for letter, name in worded.items()}
    rates = rates_of(execution, restated)
    if restated.asking.things is not None and (priced := priced_names(rates, text)):
        return priced
    rated = {letter: rate_name(rate, text) for letter, rate in rates.items()}
    if not rated or not all(rated.values()):
        return worded
    is_mixed = len(set(map(is_plural, worded.values()))) > 1 and restated.asking.things is not None
    return rated if not worded or is_mixed or any(map(is_percent, rates.values())) else worded


def _like_other_things(name: str, text: str) -> str:
    """Beside "buses", the "Vans" that opens a sentence are "vans"."""
    return as_in_text(name.lower(), text) if is_plural(name) else name


def _by_size(names: dict[str, str], execution: Execution, restated: Restated) -> dict[str, str]:
    """The larger of two is the one with the larger value, and a parent is older than a child."""
    solutions, asked = execution.outcome.solutions, execution.system.asked
    if len(names) != 2 or len(solutions) != 1 or set(asked) != set(map(Unknown, names)):
        return names
    is_age = re.search(r"\b(?:old|ages?)\b", restated.asking.words)
    if not is_age and not all(map(_RANK.fullmatch, names.values())):
        return names
    low, high = sorted(names, key=lambda letter: solutions[0][asked.index(Unknown(letter))])
    low_rank, high_rank = (bool(_GREATER.search(names[one])) - bool(_LESSER.search(names[one])) for one in (low, high))
    return {low: names[high], high: names[low]} if low_rank > high_rank else names


def _worded(execution: Execution, names: Mapping[str, str], text: str) -> dict[str, str]:
    """A letter is left out if its words name nothing, or do not tell it from another."""
    names = {letter: _SIZES.get(name.lower(), name) for letter, name in names.items()}
    letters = [member.name for member in execution.members if isinstance(member, Unknown)]
    if len(letters) < 2:
        return {}
    if len(letters) == 2 and (compared := _compared_dimensions(execution, text)):
        return compared
    noun = member_noun(text)
    found = {letter: name for letter in letters if (name := _cleared(names.get(letter, ""), noun, text))}
    found = {letter: _completed(name, list(found.values()), text) for letter, name in found.items()}
    words = [{nouns.singular(word) for word in re.split("[ -]", name.lower())} for name in found.values()]
    if any(one <= other for one, other in permutations(words, 2)):
        return {}
    if len(found) == len(letters):
        return found
    unnamed = [letter for letter in letters if letter not in found]
    if noun in (None, "number") or not found or not all(_RANK.match(name) for name in found.values()):
        return {}
    return {**found, unnamed[0]: f"other {noun}"} if len(unnamed) == 1 else {}


def _cleared(words: str, noun: str | None, text: str) -> str:
    name = _DETERMINER.sub("", _DETERMINER.sub("", words).removeprefix("speed of "))
    if not name or _VAGUE.match(name):
        return ""
    name = noun_phrase(name) or name if " of " in name else name
    first = name.split()[0].lower()
    if not is_noun_phrase(name) or (_MEMBERS.fullmatch(name.lower().split()[-1]) and is_plural(name)):
        return ""
    if _RANK.fullmatch(name):
        return f"{first} {noun}" if noun not in (None, "number") else first
    is_activity = re.fullmatch(r"\w{4,}ing", first) and not re.search(rf"[\w,] {re.escape(name)}\b", text)
    is_common = (
        is_activity
        or first in (*KIN, *DIMENSIONS)
        or _RANK.fullmatch(first)
        or re.search(rf"\b{re.escape(first)}\b", text)
    )
    are_things = " " in name and name[1:].islower() and is_plural(name)
    return name[0].lower() + name[1:] if is_common or are_things else as_in_text(name, text)


def _completed(name: str, names: Sequence[str], text: str) -> str:
    """Beside "blue hats", "red" is "red hats", and beside "first team", "second" is "second team"."""
    others = [other for other in names if other != name]
    for *opening, head in (other.split() for other in others if " " in other and other.split()[-1] not in name):
        is_ranked = _RANK.fullmatch(name) and _RANK.fullmatch(opening[0])
        joined = rf"\b{re.escape(name)} (?:and (?:\d+ )?\w+ )?{re.escape(head)}\b"
        if is_ranked or re.search(joined, text, re.IGNORECASE):
            return f"{name} {head}"
        # "90 tickets" shows that there are tickets of other kinds than the one that is named.
        if is_plural(head) and name.islower() and re.search(rf"\d {re.escape(head)}\b", text):
            return name if is_participle(name) else f"{nouns.singular(name)} {head}"
    if not all(other.islower() and " " not in other and not is_plural(other) for other in names):
        return name
    following = [set(re.findall(rf"\b{re.escape(other)} ([a-z]+)", text)) for other in names]
    heads = [head for head in set.intersection(*following) if is_noun_phrase(head) and not is_participle(head)]
    # "A red van and a blue van" are vans; "the cat ate and the dog ate" are not.
    listed = [head for head in heads if re.search(rf"\w {head} (?:and|or|than|as) (?:an?|the) \w+ {head}\b", text)]
    return f"{name} {listed[0]}" if len(listed) == 1 and others else name


def _compared_things(execution: Execution, text: str) -> dict[str, str]:
    """In "4 more hens than ducks", the hens are the letter that an equation gives by adding to the other."""
    matches = _MORE_THAN.findall(text.lower())
    given = [r for r in execution.system.relations if isinstance(r.left, Unknown) and len(unknowns_in(r)) == 2]
    if len(matches) != 1 or len(given) != 1 or len(execution.members) != 2 or not all(map(is_noun_phrase, matches[0])):
        return {}
    is_greater = is_operation(given[0].right, "+") or is_operation(given[0].right, "*")
    return dict(zip(unknowns_in(given[0]), matches[0])) if is_greater else {}


def _compared_dimensions(execution: Execution, text: str) -> dict[str, str] | None:
    """In "the width is 3 less than the length", the width is the letter that an equation gives by the other."""
    plain = _LONGER_THAN_WIDE.sub("length is more than the width", text.lower())
    matches = [match for sentence in sentences(plain) if (match := _COMPARED.match(sentence))]
    given = [r for r in execution.system.relations if r.operator == "=" and isinstance(r.left, Unknown)]
    if len(matches) != 1 or len(given) != 1 or matches[0][1] == matches[0][2] or len(unknowns_in(given[0])) != 2:
        return None
    return dict(zip(unknowns_in(given[0]), matches[0].groups()))
