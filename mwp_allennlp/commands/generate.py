"""mwp generate: write checked problems for equations, or like a sample."""

import argparse
import json
import sys

from mwp_allennlp import generate
from mwp_allennlp.commands.options import add_overwrite
from mwp_allennlp.generating.written_problem import WrittenProblem
from mwp_allennlp.limits import MAX_PROBLEMS_WRITTEN
from mwp_allennlp.output_file import check_output, whole_file
from mwp_allennlp.solving.description import describe_answer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("equations", nargs="?", metavar="EQUATIONS", help='such as "x+y=267, 4x+2.5y=1042.5"')
    source.add_argument("--like", metavar="TEXT", help="a problem to imitate; put it in single quotes if it has a $")
    parser.add_argument("--topic", nargs="+", action="extend", default=[], metavar="WORD", help="what to write about")
    parser.add_argument("--count", type=int, default=1, metavar="N", help="how many problems (default: 1)")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="another seed gives other problems")
    parser.add_argument("--json", action="store_true", help="write one JSON line for each problem")
    parser.add_argument("--output", metavar="FILE", help="write there; a .jsonl name implies --json")
    parser.add_argument("--model", metavar="PATH", help="a generator's bundle from `mwp export`")
    parser.add_argument("--solver", metavar="PATH", help="the solver's bundle that checks the problems")
    add_overwrite(parser)


def run(arguments: argparse.Namespace) -> int:
    if not 1 <= arguments.count <= MAX_PROBLEMS_WRITTEN:
        raise argparse.ArgumentError(None, f"--count must be from 1 to the limit of {MAX_PROBLEMS_WRITTEN}")
    models = [path for path in (arguments.model, arguments.solver) if path]
    if arguments.output is not None:
        check_output(arguments.output, arguments.overwrite, models)
    problems = generate(
        arguments.equations,
        arguments.topic,
        arguments.count,
        arguments.seed,
        like=arguments.like,
        model=arguments.model,
        solver=arguments.solver,
    )
    if problems.shortfall:
        print(f"mwp: {problems.shortfall}.", file=sys.stderr)
    if not problems:
        return 1
    if arguments.json or str(arguments.output).lower().endswith(".jsonl"):
        text = "".join(json.dumps(problem.to_json()) + "\n" for problem in problems)
    else:
        text = "\n".join(_describe(number, problem) for number, problem in enumerate(problems, start=1))
    if arguments.output is None:
        sys.stdout.write(text)
    else:
        with whole_file(arguments.output, arguments.overwrite, models) as file:
            file.write(text.encode(errors="backslashreplace"))
    return 0


def _describe(number: int, problem: WrittenProblem) -> str:
    answer = " or ".join(describe_answer(values, problem.labels) for values in problem.solutions)
    return f"{number}. {problem.text}\n   Equations: {', '.join(problem.equations)}\n   Answer:    {answer}\n"
