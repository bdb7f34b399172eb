"""The things that an answer counts, in the text's own words."""

import re

from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, walk
from mwp_allennlp.quantities import nouns
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.units import Unit, counted, unit
from mwp_allennlp.solving.phrases import AUXILIARIES, as_in_text, is_participle, plural_phrase
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sentences import question_in

_ASKS_FOR_A_COUNT = re.compile(r"\bhow (?:many|much|big|large)\b(?! times)|\bscore\b|\btotal\b")
_ASKS_FOR_A_CENTER = re.compile(r"(?:find|what (?:is|was)) (?:the|his|her|their) (?:average|mean|median|mode|range)\b")
_END_OF_A_LIST = re.compile(r"\d, \d+,? and \d+(?= )")
_GROUP = re.compile(r"\b(?:each|every|per) (\w+)|(\w+) shared?\b|\bamong \w+ (\w+)")
_UNCOUNTED = re.compile(r"\b(?:some|the number of) ", re.IGNORECASE)
_TIME = unit("hour").dimension


def things_counted(restated: Restated, *nodes: Expression | Relation) -> Unit | None:
    """Those that the question names or, failing that, those that the numbers in `nodes` count. None if in doubt."""
    asking, text = restated.asking, restated.tokenized.text
    if asking.things:
        named = re.escape(asking.things.plural)
        other = re.search(rf"\bnumber of {named} and (?:of )?(.*)", asking.words)
        if other and plural_phrase(other[1]) not in (None, asking.things.plural):
            return None  # a difference between cats and dogs is neither
        kind = rf"\b{named} of (?!each|the|an? |them|it )(?:[a-z-]+ ){{1,2}}?(?=(?:{'|'.join(AUXILIARIES)})\b)"
        of_what = re.search(kind, text[slice(*question_in(text))])
        return counted(of_what[0].strip() if of_what else as_in_text(asking.things.plural, text))
    if _ASKS_FOR_A_CENTER.match(asking.words) and (last := _END_OF_A_LIST.search(text)):
        listed = plural_phrase(text[last.end() :])
        return counted(listed) if listed else None
    if asking.measures or asking.form or not _ASKS_FOR_A_COUNT.search(asking.words):
        return None
    parts = [part for node in nodes for part in walk(node)]
    given = [quantity for quantity in restated.originals if Number(quantity.value) in parts]
    noun = _only_noun(given, {part.operator for part in parts if isinstance(part, Operation)}, text)
    return counted(noun) if noun else None


def _only_noun(given: list[Quantity], operators: set[str], text: str) -> str | None:
    scales = [quantity for quantity in given if _only_scales(quantity)] if operators & {"*", "/"} else []
    counts = [quantity for quantity in given if quantity not in scales]
    if any(_unit_of(quantity).numerator for quantity in counts):
        return None
    if operators == {"%"}:
        counts = sorted(counts, key=lambda quantity: quantity.value)[-1:]  # a remainder is of what is divided
    ends = [quantity.end for quantity in counts if quantity.value != 1]
    phrases = _plurals(ends, text) or _plurals([match.end() for match in _UNCOUNTED.finditer(text)], text)
    found = {phrase.split()[-1] for phrase in phrases}
    keeps_its_things = operators <= {"+", "-", "%"} or (scales and len(counts) == 1)
    if not keeps_its_things and not re.search(r"\b(?:twice|times) as many\b", text):
        # Of 6 bags with 4 figs in each bag, or 24 figs in 6 bags, what is not a group is what is counted.
        groups = {nouns.plural("".join(group)) for group in _GROUP.findall(text.lower())}
        found = found - groups if found & groups else set()
    if len(found) != 1:
        return None
    (head,) = found
    # The "ice" of "ice pops" is kept, but not the "red" of "red hens" where other hens are meant.
    fuller = [phrase for phrase in phrases if phrase.endswith(head)]
    is_compound = len(fuller) == 1 and text.count(head) == text.count(fuller[0]) and " ones" not in text
    return (
        fuller[0] if is_compound and len(fuller[0].split()) == 2 and not is_participle(fuller[0].split()[0]) else head
    )


def _plurals(positions: list[int], text: str) -> set[str]:
    found = filter(None, (plural_phrase(text[position:]) for position in positions))
    return {phrase for phrase in found if phrase.split()[-1] != "ones"}


def _only_scales(quantity: Quantity) -> bool:
    """A fraction, a percent or a time, by which a count is multiplied or divided and stays a count of the same."""
    measure = _unit_of(quantity)
    return measure.is_percent or measure.dimension == _TIME or (not measure and 0 < quantity.value < 1)


def _unit_of(quantity: Quantity) -> Unit:
    return (quantity.written and quantity.written.unit) or Unit()
