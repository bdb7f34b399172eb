"""
Scores a cross-validated run apart on the test rows that have a twin in their fold's training part, and on the rest.
A twin has the same text but for numbers, case and punctuation.

    python benchmarks/twins.py [DATA] [CONFIG...]
"""

import sys
from pathlib import Path

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.tokens import masked_text
from mwp_allennlp.experiments.results import Accuracy, read_marks

RESULTS = Path(__file__).parent / "results"


def twinned_ids(data: str, fold: int) -> set[str | None]:
    training = {masked_text(problem.text) for problem in read_problems(f"{data}:train:{fold}")}
    return {problem.id for problem in read_problems(f"{data}:test:{fold}") if masked_text(problem.text) in training}


def main() -> None:
    data, *configs = sys.argv[1:] or ["numword"]
    runs = {
        config: read_marks(RESULTS / data / f"{config}.jsonl") for config in configs or ["iterative", "transformer"]
    }
    twins = {fold: twinned_ids(data, fold) for fold in {mark.fold for marks in runs.values() for mark in marks}}
    print("| Config | Rows with a twin | Right, % | Other rows | Right, % |")
    print("|---|--:|--:|--:|--:|")
    for config, marks in runs.items():
        parts = ([mark for mark in marks if (mark.id in twins[mark.fold]) == twinned] for twinned in (True, False))
        cells = (f"{len(part):,} | {Accuracy.of(part) if part else '–'}" for part in parts)
        print(f"| `{config}` | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
