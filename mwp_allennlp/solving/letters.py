"""What each letter of a story's equations stands for, as far as the text says."""

import re
from collections.abc import Mapping
from dataclasses import replace

from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Unknown
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities import nouns
from mwp_allennlp.solving.labels import labels_for
from mwp_allennlp.solving.restating import Restated

_ABOUT_NUMBERS = re.compile(r"\bnumbers?\b(?! of)|\bintegers?\b", re.IGNORECASE)
_ASKED_THING = re.compile(r"\b(?:is|was|find) ((?:the|its|his|her|their) [a-z' ]{3,40})[?.]?$")
_ASKED_AGE = re.compile(r"\b[Hh]ow old (?:is|was) ([A-Z]\w+|(?:the|his|her) \w+)(?: now| today)?\?")


def letter_meanings(execution: Execution, names: Mapping[str, str], restated: Restated) -> dict[str, str]:
    """`names` are the network's words for the letters. A letter whose meaning is not clear is left out."""
    members, text = execution.members, restated.tokenized.text
    places = labels_for(replace(execution, system=System((), members)), {})
    meanings = {}
    for member, place in zip(members, places):
        if not isinstance(member, Unknown):
            continue
        if _ABOUT_NUMBERS.search(text):
            noun = "digit" if "digit" in text else "number"
            meanings[member.name] = f"the {place} {noun}" if len(members) > 1 else "the number"
        elif member.name in names and len(set(names.values())) == len(names):
            meanings[member.name] = _named(names[member.name], restated)
        elif execution.system.asked == (member,) and (asked := _asked(restated)):
            meanings[member.name] = asked
    return meanings


def _named(name: str, restated: Restated) -> str:
    asking = restated.asking
    name = re.sub(r"^(?:the|an?|his|her|their|my) ", "", name, flags=re.IGNORECASE)
    is_plural = nouns.plural(name) == name
    if re.search(r"\b(?:old|ages?)\b", asking.words) and "age" not in name:
        return f"{name}'s age" if name[0].isupper() else f"the {name}'s age"
    if name[0].isupper() and not is_plural and f" {name}" in restated.tokenized.text:
        return f"the number of {asking.things.plural} for {name}" if asking.things else f"the amount for {name}"
    name = name[0].lower() + name[1:]
    if asking.things is not None and is_plural:
        return f"the number of {name}"
    if restated.unit and not restated.unit.is_percent:
        return f"the {restated.unit.plural} of {name}"
    measure = re.search(r"\b(speed|cost|price|weight|length)s?\b", asking.words)
    is_a_measure = re.search(r"\b(?:speed|cost|price|weight|length|width|height|base|side|angle|rate)", name)
    return f"the {measure[1]} of the {name}" if measure and not is_a_measure else f"the {name}"


def _asked(restated: Restated) -> str | None:
    asking = restated.asking
    if unit := asking.things or restated.unit:
        return "the percent" if unit.is_percent else f"the number of {unit.plural}"
    if age := _ASKED_AGE.search(restated.tokenized.text):
        return f"{age[1]}'s age"
    thing = _ASKED_THING.search(asking.words)
    return thing[1] if thing else None
