"""Whether a question for a name wants the most or the least, and whether a reading compares what it asks about."""

import re
from collections.abc import Iterator

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.language.form import Form, Given
from mwp_allennlp.maths.expression import Number
from mwp_allennlp.quantities.units import Unit, unit
from mwp_allennlp.solving.asked_unknowns import stems
from mwp_allennlp.solving.calculated_units import calculated_unit
from mwp_allennlp.solving.phrases import plural_phrase
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sentences import question_in

_PACE = re.compile(
    r"\b(?:(fast(?:er|est)|quick(?:er|est)|(?:more|most) quickly|(?:great|high)(?:er|est) (?:average )?speed)"
    r"|slow(?:er|est)|(?:more|most) slowly|(?:low(?:er|est)|least) (?:average )?speed)\b"
)
_FARTHER = re.compile(r"\bf[au]rthe(?:r|st)\b")
_DEAL = re.compile(r"\b(?:(better|best)|worse|worst) (?:buy|deal|value|price|bargain)\b")
_THRIFT = re.compile(r"\b(?:(more|most)|less|least) (?:affordable|economical)\b")
_MERIT = re.compile(r"\b(?:(better|best|won|wins?|winner)|worse|worst)\b")
_FAULTS = re.compile(r" (?:\w+ )?(?:mistakes?|errors?|faults?|wrong)\b")
_AGE = re.compile(r"\b(?:([eo]ld)|young)(?:er|est)\b")
_ANOTHER_RANK = re.compile(
    r"\b(?:second|third|fourth|2nd|3rd|4th|next)[ -](?:most|least|best|worst|\w+est)\b|\b(?:not|neither)\b|n['’]t\b"
)
_BY_HOW_MUCH = re.compile(r"\b(?:and|by),? how (?:many|much)\b")
# What the question may compare, and the words by which a story would give that amount itself.
_DERIVED = {
    r"left(?! (?:at|for|first|earl|lat))|remaining": r"left|remain\w*|still|now",
    r"saves?|saved": r"sav\w+|off|discounts?|puts?|deposit\w*|bank",
}
_IN_ALL = re.compile(r"\b(?:in all|in total|altogether)\b")
_MORE = re.compile(r"\b(?:more|fewer|less|most|fewest|least) ")
_TIME, _LENGTH = unit("hour").dimension, unit("meter").dimension


def unsettled_winner(restated: Restated, form: Form, execution: Execution) -> Iterator[str]:
    """Each is a cause of `unsure`."""
    words = restated.asking.words
    yield from _more_than_a_winner(execution, restated)
    is_settled = wants_the_most(execution, restated) is not None
    divides = any(is_operation(relation.right, "/") for relation in execution.system.relations)
    by_units = _compared_unit(execution) and (_PACE.search(words) or _FARTHER.search(words))
    are_others = _counts_others(form, restated) or _skips_a_step(execution, restated)
    if (by_units and not is_settled) or (divides and _IN_ALL.search(words)) or are_others:
        yield "the likeliest reading compares other amounts than those that are asked about"


def _question(restated: Restated) -> str:
    """The whole sentence. `asking.words` start at its "how", if it has one."""
    text = restated.tokenized.text
    return text[slice(*question_in(text))].lower()


def _more_than_a_winner(execution: Execution, restated: Restated) -> Iterator[str]:
    """The reading names the greatest or the least of all, and nothing else."""
    question = _question(restated)
    if _ANOTHER_RANK.search(question):
        yield "the question does not ask for the greatest or the least, and the likeliest reading gives that"
    if _BY_HOW_MUCH.search(question):
        yield "the question also asks by how much, and the likeliest reading gives only a name"
    offered = re.split(r",? or |[,:]", question)[1:]
    if " or " in question and max(len(offered), 2) < len(execution.members):
        yield "the likeliest reading compares more amounts than the question names"


def _skips_a_step(execution: Execution, restated: Restated) -> bool:
    """Whether what was eaten is compared as it stands, where the question is who has more left."""
    question = _question(restated)
    story = restated.tokenized.text.lower().replace(question, "")
    are_given = all(isinstance(relation.right, Number) for relation in execution.system.relations)
    return are_given and any(
        re.search(rf"\b(?:{asked})\b", question) and not re.search(rf"\b(?:{told})\b", story)
        for asked, told in _DERIVED.items()
    )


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


def wants_the_most(execution: Execution, restated: Restated) -> bool | None:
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
    if thrift := _THRIFT.search(words):
        return not thrift[1] if measure.numerator.is_money else None
    text, givens = restated.tokenized.text, restated.originals
    if len(givens) == len(amounts) and all(isinstance(one, Number) for one in amounts):
        if (merit := _MERIT.search(words)) and all(_FAULTS.match(text, given.end) for given in givens):
            return not merit[1]
        if (age := _AGE.search(words)) and all(text.endswith(" born in ", 0, given.start) for given in givens):
            return not age[1]
    return True if _FARTHER.search(words) and measure.dimension == _LENGTH else None


def _compared_unit(execution: Execution) -> Unit:
    """Of the values that `x = …, y = …` give their letters. Empty unless they share one."""
    units = {calculated_unit(relation.right) for relation in execution.system.relations}
    return (len(units) == 1 and units.pop()) or Unit()
