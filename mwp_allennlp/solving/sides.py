"""Which way round a comparison goes, by the text's words. The network tends to keep the order of the story."""

import re
from collections.abc import Iterator

from mwp_allennlp.language.executor import Execution
from mwp_allennlp.language.form import Form, Given, Node, descend
from mwp_allennlp.language.functions.replies import FindLeast, FindMost, FindRatio, WhetherAtLeast
from mwp_allennlp.solving.asked_unknowns import SMALL_WORDS, clause_around, stems
from mwp_allennlp.solving.asking import RATIO
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.winners import unsettled_winner, wants_the_most

_NEEDS = re.compile(
    r"\b(?:need(?:s|ed)?|requires?|costs?|calls for|priced at|enough (?:\w+ )?(?:for|to \w+)(?: an?| the)?) [$£€₹]?$"
)
_HAS_MONEY = re.compile(r"\b(?:has|have|had|save[sd]|earn(?:s|ed)|brought|brings?) (?:only )?[$£€₹]$")
_PAYS_WITH = re.compile(r"\b(?:buy|afford|pay for) [^.?]* with (?:only |an? |his |her |their )?[$£€₹]$")
_ENOUGH = re.compile(r"\b(?:enough|sufficient|afford|(?:can|could|able to) (?:\w+ ){0,2}(?:buy|pay for))\b")
_SHORTAGE = re.compile(
    r"\b(?:(?<!or )not|insufficient|needs? (?:to \w+ )?(?:any )?more|too (?:few|little)|short of|run out)\b"
)
_EXACTLY = re.compile(r"\b(?:exact(?:ly)?|just enough|the same|equal)\b")
_STRICTLY = re.compile(
    r"(?<!no )\b(?:more|less|(?!rather|other)\w+er)(?: \w+)? than\b|\b(?:exceed|go over)\b|^(?!.*enough).*\bleft\b"
)
_TO = r"(?: to | ?: ?)"
_TERMS_END = r"(?: in | as |[,.?]|$)"
_TERMS = [
    re.compile(pattern)
    for pattern in (
        rf"\bratio (?:of |comparing |that compares )(\D+?){_TO}(\D+?){_TERMS_END}",
        rf"\bratio between (\D+?) and (\D+?){_TERMS_END}",
        rf"\b(?:write|express|give) (\D+?){_TO}(\D+?) as a ratio\b",
        r"\b([a-z]+)(?:[ -]to[ -]| ?: ?)(?!(?:a|the|this|that) )([a-z]+) ratio\b",
        rf"\bratio ((?:[a-z]+ )?[a-z]+){_TO}(\D+?){_TERMS_END}",
    )
]
_THREE_TERMS = re.compile(rf"\bratio (?:of )?(?:[a-z]+(?: [a-z]+)?{_TO}){{2}}(?!the (?:nearest|lowest|simplest))[a-z]")
_WHOLE = re.compile(r"\b(?:all|total)\b")
_AS_A_NOUN = {"won": "win", "lost": "loss", "wide": "width", "long": "length", "high": "height", "tall": "height"}


def turned(form: Form, execution: Execution, restated: Restated) -> Form | None:
    """The form the other way round, if the text shows that it should be."""
    *facts, question = form.statements
    if question.signature in (FindMost.member, FindLeast.member):
        wanted = FindMost.member if (most := wants_the_most(execution, restated)) else FindLeast.member
        return None if most is None or question.signature is wanted else Form((*facts, wanted()))
    if facts or question.signature not in (WhetherAtLeast.sides, FindRatio.terms):
        return None
    first, second = question.arguments
    fits = _fits_the_ratio if question.signature is FindRatio.terms else _is_the_supply
    if fits is _is_the_supply and not _asks_for_enough(restated):
        return None
    is_turned = fits(second, first, restated) and not fits(first, second, restated)
    return Form((question.signature(second, first),)) if is_turned else None


def unsettled_sides(restated: Restated, form: Form, execution: Execution) -> Iterator[str]:
    """Each is a cause of `unsure`."""
    question, sides, words = form.statements[-1], form.statements[-1].arguments, restated.asking.words
    if question.signature is FindRatio.terms and not _fits_the_ratio(sides[0], sides[1], restated):
        yield "the likeliest reading's ratio does not seem to be of the things that are asked for"
    if question.signature is FindRatio.terms and _THREE_TERMS.search(words):
        yield "the question asks for a ratio of three amounts, and the likeliest reading gives two"
    if question.signature is WhetherAtLeast.sides:
        yield from _unsettled_yes_or_no(sides[0], sides[1], execution, restated)
    if execution.reply in ("most", "least"):
        yield from unsettled_winner(restated, form, execution)


def _unsettled_yes_or_no(first: Node, second: Node, execution: Execution, restated: Restated) -> Iterator[str]:
    """The reading says yes if the first side is at least the second, and not every question means that."""
    words = restated.asking.words
    has_supply_first = _is_the_supply(first, second, restated)
    if _ENOUGH.search(words) and not (has_supply_first or _has_the_things(first, second, restated)):
        yield "it is not clear which amount must be enough for which"
    if has_supply_first and _SHORTAGE.search(words):
        yield "the question asks whether there is too little, and the likeliest reading whether there is enough"
    for left, right in execution.outcome.solutions:
        if left == right and (_STRICTLY.search(words) or _SHORTAGE.search(words)):
            yield "the amounts are equal, and the question asks whether one is more"
        if left > right and _EXACTLY.search(words):
            yield "the question asks whether the amounts are equal, and the likeliest reading whether one is enough"


def _asks_for_enough(restated: Restated) -> bool:
    return bool(_ENOUGH.search(restated.asking.words)) and not _SHORTAGE.search(restated.asking.words)


def _is_the_supply(first: Node, second: Node, restated: Restated) -> bool:
    """There is enough if what one has is at least what one needs."""
    text = restated.tokenized.text.lower()

    def says(cue: re.Pattern[str], side: Node) -> bool:
        return any(cue.search(text[: restated.originals[given.index].start]) for given in _givens(side))

    is_had = any(says(cue, first) and not says(cue, second) for cue in (_HAS_MONEY, _PAYS_WITH))
    return not says(_NEEDS, first) and (says(_NEEDS, second) or is_had)


def _has_the_things(first: Node, second: Node, restated: Restated) -> bool:
    """Whether only the first has the seats of "enough seats"."""
    things = stems(" ".join(restated.asking.words.partition("enough")[2].split()[:1])) - SMALL_WORDS
    has = [any(things & _words_of(given, restated) for given in _givens(side)) for side in (first, second)]
    return has == [True, False]


def _fits_the_ratio(first: Node, second: Node, restated: Restated) -> bool:
    """A term that is one given must be named as the question names it, and a whole is more than its part."""
    terms = next(filter(None, (pattern.search(restated.asking.words) for pattern in _TERMS)), None)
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
