"""The things that an answer counts, in the text's own words."""

import re

from mwp_allennlp.explaining.algebra.backwards import can_be_undone, undone
from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, Unknown, unknowns_in, walk
from mwp_allennlp.quantities import nouns
from mwp_allennlp.quantities.number_words import word_set
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.units import Unit, counted, unit
from mwp_allennlp.solving.phrases import (
    AUXILIARIES,
    as_in_text,
    is_noun_phrase,
    is_participle,
    is_plural,
    plural_phrase,
)
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sentences import question_in

_ASKS_FOR_A_COUNT = re.compile(
    r"\bhow (?:many|much|big|large)\b(?! times)|\b(?:greatest|largest|least|smallest|maximum|minimum) number\b"
    r"|\b(?:output|share|score|total|attendance|crowd|population)\b"
)
_ASKS_FOR_A_CENTER = re.compile(
    r"(?:find|what (?:is|was)) (?:the|his|her|their) (?:\w+ing )?(?:average|mean|median|mode|range)\b"
)
_END_OF_A_LIST = re.compile(r"\d, \d+,? and \d+(?= )")
_GROUP = re.compile(r"\b(?:each|every|per) (\w+)|(\w+) shared?\b|\bamong \w+ (\w+)")
_UNCOUNTED = re.compile(r"\b(?:some|the number of) ", re.IGNORECASE)
_MULTIPLE = re.compile(r"\b(?:twice|half|times) (?:as many|the|that)\b")
_TAKES = re.compile(
    r"\b(?:(?:each|every|an?|one) ([a-z]+) (?:is|costs|holds|takes|needs|seats)|([a-z]+s) (?:cost|are|for|at)) [$£€₹]?$"
)
_PER = re.compile(r" per ([a-z]+)")
_PRONOUN = "(?:s?he|they|we|you|that) "
_MATERIAL = rf"(?!each|the|an? |them|it )(?:(?!{_PRONOUN})[a-z-]+ ){{1,2}}?(?=(?:{'|'.join(AUXILIARIES)})\b)"
_TOPIC = re.compile(r"\b(?:(?:is|are|was|were) [a-z]+ing(?: out| up)?|as many|of (?=his|her|their|the)) ?")
_SCALING = re.compile(r"\b(?:half|twice|double[ds]?|triple[ds]?|third|quarter|fourth|as many)\b|%|\d/\d")
# Unlike the "ice" of "ice pops", these need not be true of all the things that are counted.
_ADJECTIVES = word_set(
    "new old good bad big small large little long short tall hot cold fresh ripe shiny broken empty full clean dirty "
    "other different red orange yellow green blue purple pink brown black white gray"
)
_MEASURED = "(a unit)"
_TIME, _LENGTH = unit("hour").dimension, unit("meter").dimension


def things_counted(restated: Restated, *nodes: Expression | Relation) -> Unit | None:
    """Those that the question names or, failing that, those that the numbers in `nodes` count. None if in doubt."""
    asking, text = restated.asking, restated.tokenized.text
    if asking.things:
        return _as_named(asking.things.plural, restated)
    if (kind := re.search(r"\bhow many (?:of them )?(?:are|were) ([a-z]+)\W*$", asking.words)) and is_plural(kind[1]):
        return counted(as_in_text(kind[1], text))
    if _ASKS_FOR_A_CENTER.match(asking.words) and (last := _END_OF_A_LIST.search(text)):
        listed = plural_phrase(text[last.end() :])
        return counted(listed) if listed else None
    is_in_things = _LENGTH in asking.measures and not any(q.unit.numerator for q in restated.originals)
    if re.match(r"how much of (?:an?|one|each) ", asking.words):
        return None  # a part of one thing
    if asking.form or not (is_in_things or (not asking.measures and _ASKS_FOR_A_COUNT.search(asking.words))):
        return None
    solved = [undone(node) for node in nodes[1:2] if isinstance(node, Relation) and can_be_undone(node)]
    value = solved[0] if solved and len(nodes) == 2 and isinstance(nodes[0], Unknown) else nodes[0]
    if isinstance(value, Relation) or unknowns_in(value):
        parts = [part for node in nodes for part in walk(node)]
        found = {noun for part in parts if isinstance(part, Number) for noun in _nouns_of(part, restated)}
        if not _only_adds(*nodes) and not _MULTIPLE.search(text) and "ratio" not in text:
            products = [part.operands for part in parts if is_operation(part, "*") and value in part.operands]
            found = {noun for product in products for factor in product for noun in _what_takes(factor, restated)}
    else:
        found = _nouns_of(value, restated)
    if not found and _only_adds(value, *(nodes if unknowns_in(value) else ())):
        uncounted = [match.end() for match in _UNCOUNTED.finditer(text)]
        others = [q.end for q in restated.originals if not q.unit and "how many" in asking.words]
        found = _plurals(uncounted, text) or _plurals(others, text)
    if not found and "how many" in asking.words:
        found = _topic(restated, _only_adds(*nodes))
    return _one_noun(found, text)


def _as_named(things: str, restated: Restated) -> Unit | None:
    """Those that the question names, with what they are of: "cups of tea"."""
    text, words = restated.tokenized.text, restated.asking.words
    other = re.search(rf"(?:number of|how many) {re.escape(things)} (?:and|or) (?:of )?(.*)", words)
    if other and plural_phrase(other[1]) not in (None, things):
        return None  # a sum or a difference of cats and dogs is neither
    question = text[slice(*question_in(text))]
    of_what = f"{things} of " in question and re.search(rf"\b{re.escape(things)} of {_MATERIAL}", question)
    return counted(of_what[0].strip() if of_what else as_in_text(things, text))


