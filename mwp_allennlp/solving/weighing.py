"""Reorders the network's readings by how well they fit the text. The weights were chosen on validation data."""

from dataclasses import replace
from fractions import Fraction

from mwp_allennlp.language.chains import is_operation
from mwp_allennlp.language.executor import Execution
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.calculated_units import is_of_another_kind, mismatches
from mwp_allennlp.solving.choice import Pool
from mwp_allennlp.solving.confidence import goes_on, is_fraction_from_whole_numbers, unused_quantities
from mwp_allennlp.solving.instructions import Instructions
from mwp_allennlp.solving.oddities import oddities
from mwp_allennlp.solving.plausibility import PART_OF_A_COUNT
from mwp_allennlp.solving.restating import Restated

_ANOTHER_KIND = 0.05
_EACH_UNUSED_NUMBER = 0.25  # training has more numbers that are not needed than people's problems do
_FRACTION_FROM_WHOLE_NUMBERS = 0.5
_ODD = 0.1
_UNITS_CLASH = 0.3
_ZERO = 0.3
_RECURRING = 0.5


def weighed(attempt: Attempt, restated: Restated, instructions: Instructions) -> Attempt:
    """Of an attempt that has a reading."""
    pools = [replace(pool, fit=_fit(pool, restated, instructions)) for pool in attempt.choice.pools]
    if instructions.rounding:  # the text expects a count that is not whole
        pools = [replace(pool, objection=None) if pool.objection == PART_OF_A_COUNT else pool for pool in pools]
    ranked = sorted(pools, key=lambda pool: -pool.weight)
    names = ranked[0].names if ranked[0] is not pools[0] else attempt.names
    return replace(attempt, choice=replace(attempt.choice, pools=ranked), names=names)


def _fit(pool: Pool, restated: Restated, instructions: Instructions) -> float:
    execution = pool.execution
    fit = _EACH_UNUSED_NUMBER ** min(len(unused_quantities(pool, restated)), 3)
    if any(is_of_another_kind(value, restated.asking) for value in execution.system.asked):
        fit *= _ANOTHER_KIND
    if is_fraction_from_whole_numbers(pool, restated, instructions):
        fit *= _FRACTION_FROM_WHOLE_NUMBERS
    if any(oddities(restated, execution)) or (not instructions.rounding and _has_a_stray_root(execution)):
        fit *= _ODD
    if mismatches(*execution.system.relations, *execution.system.asked):
        fit *= _UNITS_CLASH
    if execution.reply == "values" and (0,) in execution.outcome.solutions:
        fit *= _ZERO
    if _recurs_unasked(execution, restated, instructions):
        fit *= _RECURRING
    return fit


def _has_a_stray_root(execution: Execution) -> bool:
    """A story's equation is mostly made to come out even."""
    if all(isinstance(value, Fraction) for solution in execution.outcome.solutions for value in solution):
        return False
    parts = execution.system.parts()
    return bool(execution.members) and not any(is_operation(part, "pi", "sqrt") for part in parts)


def _recurs_unasked(execution: Execution, restated: Restated, instructions: Instructions) -> bool:
    """A value such as 52 1/7, where the text has no fractions and does not say how to round."""
    styles = {quantity.written.style for quantity in restated.tokenized.quantities if quantity.written}
    if instructions.rounding or restated.asking.form == "fraction" or styles & {"fraction", "mixed"}:
        return False
    values = (value for solution in execution.outcome.solutions for value in solution)
    return any(isinstance(value, Fraction) and goes_on(value) for value in values)
