"""Corrects three slips of the network: a span past midnight, the sides of "enough", a count that must be whole."""

import re
from dataclasses import replace

from mwp_allennlp.language.form import Call, Form, Given, Node
from mwp_allennlp.language.functions.arithmetic import Diff, Quotient
from mwp_allennlp.language.functions.change import Elapsed
from mwp_allennlp.language.functions.conditions import Find
from mwp_allennlp.language.functions.everyday import Ceiling
from mwp_allennlp.language.functions.whole_numbers import Floor
from mwp_allennlp.quantities.timeline import leads_to_an_end, may_not_be_a_span
from mwp_allennlp.solving.asking import NEEDED
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.confidence import unused_quantities
from mwp_allennlp.solving.plausibility import is_whole
from mwp_allennlp.solving.restating import Restated
from mwp_allennlp.solving.sides import turned

_ASKS_FOR_ANOTHER_SPAN = re.compile(r"\b(?:earlier|later|before|sooner|off|not|rest|awake)\b")
_ROUNDS = {
    Floor.of: re.compile(r"\b(?:fit|can|could|greatest|most|maximum|(?:many|of) (?:full|complete|whole))\b"),
    Ceiling.of: NEEDED,
}
_ASKS_FOR_A_RATE = re.compile(r"\b(?:each|per|every|exactly|equally|evenly|average|(?:for|in) (?:an?|one) \w+\W*$)")


def corrected(attempt: Attempt, restated: Restated) -> Attempt:
    if not attempt.choice.pools or not restated.tokenized.has_units:
        return attempt
    return _with_whole_count(_right_way_round(_overnight(attempt, restated), restated), restated)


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
    ways = [rounds for rounds, cue in _ROUNDS.items() if cue.search(words)]
    is_a_division = isinstance(division, Call) and division.signature is Quotient.pair
    if not is_a_division or is_whole(value) or value < 1 or len(ways) != 1 or _ASKS_FOR_A_RATE.search(words):
        return attempt
    if likeliest.form.constants or unused_quantities(likeliest, restated):
        return attempt
    choice = replace(attempt.choice, pools=[likeliest, *(other for other in pools if other is not likeliest)])
    return _led_by(Form((Find.value(ways[0](division)),)), replace(attempt, choice=choice))


def _led_by(form: Form, attempt: Attempt) -> Attempt:
    """With `form` in place of the first reading's."""
    if not (pool := attempt.first_reading_as(form)):
        return attempt
    reply = (pool.execution.reply, pool.execution.outcome)
    return attempt.led_by(pool, lambda other: (other.execution.reply, other.execution.outcome) == reply)
