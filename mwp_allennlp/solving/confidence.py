"""How likely a chosen answer is to be right, and the reason to give when it is not likely enough."""

import math
from dataclasses import dataclass, field
from fractions import Fraction

from mwp_allennlp.corpus.tokens import TokenizedText
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.language.reading import ProblemWording
from mwp_allennlp.maths.system import Value
from mwp_allennlp.quantities.quantity import Quantity
from mwp_allennlp.quantities.units import Unit
from mwp_allennlp.solving.asking import MONEY
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.calculated_units import calculated_unit
from mwp_allennlp.solving.choice import Pool
from mwp_allennlp.solving.instructions import Instructions
from mwp_allennlp.solving.misfits import misfits
from mwp_allennlp.solving.plausibility import is_whole
from mwp_allennlp.solving.restating import Restated

_EDGE = 1e-4  # log-odds are cut off here, where a network's probabilities stop meaning anything
_WIDEST_GAP = 5.0


@dataclass(frozen=True)
class Calibration:
    """A logistic model over `signals`. The default passes the answer's probability through, and accepts anything."""

    weights: dict[str, float] = field(default_factory=lambda: {"answer_odds": 1.0})
    bias: float = 0.0
    threshold: float = 0.0
    strict_threshold: float = 0.99  # for a reading that a key will rest on

    def confidence(self, signals: dict[str, float]) -> float:
        odds = self.bias + sum(weight * signals[name] for name, weight in self.weights.items())
        return 0.5 * (1 + math.tanh(odds / 2))


def signals(attempt: Attempt, restated: Restated, execution: Execution, instructions: Instructions) -> dict[str, float]:
    """
    Of an attempt that has an answer; `execution` is its form's, with the units of the givens and the text's π.
    Bundles store weights by these names, so a name keeps its meaning.
    """
    beam, choice, tokenized = attempt.beam, attempt.choice, attempt.tokenized
    best = choice.pools[0]
    values = [value for solution in execution.outcome.solutions for value in solution]
    copies = best.form.givens
    return {
        "answer_odds": _log_odds(best.probability),
        "agreement_odds": _log_odds(best.weight / max(sum(pool.weight for pool in choice.pools), 1e-300)),
        "refusal_odds": _log_odds(beam.refusal),
        "verifier_gap": min(max(best.hypothesis.verifier_gap, -_WIDEST_GAP), _WIDEST_GAP),
        "unused_numbers": min(len(unused_quantities(best, restated)), 3),
        "reused_numbers": min(len(copies) - len(set(copies)), 3),
        "constants": min(len(best.form.constants), 3),
        "text_length": math.log(len(tokenized.tokens)),
        "form_length": math.log(len(best.hypothesis.actions)),
        "uses_unknowns": bool(best.execution.members),
        "unknowns_come_out_whole": bool(best.execution.members and values) and all(map(is_whole, values)),
        "fraction_from_whole_numbers": is_fraction_from_whole_numbers(best, restated, instructions),
        "recurring_decimal": not instructions.rounding and any(map(goes_on, values)),
        "zero": any(value == 0 for value in values),
        "negative": any(value < 0 for value in values) and not (tokenized.has_units and _is_about_signs(tokenized)),
        "no_solution": not values,
        "numbers": math.log(1 + len(tokenized.quantities)),
        **misfits(restated, best.form, execution.system),
    }


def hesitation(attempt: Attempt, restated: Restated) -> str:
    """The likeliest cause of a low confidence."""
    beam, choice, tokenized = attempt.beam, attempt.choice, attempt.tokenized
    if not tokenized.quantities:
        return "the text has no numbers to work with"
    if beam.refusal > 0.5:
        return "this does not read as a problem that gives all it needs"
    if choice.failure is not None:
        return f"on the likeliest reading, {choice.failure}"
    if not choice.pools:
        return "no reading of the text gives an answer"
    likeliest = max(choice.pools, key=lambda pool: pool.probability)
    if objection := choice.pools[0].objection or likeliest.objection:
        return objection
    if likeliest.execution.outcome.status == "no_solution":
        return "the conditions seem to contradict each other"
    if unused := unused_quantities(choice.pools[0], restated):
        return f"the likeliest reading does not use {', '.join(quantity.text for quantity in unused)}"
    if len(choice.pools) > 1 and choice.pools[1].weight > 0.05 * choice.pools[0].weight:
        return "the text can be read in ways that give different answers"
    return "this is unlike the problems that the model solves reliably"


def _is_about_signs(tokenized: TokenizedText) -> bool:
    wording = ProblemWording(tokenized.text, tokenized.quantities)
    has_negatives = any(quantity.value < 0 for quantity in tokenized.quantities)
    return has_negatives or wording.about_numbers or wording.has("temperature|below zero")


def goes_on(value: Value) -> bool:
    return not isinstance(value, Fraction) or bool(10_000 % value.denominator)


def is_fraction_from_whole_numbers(pool: Pool, restated: Restated, instructions: Instructions) -> bool:
    """
    Stories with whole numbers mostly have whole answers, unless they say how to round. A value for π is a number of
    the text too. Where units are read, cents are whole enough.
    """
    if instructions.rounding or instructions.pi:
        return False
    if any(quantity.value.denominator > 1 or quantity.percent for quantity in restated.tokenized.quantities):
        return False
    values = [value for solution in pool.execution.outcome.solutions for value in solution]
    parts = [value for value in values if not is_whole(value)]
    are_cents = all(isinstance(value, Fraction) and not 100 % value.denominator for value in parts)
    return bool(parts) and not (are_cents and _is_money(pool, restated))


def _is_money(pool: Pool, restated: Restated) -> bool:
    if not restated.tokenized.has_units or restated.asking.things:
        return False
    return MONEY in restated.asking.measures[:1] or (calculated_unit(pool.execution.system.asked[0]) or Unit()).is_money


def unused_quantities(pool: Pool, restated: Restated) -> list[Quantity]:
    """A value that is used once counts as used wherever it stands."""
    used = {given.value.as_integer_ratio() for given in pool.form.givens}  # a Fraction's own hash is slow
    return [quantity for quantity in restated.needed if quantity.value.as_integer_ratio() not in used]


def _log_odds(probability: float) -> float:
    probability = min(max(probability, _EDGE), 1 - _EDGE)
    return math.log(probability / (1 - probability))
