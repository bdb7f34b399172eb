"""Shows a writer of scenarios what they give: `python -m mwp_allennlp.synthesis.preview algebra/ages`."""

import argparse
from collections.abc import Sequence
from random import Random

from mwp_allennlp.errors import MwpError
from mwp_allennlp.synthesis.sampler import execute_candidate, propose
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
        problems, faults, misfits = [], [], 0
        for _ in range(max(arguments.tries, arguments.show)):
            try:
                if candidate := propose(scenario, random):
                    problems.append(execute_candidate(candidate))
                else:
                    misfits += 1
            except MwpError as error:
                faults.append(str(error))
        for problem in problems[: arguments.show]:
            form = problem.form if arguments.forms or not problem.equations else ", ".join(problem.equations)
            print(f"{problem.text}\n    {form} -> {problem.answer}", *(words for _, words in problem.names), sep=" | ")
        if faults or misfits:
            print(f"! {scenario.kind}: {len(faults)} faults, {misfits} without numbers", *faults[:2], sep="\n!   ")
        faulty = faulty or bool(faults) or not problems
    return int(faulty)


if __name__ == "__main__":
    raise SystemExit(main())
