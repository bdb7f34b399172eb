"""
Measures a solver's bundle, forced to answer and at its own threshold. An error or a refusal counts as wrong.

    python benchmarks/solver_accuracy.py [--model BUNDLE] [--by-kind] [--failures FILE] [SOURCE...]
"""

import argparse
import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.export.marking import Marked, mark
from mwp_allennlp.runtime.bundled_solver import load_solver

SOURCES = ["asdiv:validation", "openstax:validation", "openstax:test", "svamp", "gsm8k:test"]
SOURCES += ["draw1k:test", "mawps:test", "alg514:test", "numword:test", "umwp:validation"]


def in_any_order(problem: Problem) -> Problem:
    """Several values come with labels, so their order is free. There must be no more and no fewer."""
    answer = problem.answer or ""
    is_plain_list = ";" in answer and not any(mark in answer for mark in ("{", " or ", "|"))
    return replace(problem, answer=f"{{{answer}}}") if is_plain_list else problem


def table_row(name: str, marked: list[Marked], threshold: float) -> str:
    given = [item for item in marked if item.worked and item.worked.conclude(None, threshold).status == "solved"]
    forced, answered = sum(item.right for item in marked) / len(marked), len(given) / len(marked)
    precision = f"{100 * sum(item.right for item in given) / len(given):.1f}" if given else ""
    if not marked[0].problem.answerable:
        return f"| {name} | {len(marked)} | | {100 * answered:.1f} | |"
    return f"| {name} | {len(marked)} | {100 * forced:.1f} | {100 * answered:.1f} | {precision} |"


def failure(item: Marked) -> str:
    record = item.worked.conclude(None, 0).to_json() if item.worked else {"text": item.problem.text}
    return json.dumps({**record, "kind": item.problem.kind, "key": item.problem.answer}) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("sources", nargs="*", default=SOURCES)
    parser.add_argument("--model")
    parser.add_argument("--by-kind", action="store_true", help="add a row for each kind that a set names")
    parser.add_argument("--failures", type=Path, help="write the records of the wrong answers there")
    arguments = parser.parse_args()
    bundle = load_solver(arguments.model)
    failures = []
    print("| Set | Problems | Right when forced, % | Answered, % | Right of those answered, % |\n|---|--:|--:|--:|--:|")
    for source in arguments.sources:
        groups = defaultdict(list)
        for item in mark(bundle, list(map(in_any_order, read_problems(source)))):
            groups[source if item.problem.answerable else f"{source}, with no answer"].append(item)
            if arguments.by_kind and item.problem.kind:
                groups[f"{source}: {item.problem.kind}"].append(item)
            failures += [failure(item)] if arguments.failures and not item.right else []
        for name, marked in sorted(groups.items()):
            print(table_row(name, marked, bundle.solver.calibration.threshold), flush=True)
    if arguments.failures:
        arguments.failures.write_text("".join(failures))


if __name__ == "__main__":
    main()
