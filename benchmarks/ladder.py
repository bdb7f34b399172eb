"""
Looks into the models of the solver paper's ladder, to show why each step helps or does not.
It reads the runs that `mwp cross-validate` left, and measures each fold's model on its validation part.

    python benchmarks/ladder.py [DATA] [CONFIG...]
"""

import logging
import os
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from allennlp.common.util import lazy_groups_of
from allennlp.data import Instance

from mwp_allennlp.experiments.folded_data import folds_of
from mwp_allennlp.experiments.inspection import attention
from mwp_allennlp.export.archive_file import open_archive
from mwp_allennlp.language.grammar import NoGrammar
from mwp_allennlp.language.names import language_named
from mwp_allennlp.models.solver import SolverModel
from mwp_allennlp.solving.attempt import Attempt
from mwp_allennlp.solving.solver import Solver

RUNS = Path("runs")
CONFIGS = ["slots", "equations", "forms", "regularized", "iterative"]
MEASURES = {
    "derived": "Has a derived label",
    "right": "Right",
    "right_first": "… by the first form that executes",
    "right_greedy": "… by greedy search",
    "right_greedy_free": "… by greedy search without the grammar",
    "ill_formed": "That search writes no form",
    "probability": "Probability of the likeliest form",
    "excess": "Attention over 1 (equation 9), of a form's total",
    "on_numbers": "Attention on numbers when not copying",
    "reuses": "Wrong, and copies a number more often than any label",
}


def is_right(attempt: Attempt, instance: Instance) -> bool:
    return attempt.choice.is_right(instance["example"].metadata.gold)


def most_copies(actions: list[int] | tuple[int, ...], generated: int) -> int:
    return max(Counter(action for action in actions if action >= generated).values(), default=0)


@torch.no_grad()
def measure(model: SolverModel, instances: list[Instance]) -> Iterator[tuple[str, float]]:
    encoded, solver = model.encode_instances(instances), model.solver
    texts = [instance["example"].metadata.tokenized for instance in instances]
    greedy = replace(solver, settings=replace(solver.settings, beam_size=1))
    solvers: dict[str, Solver] = {
        "right": solver,
        "right_first": replace(solver, choose_by_execution=False),
        "right_greedy": greedy,
        "right_greedy_free": replace(greedy, grammar=NoGrammar(language_named(model.language), solver.grammar.actions)),
    }
    attempts = {name: variant.attempt(encoded, texts) for name, variant in solvers.items()}
    for name in solvers:
        yield from ((name, is_right(*pair)) for pair in zip(attempts[name], instances))
    yield from (("ill_formed", not (a.choice.pools or a.choice.failure)) for a in attempts["right_greedy_free"])

    generated = len(solver.grammar.actions)
    for instance, attempt in zip(instances, attempts["right"]):
        labels, likeliest = instance["forms"].ids, attempt.beam.hypotheses[0]
        weights = attention(model, instance, likeliest.actions)  # (actions, words)
        allowed = max((most_copies(label, generated) for label in labels), default=np.inf)
        yield "derived", bool(labels)
        yield "probability", np.exp(likeliest.log_probability)
        yield "excess", np.maximum(weights.sum(0) - 1, 0).sum() / len(weights)
        yield (
            "on_numbers",
            weights[np.array(likeliest.actions) < generated][:, list(attempt.tokenized.positions)].sum(1).mean(),
        )
        yield "reuses", not is_right(attempt, instance) and most_copies(likeliest.actions, generated) > allowed


def column(data: str, config: str) -> list[str]:
    values: dict[str, list[float]] = {name: [] for name in MEASURES}
    for fold in folds_of(data):
        folder = RUNS / data / config / f"fold{fold}"
        archive = open_archive(folder, weights_file=folder / "best.th")
        for instances in lazy_groups_of(archive.validation_dataset_reader.read(f"{data}:validation:{fold}"), 32):
            for name, value in measure(archive.model, instances):
                values[name].append(value)
    return [f"{100 * np.mean(values[name]):.1f}" for name in MEASURES]


def main() -> None:
    logging.disable(logging.WARNING)  # the reader lists the rows that give no form
    os.environ.setdefault("MWP_CACHE", str(RUNS / "cache"))
    data, configs = (sys.argv[1:] or ["numword_linear"])[0], sys.argv[2:] or CONFIGS
    columns = [column(data, config) for config in configs]
    print("| % | " + " | ".join(f"`{config}`" for config in configs) + " |")
    print("|---|" + "--:|" * len(configs))
    for cells in zip(MEASURES.values(), *columns):
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
