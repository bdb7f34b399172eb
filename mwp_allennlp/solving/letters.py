"""What each unknown amount of a story stands for, in words that can follow "Let x be"."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from mwp_allennlp.language.executor import Execution
from mwp_allennlp.maths.expression import Expression, Unknown
from mwp_allennlp.maths.system import System
from mwp_allennlp.quantities import nouns
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.solving.asking import RATIO
from mwp_allennlp.solving.calculated_units import factors_of, units_added_to
from mwp_allennlp.solving.labels import labels_for
from mwp_allennlp.solving.names import DIMENSIONS, KIN, member_noun
from mwp_allennlp.solving.phrases import is_participle, is_plural
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sought import kind_of, sought

_MEASURE = re.compile(
    rf"\b(?:{'|'.join(DIMENSIONS)}|(?:air)?speed|cost|price|weight|side|angle|rate|age|number|digit|amount|numerator|denominator)s?\b"
)
_DETERMINER = r"\b(?:the|an?|his|her|their|my|your|each|many|\d+) "


def meanings(
    execution: Execution, names: Mapping[str, str], restated: Restated, measure: Unit | None
) -> dict[Expression, str]:
    """For each member of the form. `names` are the letters', and `measure` is the unit of what is asked."""
    members, noun = execution.members, member_noun(restated.tokenized.text)
    if len(members) == 1:
        said = sought(restated, measure) if execution.system.asked == members else ""
        return {members[0]: said or ("the number" if noun == "number" else _unnamed(restated, execution))}
    if not set(members) & set(execution.system.asked):
        # What is asked is worked out from them, and may be of another kind.
        units = {unit for member in members for unit in units_added_to(member, execution.system.relations)}
        measure = units.pop() if len(units) == 1 else None
    found: dict[Expression, str] = {}
    for member, label in zip(members, labels_for(replace(execution, system=System((), members)), names, noun)):
        if (
            isinstance(member, Unknown)
            and member.name in names
            and (measure or noun != "number" or not label[0].isalpha())
        ):
            is_multiplied = len(factors_of(member, execution.system.relations)) > 1
            found[member] = _named(label, names.values(), restated, measure, is_multiplied)
        elif _MEASURE.search(label):
            found[member] = f"the {label}"
        elif noun and label.endswith(noun):
            found[member] = f"the {kind_of(measure) or 'size'} of the {label}"
        else:
            found[member] = f"the {label} {noun or 'amount'}" if label.islower() else f"the amount for {label}"
    return found


def _unnamed(restated: Restated, execution: Execution) -> str:
    if execution.system.asked == execution.members:
        return "the number that we are looking for"
    is_in_parts = len(factors_of(execution.members[0], execution.system.relations)) > 1
    return "the size of one part" if is_in_parts and RATIO.search(restated.tokenized.text) else "the unknown number"


def _whose(name: str, who: str, are_many: bool, text: str) -> str:
    if are_many:
        return f"of {name}"
    if place := re.search(rf"\b(?:in|on) the {re.escape(name)}\b", text):
        return place[0]
    if re.search(rf"\b(?:in|on) \w+ {re.escape(nouns.plural(name.split()[-1]))}\b", text) and " " in name:
        return f"in {who}"
    if who == name and re.search(rf"\b{re.escape(name)} ha[sd]\b|\bhave\b", text):
        return f"that {name} has"
    return f"for {name if name.endswith('ing') else who}"


def _one_of(name: str, text: str) -> str | None:
    """As "one fig" for "3 figs", and "one kilo of figs" for "3 kilos of figs"."""
    if portion := re.search(rf"\d ([a-z]+s) of ({re.escape(name)}s?)\b", text):
        return f"one {nouns.singular(portion[1])} of {portion[2]}"
    is_counted = nouns.singular(name) != name or nouns.plural(name) in text
    return f"one {nouns.singular(name)}" if is_counted else None


def _named(name: str, names: Collection[str], restated: Restated, measure: Unit | None, is_multiplied: bool) -> str:
    """`is_multiplied`: whether the equations have several multiples of it, as they do of the price of one item."""
    text, asking = restated.tokenized.text, restated.asking
    counts = asking.things is not None or bool(measure and asking.unit and not measure.denominator)
    what = f"the number of {measure.plural}" if counts and measure and not measure.is_money else "the number"
    if name[0] in "$£€₹":
        return f"the number of {name}"
    if name.startswith("at "):
        what = f"the number of {measure.plural.split()[-1]}" if counts and measure and measure.is_counted else what
        return f"{what if counts else 'the ' + (kind_of(measure) or 'amount')} {name}"
    if is_participle(name) and asking.things is not None:
        return f"{what} {name}"
    is_age = re.search(r"\b(?:old|ages?)\b", asking.words)
    has_determiner = re.search(_DETERMINER + re.escape(name) + r"\b", text, re.IGNORECASE)
    is_proper = not has_determiner and (name.istitle() or bool(is_age and not is_plural(name) and name not in KIN))
    are_many = is_plural(name) and not is_proper
    who = name if is_proper else f"the {name}"
    if _MEASURE.search(name):
        return who
    if is_age:
        return f"the age of {who}" if are_many else f"{who}'s age"
    if are_many and asking.things is not None:
        return f"the number of {name}"
    one = _one_of(name, text) if is_multiplied and not is_proper else None
    price = re.search(r"\b(?:cost|price)", asking.words) if not measure or measure.numerator.is_money else None
    if price or (one and measure and measure.is_money):
        worth = price[0] if price else "cost"
        return f"the {worth} of {one}" if one else f"the {'unit ' * is_multiplied}{worth} of {who}"
    if one and asking.things is None:
        return f"the weight of {one}" if re.search(r"\b(?:weigh|heavy)", asking.words) else f"the amount for {one}"
    kind = kind_of(measure)
    if kind and re.fullmatch(r"[a-z]{4,}ing|(?:up|down)(?:hill|stream|wind)", name):
        return f"the {name} {kind}"
    if kind == "speed" and not is_proper and not has_determiner and f" in {name}" in text.lower():
        return f"the speed in {name}"
    if kind == "speed" or (kind in ("weight", "length") and not are_many and not asking.unit):
        return f"{who}'s {kind}" if is_proper else f"the {kind} of {who}"
    is_another_kind = measure and measure.is_counted and measure.plural in names
    if measure and (measure.is_counted or asking.unit) and not (measure.is_percent or measure.denominator):
        if is_another_kind:  # beside the number of hens, not "the number of hens for the duck"
            return f"the number of {nouns.plural(name)}"
        are_many = are_many or not (measure.is_counted or kind == "time" or has_determiner or is_proper)  # "of tea"
        rate = re.search(r" per [a-z]+", asking.words) if is_multiplied else None
        return f"the number of {measure.plural}{rate[0] if rate else ''} {_whose(name, who, are_many, text)}"
    return f"the {'time' if kind == 'time' else 'amount'} for {who}"
