"""
Measures `mwp check` on a data set with a fifth of its keys changed.

    python benchmarks/checking.py [--model BUNDLE] [--seed S] [SOURCE]
"""

import argparse
import re
import sys
from fractions import Fraction
from random import Random

from mwp_allennlp import check_all
from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.quantities.numbers import read_numbers
from mwp_allennlp.quantities.writer import write_number

_NUMBER = re.compile(r"\d+(?:\.\d+|/\d+)?")


def changed_key(problem: Problem, random: Random) -> str:
    """One of its numbers, as a slip would leave it: a little off, ten times too large, or from a wrong operation."""
    key = problem.answer or ""
    number = random.choice(list(_NUMBER.finditer(key)))
    right, givens = Fraction(number[0]), [quantity.value for quantity in read_numbers(problem.text)]
    slips = [right + 1, right - 1, right + 10, right * 10]
    if len(givens) > 1:
        first, second = random.sample(givens, 2)
        slips += [first + second, abs(first - second), first * second]
    wrong = random.choice([slip for slip in slips if slip > 0 and slip != right])
    return key[: number.start()] + write_number(wrong).replace(",", "") + key[number.end() :]


def main() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("source", nargs="?", default="asdiv:validation")
    parser.add_argument("--model")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    random = Random(arguments.seed)
    problems = [problem for problem in read_problems(arguments.source) if _NUMBER.search(problem.answer or "")]
    changed = set(random.sample(range(len(problems)), len(problems) // 5))
    rows = [
        {"text": problem.text, "answer": changed_key(problem, random) if place in changed else problem.answer}
        for place, problem in enumerate(problems)
    ]
    verdicts = [record.verdict for record in check_all(rows, arguments.model)]
    wrong = [verdict for place, verdict in enumerate(verdicts) if place in changed]
    right = [verdict for place, verdict in enumerate(verdicts) if place not in changed]
    measures = [
        ("right keys called `differs`", right, "differs", 0, 4),
        ("wrong keys called `agrees`", wrong, "agrees", 0, 1),
        ("wrong keys called `differs`", wrong, "differs", 55, 100),
        ("right keys called `agrees`", right, "agrees", 0, 100),
    ]
    print("| Measured | Keys | % | Goal, % |\n|---|--:|--:|--:|")
    is_met = True
    for name, group, verdict, least, most in measures:
        share = 100 * group.count(verdict) / len(group)
        is_met = is_met and least <= share <= most
        print(f"| {name} | {group.count(verdict)} of {len(group)} | {share:.1f} | {least} to {most} |")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
