"""Batched beam search over forms. It does not know which network scores them."""

from dataclasses import dataclass, field

import numpy as np

from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.grammar import END, Grammar
from mwp_allennlp.solving.decoding import Decoding

MASKED = -1e9  # networks add it to the score of padding; finite, so that a text with no numbers gives no NaN


@dataclass(frozen=True)
class SearchSettings:
    """
    A hypothesis is dropped if it is more than `margin` nats behind the best complete one, or `live_margin` behind the
    best of its own length. `verifier_weight` is the share of a form's score that comes from the verifier, if the model
    has one.
    """

    beam_size: int = 20
    max_steps: int = 60
    margin: float = 12.0
    constrained: bool = True
    verifier_weight: float = 0.5
    live_margin: float | None = None

    def __post_init__(self) -> None:
        if self.beam_size < 1 or self.max_steps < 3 or min(self.margin, self.live_margin or 0) < 0:
            raise MwpError("the search needs a beam_size from 1, max_steps from 3 and margins from 0")


@dataclass(frozen=True)
class Hypothesis:
    actions: tuple[int, ...]  # ends with END
    log_probability: float
    verifier_gap: float = 0.0  # how many nats likelier the verifier finds it than the decoder did
    rows: tuple[int, ...] = field(default=(), compare=False)  # its row at each step of the decoding


@dataclass
class Beam:
    """`refusal` is the probability of ending before the first statement, which is how a model says "no form"."""

    hypotheses: list[Hypothesis] = field(default_factory=list)  # likeliest first
    refusal: float = 0.0


def beam_search(decoding: Decoding, whole: list[list[bool]], grammar: Grammar, settings: SearchSettings) -> list[Beam]:
    """
    `whole` tells for each quantity of each problem whether it is an `int`. The decoder's scores must cover the most
    quantities that any problem has.
    """
    beams = [Beam() for _ in whole]
    floors = np.full(len(whole), -np.inf)  # what a hypothesis must beat to be worth extending
    # Only live hypotheses have a row, since a sure problem has one where another has a full beam.
    owners = parents = np.arange(len(whole))
    scores: np.ndarray = np.zeros(len(whole))
    stacks = np.zeros(len(whole), dtype=np.int64)
    actions = np.full(len(whole), END, dtype=np.int64)
    history: np.ndarray = np.zeros((len(whole), 0, 2), dtype=np.int64)  # each step's action and row
    for position in range(settings.max_steps):
        log_probabilities = decoding.step(parents, actions)
        if position == 0:
            is_whole, exists = _quantity_masks(whole, len(grammar.actions), log_probabilities.shape[-1])
            for beam, log_probability in zip(beams, log_probabilities[:, END]):
                beam.refusal = float(np.exp(log_probability))
        allowed = grammar.allowed(stacks, is_whole[owners], position, settings.max_steps) & exists[owners]
        extended = np.where(allowed, scores[:, None] + log_probabilities, -np.inf)
        problems, scores, parents, actions = _best_of_each_problem(extended, owners, settings.beam_size)

        for place, rank in zip(*np.nonzero((actions == END) & (scores > floors[problems, None]))):
            parent = int(parents[place, rank])
            written, rows = history[parent].T.tolist()
            finished = Hypothesis((*written, END), float(scores[place, rank]), rows=(*rows, parent))
            floors[problems[place]] = _record(finished, beams[problems[place]].hypotheses, settings)
        live = (actions != END) & (scores > floors[problems, None])
        if settings.live_margin is not None:
            live &= scores >= scores[:, :1] - settings.live_margin
        if not live.any():
            break

        scores, parents, actions = scores[live], parents[live], actions[live]
        history = np.concatenate([history[parents], np.stack([actions, parents], axis=-1)[:, None]], axis=1)
        owners, stacks = owners[parents], grammar.advance(stacks[parents], actions)
    return beams


def _quantity_masks(whole: list[list[bool]], generated: int, width: int) -> tuple[np.ndarray, np.ndarray]:
    """Which quantities are whole, (problems, quantities); which actions exist, (problems, width)."""
    is_whole = np.zeros((len(whole), width - generated), dtype=bool)
    for row, flags in zip(is_whole, whole):
        row[: len(flags)] = flags
    return is_whole, np.arange(width) < generated + np.array([len(flags) for flags in whole])[:, None]


def _best_of_each_problem(scores: np.ndarray, owners: np.ndarray, count: int) -> tuple[np.ndarray, ...]:
    """
    `scores`: (rows, actions), where a problem's rows stand together. Gives the problems that have rows, and the scores,
    rows and actions of the `count` best of each, best first: (problems, count).
    """
    problems, starts, places = np.unique(owners, return_index=True, return_inverse=True)
    ranks = np.arange(len(owners)) - starts[places]
    padded = np.full((len(problems), ranks.max() + 1, scores.shape[1]), -np.inf)
    padded[places, ranks] = scores
    padded = padded.reshape(len(problems), -1)
    count, each = min(count, padded.shape[1]), np.arange(len(problems))[:, None]
    best = np.argpartition(-padded, count - 1, axis=1)[:, :count]
    best = best[each, np.argsort(-padded[each, best], axis=1, kind="stable")]
    parents, actions = np.divmod(best, scores.shape[1])
    return problems, padded[each, best], starts[:, None] + parents, actions


def _record(finished: Hypothesis, kept: list[Hypothesis], settings: SearchSettings) -> float:
    """Adds a complete hypothesis, and gives the score that later ones must beat."""
    kept.append(finished)
    kept.sort(key=lambda hypothesis: -hypothesis.log_probability)
    del kept[settings.beam_size :]
    floor = kept[0].log_probability - settings.margin
    return max(floor, kept[-1].log_probability) if len(kept) == settings.beam_size else floor
