"""Reorders the network's readings by how well they fit the text. The weights were chosen on validation data."""

from dataclasses import replace

from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.calculated_units import is_of_another_kind
from mwp_allennlp.solving.choice import Pool
from mwp_allennlp.solving.confidence import is_fraction_from_whole_numbers, unused_quantities
from mwp_allennlp.solving.instructions import Instructions
from mwp_allennlp.solving.plausibility import PART_OF_A_COUNT
from mwp_allennlp.solving.restating import Restated

_ANOTHER_KIND = 0.05
_EACH_UNUSED_NUMBER = 0.25  # training has more numbers that are not needed than people's problems do
_FRACTION_FROM_WHOLE_NUMBERS = 0.5


def weighed(attempt: Attempt, restated: Restated, instructions: Instructions) -> Attempt:
    pools = [replace(pool, fit=_fit(pool, restated, instructions)) for pool in attempt.choice.pools]
    if instructions.rounding:  # the text expects a count that is not whole
        pools = [replace(pool, objection=None) if pool.objection == PART_OF_A_COUNT else pool for pool in pools]
    ranked = sorted(pools, key=lambda pool: -pool.weight)
    if not pools or (ranked[0] is not pools[0] and len(ranked[0].execution.members) > 1):
        return attempt  # the letters were named for the first
    return replace(attempt, choice=replace(attempt.choice, pools=ranked))


def _fit(pool: Pool, restated: Restated, instructions: Instructions) -> float:
    fit = _EACH_UNUSED_NUMBER ** min(len(unused_quantities(pool, restated)), 3)
    if any(is_of_another_kind(value, restated.asking) for value in pool.execution.system.asked):
        fit *= _ANOTHER_KIND
    if is_fraction_from_whole_numbers(pool, restated, instructions):
        fit *= _FRACTION_FROM_WHOLE_NUMBERS
    return fit
