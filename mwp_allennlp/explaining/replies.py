"""Replies that are drawn from several asked values: their ratio, a yes or a no, or the name of one."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from mwp_allennlp.errors import MwpError
from mwp_allennlp.explaining.answer import Answer, Ratio
from mwp_allennlp.explaining.arithmetic.comparing import in_one_form
from mwp_allennlp.explaining.notation import in_words, write
from mwp_allennlp.explaining.numerals import whole
from mwp_allennlp.explaining.request import AsName, AsRatio, AsYesOrNo
from mwp_allennlp.explaining.step import WorkedStep
from mwp_allennlp.explaining.working import Working
from mwp_allennlp.maths.arithmetic import holds
from mwp_allennlp.maths.evaluation import evaluate, to_fraction
from mwp_allennlp.maths.expression import Expression, Relation

_COMPARISONS = {"<": "is less than", "=": "is equal to", ">": "is greater than"}


def reply_with(
    reply: AsRatio | AsYesOrNo | AsName, results: Sequence[Expression], label: str, working: Working
) -> Answer:
    if isinstance(reply, AsRatio):
        ratio = _ratio(results, working)
        return _as_fraction(ratio, label, working) if reply.as_fraction else Answer(label, ratio, None, str(ratio))
    results = in_one_form(results, working)
    word = _yes_or_no(reply, results, working) if isinstance(reply, AsYesOrNo) else _name(reply, results, working)
    return Answer(label, word, None, word)


def _ratio(results: Sequence[Expression], working: Working) -> Ratio:
    values = [evaluate(result) for result in results]
    if len(values) < 2 or not any(values) or not all(isinstance(value, Fraction) for value in values):
        raise MwpError("a ratio needs two rational values or more, not all of them 0")
    shown = " : ".join(map(write, results))
    working.tell("ratio", "Write the ratio in the order asked.", shown)
    multiplier = math.lcm(*(value.denominator for value in values))
    terms = [int(value * multiplier) for value in values]
    if multiplier > 1:
        before, shown = shown, " : ".join(write(whole(term)) for term in terms)
        working.tell("scale ratio", f"Multiply each term by {multiplier} to get whole numbers.", f"{before} = {shown}")
    common = math.gcd(*terms)
    terms = [term // common for term in terms]
    if common > 1:
        lowest = " : ".join(write(whole(term)) for term in terms)
        working.tell(
            "simplify ratio", f"Divide each term by {common}, their greatest common factor.", f"{shown} = {lowest}"
        )
    return Ratio(tuple(terms))


def _as_fraction(ratio: Ratio, label: str, working: Working) -> Answer:
    if len(ratio.terms) != 2 or not ratio.terms[1]:
        raise MwpError("only a ratio of two terms, of which the second is not 0, can be written as a fraction")
    first, second = (write(whole(term)) for term in ratio.terms)
    working.tell("ratio", "Write the first term over the second.", f"{first} : {second} = {first}/{second}")
    return Answer(label, Fraction(*ratio.terms), None, f"{first}/{second}")


def _yes_or_no(reply: AsYesOrNo, results: Sequence[Expression], working: Working) -> str:
    if len(results) != 2:
        raise MwpError("a yes or no compares two values")
    first, second = results
    word = "yes" if holds(Relation(reply.operator, first, second), {}) else "no"
    true = next(Relation(sign, first, second) for sign in _COMPARISONS if holds(Relation(sign, first, second), {}))
    text = f"Compare: {write(first)} {_COMPARISONS[true.operator]} {write(second)}, so the answer is {word}."
    working.add(WorkedStep("compare", text, write(true), after=(true,)))
    return word


def _name(reply: AsName, results: Sequence[Expression], working: Working) -> str:
    """Names that tie are all given."""
    if len(reply.names) != len(results):
        raise MwpError("each value that is compared needs one name")
    sizes = [to_fraction(evaluate(result)) for result in results]
    order = sorted(range(len(results)), key=sizes.__getitem__, reverse=reply.greatest)
    name = in_words([reply.names[place] for place in order if sizes[place] == sizes[order[0]]])
    sign = ">" if reply.greatest else "<"
    links = [Relation("=" if sizes[a] == sizes[b] else sign, results[a], results[b]) for a, b in pairwise(order)]
    shown = write(results[order[0]]) + "".join(f" {link.operator} {write(link.right)}" for link in links)
    word = {True: ("greater", "greatest"), False: ("smaller", "least")}[reply.greatest][len(results) > 2]
    text = f"Compare. The {word} value is {write(results[order[0]])}, so the answer is {name}."
    working.add(WorkedStep("compare", text, shown, after=tuple(links)))
    return name
