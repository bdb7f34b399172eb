"""Batched beam search over forms. It takes a step function, and does not know which network is behind it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.grammar import END, Grammar

MASKED = -1e9  # networks add it to the score of padding; finite, so that a text with no numbers gives no NaN

# Arrays of any library that can be indexed by numpy's.
Arrays = tuple[Any, ...]
# (memory, state, last actions (problems, hypotheses)) -> (log-probabilities (problems, hypotheses, actions), state).
# Memory is constant, (problems, ...); state follows the hypotheses, (problems, hypotheses, ...).
ScoreNextActions = Callable[[Arrays, Arrays, np.ndarray], tuple[np.ndarray, Arrays]]


@dataclass(frozen=True)
class SearchSettings:
    """
    A hypothesis more than `margin` nats behind the best complete one is dropped. `verifier_weight` is the share of a
    form's score that comes from the verifier, if the model has one.
    """

    beam_size: int = 20
    max_steps: int = 60
    margin: float = 12.0
    constrained: bool = True
    verifier_weight: float = 0.5

    def __post_init__(self) -> None:
        if self.beam_size < 1 or self.max_steps < 3 or self.margin < 0:
            raise MwpError("the search needs a beam_size from 1, max_steps from 3 and a margin from 0")


@dataclass(frozen=True)
class Hypothesis:
    actions: tuple[int, ...]  # ends with END
    log_probability: float
    verifier_gap: float = 0.0  # how many nats likelier the verifier finds it than the decoder did


@dataclass
class Beam:
    """`refusal` is the probability of ending before the first statement, which is how a model says "no form"."""

    hypotheses: list[Hypothesis] = field(default_factory=list)  # likeliest first
    refusal: float = 0.0


def beam_search(
    step: ScoreNextActions,
    memory: Arrays,
    state: Arrays,
    whole: list[list[bool]],
    grammar: Grammar,
    settings: SearchSettings,
) -> list[Beam]:
    """
    `state` starts with one hypothesis a problem, and END as its last action. `whole` tells for each quantity of each
    problem whether it is an `int`. The step function's scores must cover the most quantities that any problem has.
    """
    beams = [Beam() for _ in whole]
    problems = np.arange(len(whole))  # those still searching
    floors = np.full(len(whole), -np.inf)  # what a hypothesis must beat to be worth extending
    scores: np.ndarray = np.zeros((len(whole), 1))
    stacks = np.zeros((len(whole), 1), dtype=np.int64)
    actions = np.full((len(whole), 1), END, dtype=np.int64)
    history: np.ndarray = np.zeros((len(whole), 1, 0), dtype=np.int64)
    for position in range(settings.max_steps):
        log_probabilities, state = step(memory, state, actions)
        width = log_probabilities.shape[-1]
        if position == 0:
            is_whole, exists = _quantity_masks(whole, len(grammar.actions), width)
            for beam, log_probability in zip(beams, log_probabilities[:, 0, END]):
                beam.refusal = float(np.exp(log_probability))
        allowed = grammar.allowed(stacks, is_whole[problems], position, settings.max_steps) & exists[problems, None]
        extended = np.where(allowed, scores[..., None] + log_probabilities, -np.inf).reshape(len(problems), -1)
        scores, best = _top(extended, settings.beam_size)
        parents, actions = np.divmod(best, width)
        rows = np.arange(len(problems))[:, None]
        history = np.concatenate([history[rows, parents], actions[..., None]], axis=-1)

        for row, column in zip(*np.nonzero((actions == END) & (scores > floors[problems, None]))):
            finished = Hypothesis(tuple(history[row, column].tolist()), float(scores[row, column]))
            floors[problems[row]] = _record(finished, beams[problems[row]].hypotheses, settings)
        scores[(actions == END) | (scores <= floors[problems, None])] = -np.inf

        alive = np.isfinite(scores)
        searching = np.flatnonzero(alive.any(axis=1))
        if not len(searching):
            break
        # Live hypotheses move to the front, and columns that no problem needs are cut.
        rows = searching[:, None]
        columns = np.argsort(~alive[searching], axis=1, kind="stable")[:, : alive.sum(axis=1).max()]
        scores, parents, actions, history = [array[rows, columns] for array in (scores, parents, actions, history)]
        actions[~np.isfinite(scores)] = END
        stacks = grammar.advance(stacks[rows, parents], actions)
        state = tuple(array[rows, parents] for array in state)
        if len(searching) < len(problems):
            problems, memory = problems[searching], tuple(array[searching] for array in memory)
    return beams


def _quantity_masks(whole: list[list[bool]], generated: int, width: int) -> tuple[np.ndarray, np.ndarray]:
    """Which quantities are whole, (problems, quantities); which actions exist, (problems, width)."""
    is_whole = np.zeros((len(whole), width - generated), dtype=bool)
    for row, flags in zip(is_whole, whole):
        row[: len(flags)] = flags
    return is_whole, np.arange(width) < generated + np.array([len(flags) for flags in whole])[:, None]


def _top(scores: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The `count` best of each row, best first, and their columns."""
    count = min(count, scores.shape[1])
    rows = np.arange(len(scores))[:, None]
    columns = np.argpartition(-scores, count - 1, axis=1)[:, :count]
    columns = columns[rows, np.argsort(-scores[rows, columns], axis=1, kind="stable")]
    return scores[rows, columns], columns


def _record(finished: Hypothesis, kept: list[Hypothesis], settings: SearchSettings) -> float:
    """Adds a complete hypothesis, and gives the score that later ones must beat."""
    kept.append(finished)
    kept.sort(key=lambda hypothesis: -hypothesis.log_probability)
    del kept[settings.beam_size :]
    floor = kept[0].log_probability - settings.margin
    return max(floor, kept[-1].log_probability) if len(kept) == settings.beam_size else floor
