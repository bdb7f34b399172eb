"""The things that an answer counts, in the text's own words."""

import re

from mwp_allennlp.maths.expression import Expression, Number, Operation, Relation, walk
from mwp_allennlp.quantities import nouns
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.units import Unit, counted
from mwp_allennlp.solving.phrases import AUXILIARIES, as_in_text, plural_phrase
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sentences import question_in

_ASKS_FOR_A_COUNT = re.compile(r"\bhow (?:many|much|big|large)\b(?! times)|\bscore\b|\btotal\b")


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
    if asking.measures or asking.form or not _ASKS_FOR_A_COUNT.search(asking.words):
        return None
    parts = [part for node in nodes for part in walk(node)]
    given = [quantity for quantity in restated.originals if Number(quantity.value) in parts]
    noun = _only_noun(given, {part.operator for part in parts if isinstance(part, Operation)}, text)
    return counted(noun) if noun else None


def _only_noun(given: list[Quantity], operators: set[str], text: str) -> str | None:
    if any(quantity.written and quantity.written.unit for quantity in given):
        return None
    if operators == {"%"}:
        given = sorted(given, key=lambda quantity: quantity.value)[-1:]  # a remainder is of what is divided
    found = {phrase.split()[-1] for q in given if q.value != 1 and (phrase := plural_phrase(text[q.end :]))}
    if not operators <= {"+", "-", "%"} and not re.search(r"\b(?:twice|times) as many\b", text):
        # Of 6 bags with 4 figs in each bag, or 24 figs in 6 bags, what is not a group is what is counted.
        groups = {nouns.plural(group) for group in re.findall(r"\b(?:each|every|per) (\w+)", text.lower())}
        found = found - groups if found & groups else set()
    return found.pop() if len(found) == 1 else None
