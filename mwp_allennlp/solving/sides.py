"""Which way round a comparison goes, by the text's words. The network tends to keep the order of the story."""

import re
from collections.abc import Iterator

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.language.form import Form, Given, Node, descend
from mwp_allennlp.language.functions.replies import FindLeast, FindMost, FindRatio, WhetherAtLeast
from mwp_allennlp.quantities.units import Unit, unit
from mwp_allennlp.solving.asked_unknowns import SMALL_WORDS, clause_around, stems
from mwp_allennlp.solving.asking import RATIO
from mwp_allennlp.solving.calculated_units import calculated_unit
from mwp_allennlp.solving.phrases import plural_phrase
from mwp_allennlp.solving.restating import Restated

_NEEDS = re.compile(
    r"\b(?:need(?:s|ed)?|requires?|costs?|calls for|priced at|enough (?:\w+ )?(?:for|to \w+)(?: an?| the)?) [$£€₹]?$"
)
_HAS_MONEY = re.compile(r"\b(?:has|have|had|save[sd]|earn(?:s|ed)|brought|brings?) (?:only )?[$£€₹]$")
_TERMS = re.compile(r"\bratio of (\D+?) to (\D+?)(?: in | as |[,.?]|$)")
_WHOLE = re.compile(r"\b(?:all|total)\b")
_AS_A_NOUN = {"won": "win", "lost": "loss", "wide": "width", "long": "length", "high": "height", "tall": "height"}
_PACE = re.compile(r"\b(?:(fast|quick)(?:er|est)|slow(?:er|est))\b")
_FARTHER = re.compile(r"\bf[au]rthe(?:r|st)\b")
_DEAL = re.compile(r"\b(?:(better|best)|worse|worst) (?:buy|deal|value|price|bargain)\b")
_IN_ALL = re.compile(r"\b(?:in all|in total|altogether)\b")
_MORE = re.compile(r"\b(?:more|fewer|less|most|fewest|least) ")
_TIME, _LENGTH = unit("hour").dimension, unit("meter").dimension


def turned(form: Form, execution: Execution, restated: Restated) -> Form | None:
    """The form the other way round, if the text shows that it should be."""
    *facts, question = form.statements
    if question.signature in (FindMost.member, FindLeast.member):
        wanted = FindMost.member if (most := _wants_the_most(execution, restated)) else FindLeast.member
        return None if most is None or question.signature is wanted else Form((*facts, wanted()))
    if facts or question.signature not in (WhetherAtLeast.sides, FindRatio.terms):
        return None
    first, second = question.arguments
    fits = _fits_the_ratio if question.signature is FindRatio.terms else _is_the_supply
    is_turned = fits(second, first, restated) and not fits(first, second, restated)
    return Form((question.signature(second, first),)) if is_turned else None


def unsettled_sides(restated: Restated, form: Form, execution: Execution) -> Iterator[str]:
    """Each is a cause of `unsure`."""
    question, sides, words = form.statements[-1], form.statements[-1].arguments, restated.asking.words
    if question.signature is FindRatio.terms and not _fits_the_ratio(sides[0], sides[1], restated):
        yield "the likeliest reading's ratio does not seem to be of the things that are asked for"
    is_enough = question.signature is WhetherAtLeast.sides and "enough" in words
    if is_enough and not any(shows(sides[0], sides[1], restated) for shows in (_is_the_supply, _has_the_things)):
        yield "it is not clear which amount must be enough for which"
    if execution.reply in ("most", "least"):
        is_settled = _wants_the_most(execution, restated) is not None
        divides = any(is_operation(relation.right, "/") for relation in execution.system.relations)
        by_units = _compared_unit(execution) and (_PACE.search(words) or _FARTHER.search(words))
        if (by_units and not is_settled) or (divides and _IN_ALL.search(words)) or _counts_others(form, restated):
            yield "the likeliest reading compares other amounts than those that are asked about"


