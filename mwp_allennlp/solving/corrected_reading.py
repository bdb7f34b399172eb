"""Corrects slips of the network: a span past midnight, the sides of "enough", a whole count, a share as a percent."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import TypeGuard

from mwp_allennlp.language.atoms import constant
from mwp_allennlp.language.form import Call, Form, Given, Node, Signature
from mwp_allennlp.language.functions.arithmetic import Diff, Product, Quotient
from mwp_allennlp.language.functions.change import Elapsed
from mwp_allennlp.language.functions.conditions import Find
from mwp_allennlp.language.functions.everyday import Ceiling
from mwp_allennlp.language.functions.whole_numbers import Floor
from mwp_allennlp.quantities.timeline import leads_to_an_end, may_not_be_a_span
from mwp_allennlp.quantities.units import convert, convertible, unit_named
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.calculated_units import calculated_unit
from mwp_allennlp.solving.confidence import unused_quantities
from mwp_allennlp.solving.plausibility import is_whole
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sides import turned

_ASKS_FOR_ANOTHER_SPAN = re.compile(r"\b(?:earlier|later|before|sooner|off|not|rest|awake)\b")
_ROUNDS = {"down": Floor.of, "up": Ceiling.of}
_KEEPS_THE_REST = re.compile(r"\b(?:left ?overs?|remain\w*|the rest|loose|singly|singles?|individually)\b")
_PERCENT_OF_A_UNIT = re.compile(r"\bpercent(?:age)? of an? ([a-z]+)")
_ASKS_FOR_A_RATE = re.compile(r"\b(?:each|per|every|exactly|equally|evenly|average|(?:for|in) (?:an?|one) \w+\W*$)")


def corrected(attempt: Attempt, restated: Restated) -> Attempt:
    if not attempt.choice.pools or not restated.tokenized.has_units:
        return attempt
    for correct in (_overnight, _right_way_round, _with_whole_count, _with_enough, _as_a_percent):
        attempt = correct(attempt, restated)
    return attempt


def _overnight(attempt: Attempt, restated: Restated) -> Attempt:
    """From 9 pm to 6 am is not 9 pm less 6 am."""

    def correct(node: Node) -> Node:
        if not isinstance(node, Call):
            return node
        if node.signature is Diff.pair and _runs_past_midnight(node, restated):
            return Elapsed.between(*node.arguments)
        return Call(node.signature, tuple(map(correct, node.arguments)))

    best = attempt.choice.pools[0]
    form = best.form.with_arguments(correct)
    return attempt if form == best.form else _led_by(form, attempt)


def _runs_past_midnight(difference: Call, restated: Restated) -> bool:
    times = [restated.originals[given.index] for given in difference.arguments if isinstance(given, Given)]
    if len(times) != 2 or not all(time.face for time in times):
        return False
    (start, end), text = times, restated.tokenized.text.lower()
    if may_not_be_a_span(text) or _ASKS_FOR_ANOTHER_SPAN.search(restated.asking.words):
        return False
    is_in_order = start.start < end.start and leads_to_an_end(text[start.end : end.start])
    return is_in_order and start.value > end.value and not leads_to_an_end(text[: start.start])


def _right_way_round(attempt: Attempt, restated: Restated) -> Attempt:
    best = attempt.choice.pools[0]
    form = turned(best.form, best.execution, restated)
    return _led_by(form, attempt) if form else attempt


def _with_whole_count(attempt: Attempt, restated: Restated) -> Attempt:
    """Where dividing to count things leaves a part over, the question may say what becomes of it."""
    pools, words = attempt.choice.pools, restated.asking.main_clause
    likeliest = max(pools, key=lambda pool: pool.probability)
    (question, *others), solutions = likeliest.form.statements, likeliest.execution.outcome.solutions
    if others or question.signature is not Find.value or not likeliest.objection or not solutions:
        return attempt
    (division,), value = question.arguments, solutions[0][0]
    way = restated.asking.way
    if (
        not _is_call(division, Quotient.pair)
        or is_whole(value)
        or value < 1
        or not way
        or _ASKS_FOR_A_RATE.search(words)
    ):
        return attempt
    if likeliest.form.constants or unused_quantities(likeliest, restated):
        return attempt
    choice = replace(attempt.choice, pools=[likeliest, *(other for other in pools if other is not likeliest)])
    return _led_by(Form((Find.value(_ROUNDS[way](division)),)), replace(attempt, choice=choice))


def _with_enough(attempt: Attempt, restated: Restated) -> Attempt:
    """The network rounds "full packs" down, even where they are needed."""
    asking, asked = restated.asking, _only_asked(attempt, Floor.of)
    if not asked or not _is_call(asked.arguments[0], Quotient.pair) or asking.way != "up" or not asking.is_for_wholes:
        return attempt
    if _ASKS_FOR_A_RATE.search(asking.main_clause) or _KEEPS_THE_REST.search(restated.tokenized.text.lower()):
        return attempt
    return _led_by(Form((Find.value(Ceiling.of(*asked.arguments)),)), attempt)


def _as_a_percent(attempt: Attempt, restated: Restated) -> Attempt:
    """For a percent of a dollar, dividing the cents by 100 gives only the share."""
    share, named = _only_asked(attempt, Quotient.pair), _PERCENT_OF_A_UNIT.search(restated.asking.main_clause)
    if not share or not named or not (whole := unit_named(named[1])):
        return attempt
    part = calculated_unit(attempt.choice.pools[0].execution.system.asked[0])
    if not part or not convertible(whole, part) or share.arguments[1] != constant(convert(Fraction(1), whole, part))():
        return attempt
    return _led_by(Form((Find.value(Product.pair(share, constant(Fraction(100))())),)), attempt)


def _only_asked(attempt: Attempt, signature: Signature) -> Call | None:
    """The call of `signature` that the first reading asks for, if it does no more."""
    question, *others = attempt.choice.pools[0].form.statements
    asked = question.arguments[0] if question.signature is Find.value and not others else None
    return asked if _is_call(asked, signature) else None


def _is_call(node: Node | None, signature: Signature) -> TypeGuard[Call]:
    return isinstance(node, Call) and node.signature is signature


def _led_by(form: Form, attempt: Attempt) -> Attempt:
    """With `form` in place of the first reading's."""
    if not (pool := attempt.first_reading_as(form)):
        return attempt
    reply = (pool.execution.reply, pool.execution.outcome)
    return attempt.led_by(pool, lambda other: (other.execution.reply, other.execution.outcome) == reply)
