"""
Measures a solver's bundle, forced to answer and at its own threshold. An error or a refusal counts as wrong.

    python benchmarks/solver_accuracy.py [--model BUNDLE] [SOURCE...]
"""

import argparse
from dataclasses import replace

from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.experiments.marking import mark
from mwp_allennlp.runtime.bundled_solver import load_solver

SOURCES = ["svamp", "draw1k:test", "mawps:test", "alg514:test", "numword:test", "gsm8k:test"]


def in_any_order(problem: Problem) -> Problem:
    """Several values come with labels, so their order is free. There must be no more and no fewer."""
    answer = problem.answer or ""
    is_plain_list = ";" in answer and not any(mark in answer for mark in ("{", " or ", "|"))
    return replace(problem, answer=f"{{{answer}}}") if is_plain_list else problem


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("sources", nargs="*", default=SOURCES)
    parser.add_argument("--model")
    arguments = parser.parse_args()
    bundle = load_solver(arguments.model)
    print("| Set | Problems | Right when forced, % | Answered, % | Right of those answered, % |\n|---|--:|--:|--:|--:|")
    for source in arguments.sources:
        marked = mark(bundle, list(map(in_any_order, read_problems(source))))
        given = [item for item in marked if item.attempt and bundle.solver.conclude(item.attempt).status == "solved"]
        forced, answered = sum(item.right for item in marked) / len(marked), len(given) / len(marked)
        precision = f"{100 * sum(item.right for item in given) / len(given):.1f}" if given else ""
        print(f"| {source} | {len(marked)} | {100 * forced:.1f} | {100 * answered:.1f} | {precision} |", flush=True)


if __name__ == "__main__":
    main()