def _counts_others(form: Form, restated: Restated) -> bool:
    """Whether blue cars or red vans are counted, where the story gives the red cars that the question compares."""
    text, words = restated.tokenized.text.lower(), restated.asking.words
    more = _MORE.search(words)
    asked = stems(plural_phrase(words[more.end() :]) or "") if more else set()
    counted = [stems(plural_phrase(text[quantity.end :]) or "") for quantity in restated.originals]
    calls = {node.signature.name for node in form.nodes() if not isinstance(node, Given)}
    if not asked or asked not in counted or calls & {"math#diff", "math#product", "math#quotient"}:
        return False
    others = (counted[given.index] for given in form.givens)
    return any(len(things) >= len(asked) and not asked <= things for things in others)


def _wants_the_most(execution: Execution, restated: Restated) -> bool | None:
    """The faster has the greater speed, but the lesser time. None if the words and the units do not settle it."""
    words, measure = restated.asking.words, _compared_unit(execution)
    amounts = [relation.right for relation in execution.system.relations]
    if pace := _PACE.search(words):
        if measure.denominator.dimension == _TIME:
            return bool(pace[1])
        is_a_time = measure.numerator.dimension == _TIME and not any(is_operation(one, "*") for one in amounts)
        return not pace[1] if is_a_time else None
    if deal := _DEAL.search(words):
        return not deal[1] if measure.numerator.is_money and all(is_operation(one, "/") for one in amounts) else None
    return True if _FARTHER.search(words) and measure.dimension == _LENGTH else None


def _compared_unit(execution: Execution) -> Unit:
    """Of the values that `x = …, y = …` give their letters. Empty unless they share one."""
    units = {calculated_unit(relation.right) for relation in execution.system.relations}
    return (len(units) == 1 and units.pop()) or Unit()


def _is_the_supply(first: Node, second: Node, restated: Restated) -> bool:
    """There is enough if what one has is at least what one needs."""
    text, words = restated.tokenized.text.lower(), restated.asking.words

    def says(cue: re.Pattern[str], side: Node) -> bool:
        return any(cue.search(text[: restated.originals[given.index].start]) for given in _givens(side))

    is_had = says(_HAS_MONEY, first) and not says(_HAS_MONEY, second)
    return "enough" in words and not says(_NEEDS, first) and (says(_NEEDS, second) or is_had)


def _has_the_things(first: Node, second: Node, restated: Restated) -> bool:
    """Whether only the first has the seats of "enough seats"."""
    things = stems(" ".join(restated.asking.words.partition("enough")[2].split()[:1])) - SMALL_WORDS
    has = [any(things & _words_of(given, restated) for given in _givens(side)) for side in (first, second)]
    return has == [True, False]


def _fits_the_ratio(first: Node, second: Node, restated: Restated) -> bool:
    """A term that is one given must be named as the question names it, and a whole is more than its part."""
    terms = _TERMS.search(restated.asking.words)
    if not terms or len(RATIO.findall(restated.tokenized.text)) > 1:
        return True
    for term, other, said, beside in ((first, second, terms[1], terms[2]), (second, first, terms[2], terms[1])):
        own = stems(said) - stems(beside) - SMALL_WORDS
        if _WHOLE.search(said) and not _WHOLE.search(beside):
            used = {given.value for given in (*_givens(term), *_givens(other))}
            if isinstance(term, Given):
                fits = term.value == max(used) and bool((stems(said) - SMALL_WORDS) & _words_of(term, restated))
            else:
                fits = term.signature.name == "math#sum" and used >= {q.value for q in restated.needed}
            if not fits:
                return False
        elif isinstance(term, Given) and own and not own & _words_of(term, restated):
            return False
    return True


def _words_of(given: Given, restated: Restated) -> set[str]:
    """Those of its clause, up to another number. What opens the clause goes with its first number."""
    before, after = clause_around(restated.originals[given.index], restated.tokenized.text)
    words = stems(("" if re.search(r"\d", before) else before) + " " + re.split(r"\d", after)[0])
    return words | {_AS_A_NOUN[word] for word in words & _AS_A_NOUN.keys()}


def _givens(side: Node) -> list[Given]:
    return [node for node in descend(side) if isinstance(node, Given)]