def _topic(restated: Restated, only_adds: bool) -> set[str]:
    """What the story is about, where no number stands before it: "is mailing cards", "half of her stamps"."""
    text = restated.tokenized.text
    if any(q.unit and not _only_scales(q) for q in restated.originals) or not (only_adds or _SCALING.search(text)):
        return set()
    topics = _plurals([match.end() for match in _TOPIC.finditer(text)], text)
    return topics and topics | _plurals([quantity.end for quantity in restated.originals], text)


def _only_adds(*nodes: Expression | Relation) -> bool:
    return all(part.operator in ("+", "-") for node in nodes for part in walk(node) if isinstance(part, Operation))


def _nouns_of(value: Expression, restated: Restated) -> set[str]:
    """What a value may count, by what its numbers count. `_MEASURED` stands for a unit."""
    text = restated.tokenized.text
    if isinstance(value, Number):
        given = [quantity for quantity in restated.originals if quantity.value == value.value]
        if any(quantity.unit.numerator and not _only_scales(quantity) for quantity in given):
            return {_MEASURED}
        return _plurals([quantity.end for quantity in given if quantity.value != 1], text)
    if not isinstance(value, Operation) or value.operator in ("pi", "gcd", "lcm"):
        return set()
    first, *others = (_nouns_of(operand, restated) for operand in value.operands)
    every = first.union(*others)
    if value.operator in ("-", "%"):
        return first or (every if value.operator == "-" else set())
    if value.operator not in ("*", "/"):
        return every
    amounts = [operand for operand in value.operands if not _is_a_scale(operand, restated)]
    if amounts == [value.operands[0]] or (value.operator == "*" and len(amounts) == 1):
        is_group = value.operator == "*" and _heads(every) <= _groups(restated) and not _MULTIPLE.search(text)
        # If 2/9 of the runners are 8 winners, the whole is not winners.
        is_of_a_part = value.operator == "/" and _is_only_a_part(value, first, restated)
        return set() if is_group or is_of_a_part else _nouns_of(amounts[0], restated)
    # Of 6 bags with 4 figs in each bag, or 24 figs in 6 bags, what is not a group is what is counted.
    if value.operator == "*":
        is_clear = _heads(every) & _groups(restated) or _MULTIPLE.search(text) or is_operation(value.operands[0], "/")
        return {noun for noun in every if is_clear and not _heads({noun}) & _groups(restated)}
    is_shared = _heads(others[0]) - _heads(first) or (
        not others[0] and (" each" in restated.asking.words or _MULTIPLE.search(text))
    )
    return first if is_shared and _MEASURED not in every else _what_takes(value.operands[1], restated)


def _what_takes(share: Expression, restated: Restated) -> set[str]:
    """The things that each cost or hold so much: "A bag holds 6", "Pens are $2 each"."""
    given = [quantity for quantity in restated.originals if Number(quantity.value) == share]
    if len(given) != 1 or "how much" in restated.asking.words:
        return set()
    text = restated.tokenized.text.lower()
    match = _TAKES.search(text[: given[0].start]) or _PER.match(text, given[0].end)
    noun = "".join(match.groups("")) if match else ""
    return {nouns.plural(noun)} if noun and is_noun_phrase(noun) else set()


def _is_only_a_part(quotient: Operation, things: set[str], restated: Restated) -> bool:
    text = restated.tokenized.text
    is_a_time = any(q.unit.dimension == _TIME for q in restated.originals if Number(q.value) == quotient.operands[1])
    is_said_once = all(text.count(head) == 1 for head in _heads(things))
    return is_said_once and "how many" in restated.asking.words and not is_a_time and not _MULTIPLE.search(text)


def _is_a_scale(value: Expression, restated: Restated) -> bool:
    numbers = [part.value for part in walk(value) if isinstance(part, Number)]
    given = [quantity for quantity in restated.originals if quantity.value in numbers]
    return all(map(_only_scales, given))


def _groups(restated: Restated) -> set[str]:
    """The things that each hold some, and those that the question itself counts."""
    text = restated.tokenized.text
    start, _ = question_in(text)
    start = len(text) if (place := text.lower().find("how many", start)) < 0 else place
    asked_about = _plurals([quantity.end for quantity in restated.originals if quantity.start > start], text)
    return {nouns.plural("".join(group)) for group in _GROUP.findall(text.lower())} | _heads(asked_about)


def _heads(phrases: set[str]) -> set[str]:
    return {phrase.split()[-1] for phrase in phrases}


def _one_noun(phrases: set[str], text: str) -> Unit | None:
    if len(_heads(phrases)) != 1 or _MEASURED in phrases:
        return None
    # The "ice" of "ice pops" is kept, but not the "red" of "red hens" where other hens are meant.
    (head,), fuller = _heads(phrases), max(sorted(phrases), key=len)
    is_compound = text.count(head) == text.count(fuller) and " ones" not in text and len(fuller.split()) == 2
    is_described = is_participle(fuller.split()[0]) or fuller.split()[0] in _ADJECTIVES
    return counted(fuller if is_compound and not is_described else head)


def _plurals(positions: list[int], text: str) -> set[str]:
    found = filter(None, (plural_phrase(text[position:]) for position in positions))
    return {phrase for phrase in found if phrase.split()[-1] != "ones"}


def _only_scales(quantity: Quantity) -> bool:
    """A fraction, a percent or a time, by which a count is multiplied or divided and stays a count of the same."""
    measure = quantity.unit
    return measure.is_percent or measure.dimension == _TIME or (not measure and 0 < quantity.value < 1)
