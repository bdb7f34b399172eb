"""Runs a decoder step by step over a batch of problems, whichever library its arrays are from."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

# Arrays of any library that can be indexed by numpy's.
Arrays = tuple[Any, ...]


class NextActions(NamedTuple):
    """A row is one hypothesis."""

    log_probabilities: np.ndarray  # (rows, actions + numbers)
    state: Arrays  # (rows, ...)
    features: Any = None  # (rows, hidden_dim)


# It takes the memory (problems, ...), and for each row its problem, its state and its last action.
Decode = Callable[[Arrays, np.ndarray, Arrays, np.ndarray], NextActions]


class Decoding:
    """Holds the memory, and the states and features of the steps so far. It starts with a row for each problem."""

    def __init__(self, decode: Decode, memory: Arrays, state: Arrays) -> None:
        self._decode, self._memory, self._state = decode, memory, state
        self._owners = np.arange(len(state[0]), dtype=np.int64)
        self.features: list[Any] = []

    def step(self, parents: np.ndarray, actions: np.ndarray) -> np.ndarray:
        """Each new row is a row of the step before, and an action. Gives their log-probabilities of the next action."""
        self._owners = self._owners[parents]
        unfinished, places = np.unique(self._owners, return_inverse=True)
        if 2 * len(unfinished) <= len(self._memory[0]):  # dropping the rest is worth a copy
            self._memory, self._owners = tuple(array[unfinished] for array in self._memory), places.astype(np.int64)
        state = tuple(array[parents] for array in self._state)
        log_probabilities, self._state, features = self._decode(self._memory, self._owners, state, actions)
        self.features.append(features)
        return log_probabilities
