"""Internal: removes the unknowns that gold equations only define, such as the n of `n = 10*x + y`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mwp_allennlp.language.chains import on_sides
from mwp_allennlp.language.reading import Reading
from mwp_allennlp.maths.expression import Expression, Unknown, substitute, unknowns_in, walk

_LARGEST_DEFINITION = 200  # in nodes; each inlining can double an expression


def inline(reading: Reading, wanted: Callable[[Unknown, Expression], bool]) -> Reading:
    """Replaces each unknown that stands alone on one side with the other side, where `wanted` says so."""
    for index, equation in enumerate(reading.equations):
        for unknown, definition in ((equation.left, equation.right), (equation.right, equation.left)):
            if not isinstance(unknown, Unknown) or unknown.name in unknowns_in(definition):
                continue
            if wanted(unknown, definition) and len(list(walk(definition))) <= _LARGEST_DEFINITION:
                change = partial(substitute, values={unknown.name: definition})
                shorter = replace(
                    reading,
                    equations=on_sides(reading.equations[:index] + reading.equations[index + 1 :], change),
                    asked=tuple(map(change, reading.asked)),
                    members=tuple(member for member in reading.members if member != unknown),
                )
                return inline(shorter, wanted)
    return reading
