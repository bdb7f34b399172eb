"""Draws other numbers for a problem, such that its answers stay of the same sort."""

from collections.abc import Callable, Collection, Iterator, Sequence
from fractions import Fraction
from math import ceil
from random import Random

from mwp_allennlp.errors import MwpError
from mwp_allennlp.generating.task import is_money
from mwp_allennlp.maths.system import Value

Changes = dict[Fraction, Fraction]

_MOST_MISSES = 4000
_STEPS = tuple(map(Fraction, ("1000", "100", "10", "5", "1", "0.25", "0.05", "0.01")))


def new_numbers(
    values: Sequence[Fraction],
    percentages: Collection[Fraction],
    answer_with: Callable[[Changes], Sequence[Value]],
    random: Random,
) -> Iterator[Changes]:
    """Each is new, and keeps the values distinct and in their order of size. It ends when no more are found."""
    old = sorted(set(values))
    answer = answer_with({})
    seen = {tuple(old)}
    misses = 0
    while misses < _MOST_MISSES:
        misses += 1
        new = tuple(_near(value, value in percentages, random) for value in old)
        # Order matters to the sense: a part stays below its whole. Late in the search any order will do.
        in_order = list(new) == sorted(new) or misses > _MOST_MISSES / 2
        if new in seen or len(set(new)) < len(new) or not in_order:
            continue
        changes = dict(zip(old, new))
        try:
            found = answer_with(changes)
        except MwpError:
            continue
        if len(found) == len(answer) and all(map(_same_sort, answer, found)):
            seen.add(new)
            misses = 0
            yield changes


def _near(value: Fraction, is_percentage: bool, random: Random) -> Fraction:
    """From half to twice the value, and as round. 0, 1 and fractions such as 2/3 stay."""
    size = abs(value)
    if size in (0, 1) or not is_money(size):
        return value
    step = next(step for step in _STEPS if size % step == 0 and (size >= 4 * step or step in (1, _STEPS[-1])))
    low, high = max(size / 2, 2 if step >= 1 else step), max(2 * size, size + 5 * step)
    if is_percentage and size < 100:
        high = min(high, Fraction(99))
    elif size < 1:
        high = min(high, 1 - step)
    drawn = step * random.randint(ceil(low / step), high // step)
    return drawn if value > 0 else -drawn


def _same_sort(old: Value, new: Value) -> bool:
    if not isinstance(old, Fraction) or not isinstance(new, Fraction):
        return isinstance(new, Fraction) or not isinstance(old, Fraction)
    as_round = new.denominator == 1 if old.denominator == 1 else is_money(new) or not is_money(old)
    return as_round and (new > 0) == (old > 0) and abs(old) / 3 <= abs(new) <= 3 * abs(old) + 6
