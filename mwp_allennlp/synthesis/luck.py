"""The random choices behind one draft, kept so that its twin can repeat all of them but one."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from random import Random

# Where a choice stands in the tree of a scenario's wording. It does not depend on what was chosen above it.
Place = tuple[int | str, ...]


@dataclass
class Luck:
    random: Random
    # For each place, a number from 0 to 1 that picks among whatever options stand there.
    rolls: dict[Place, float] = field(default_factory=dict)
    orders: dict[tuple[Place, int], list[int]] = field(default_factory=dict)
    serials: dict[Place, int] = field(default_factory=dict)
    # The weights of the options at each place that is marked as a contrast.
    contrasts: dict[Place, Sequence[float]] = field(default_factory=dict)

    def pick(self, place: Place, weights: Sequence[float]) -> int:
        if place not in self.rolls:
            self.rolls[place] = self.random.random()
        return _index(self.rolls[place], weights)

    def order(self, place: Place, count: int) -> list[int]:
        if (place, count) not in self.orders:
            self.orders[place, count] = list(range(count))
            self.random.shuffle(self.orders[place, count])
        return self.orders[place, count]

    def serial(self, place: Place) -> int:
        return self.serials.setdefault(place, len(self.serials))

    def twin(self) -> "Luck":
        """The same choices, but for another option at one of the contrasts."""
        place, weights = self.random.choice(list(self.contrasts.items()))
        roll = self.rolls[place]
        while _index(roll, weights) == _index(self.rolls[place], weights):
            roll = self.random.random()
        return Luck(self.random, {**self.rolls, place: roll}, dict(self.orders), dict(self.serials))


def _index(roll: float, weights: Sequence[float]) -> int:
    bounds = list(accumulate(weights))
    return bisect(bounds, roll * bounds[-1], 0, len(bounds) - 1)
