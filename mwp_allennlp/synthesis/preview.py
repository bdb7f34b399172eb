"""Shows a writer of scenarios what they give: `python -m mwp_allennlp.synthesis.preview algebra/ages`."""

import argparse
from collections.abc import Sequence
from random import Random

from mwp_allennlp.corpus.problem import Problem
from mwp_allennlp.errors import MwpError
from mwp_allennlp.language.school import SCHOOL
from mwp_allennlp.language.standard import STANDARD
from mwp_allennlp.synthesis.sampler import STANDARD_KINDS, sample_twins
from mwp_allennlp.synthesis.scenario import load_scenarios


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Print samples of each scenario, and the faults met on the way.")
    parser.add_argument("kinds", nargs="*", help="folders, files or scenarios, such as algebra/ages; all by default")
    parser.add_argument("--show", type=int, default=2, help="samples to print for each scenario")
    parser.add_argument("--tries", type=int, default=30, help="samples to check for each scenario")
    parser.add_argument("--forms", action="store_true", help="print forms, not equations")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args(argv)
    faulty = False
    for scenario in load_scenarios(kinds=tuple(arguments.kinds) or None):
        random = Random(f"{arguments.seed} {scenario.kind}")
        language = STANDARD if scenario.kind.startswith(STANDARD_KINDS) else SCHOOL
        problems, faults = [], []
        for _ in range(max(arguments.tries, arguments.show)):
            try:
                problems += sample_twins(scenario, random, language)
            except MwpError as error:
                faults.append(str(error))
        for problem in problems[: arguments.show]:
            print(f"{problem.text}\n    {_solution(problem, arguments.forms)}")
        if faults:
            print(f"! {scenario.kind}: {len(faults)} faults", *faults[:2], sep="\n!   ")
        faulty = faulty or bool(faults)
    return int(faulty)


def _solution(problem: Problem, as_form: bool) -> str:
    if not problem.answerable:
        return "no answer"
    form = problem.form if as_form or not problem.equations else ", ".join(problem.equations)
    return " | ".join([f"{form} -> {problem.answer}", *(words for _, words in problem.names)])


if __name__ == "__main__":
    raise SystemExit(main())
