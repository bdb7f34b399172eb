"""mwp solve: solve a problem, or a file of them, with a bundle."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable

from mwp_allennlp.commands.options import add_overwrite, probability
from mwp_allennlp.corpus.problem_file import read_rows
from mwp_allennlp.errors import MwpError
from mwp_allennlp.output_file import whole_file
from mwp_allennlp.runtime.bundled_solver import DEFAULT_SOLVER, Input, load_solver
from mwp_allennlp.solving.description import describe
from mwp_allennlp.solving.solution import Solution


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("text", nargs="?", metavar="TEXT", help="the problem; put it in single quotes if it has a $")
    source.add_argument("--input", metavar="FILE", help='a .jsonl, .csv or .txt file; "-" is JSONL on standard input')
    parser.add_argument("--json", action="store_true", help="write one JSON line for each problem")
    parser.add_argument("--output", metavar="FILE", help="write there; a .jsonl name implies --json")
    parser.add_argument(
        "--min-confidence",
        type=probability,
        metavar="P",
        help='answer "unsure" below this; 0 always gives the best guess (default: the model\'s threshold)',
    )
    parser.add_argument("--model", metavar="PATH", default=DEFAULT_SOLVER, help="a bundle from `mwp export`")
    add_overwrite(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.output is None:
        return _solve(arguments, sys.stdout.write)
    with whole_file(arguments.output, arguments.overwrite, filter(None, (arguments.input, arguments.model))) as file:
        return _solve(arguments, lambda text: file.write(text.encode(errors="backslashreplace")))


def _solve(arguments: argparse.Namespace, write: Callable[[str], object]) -> int:
    inputs: Iterable[Input] = [arguments.text] if arguments.input is None else read_rows(arguments.input)
    as_json = arguments.json or str(arguments.output).lower().endswith(".jsonl")
    status = number = 0
    for number, solution in enumerate(load_solver(arguments.model).solve_all(inputs, arguments.min_confidence), 1):
        name = f"problem {number if solution.id is None else solution.id}"
        if solution.status == "error":
            status = 1
            print(f"mwp: {'error' if arguments.input is None else name}: {solution.reason}", file=sys.stderr)
        if as_json:
            write(json.dumps(solution.to_json()) + "\n")
        elif arguments.input is not None:
            write(f"{_heading(name, solution)}\n{describe(solution)}\n\n")
        elif solution.status != "error":
            write(describe(solution) + "\n")
    if not number:
        raise MwpError(f"{arguments.input} holds no problems")
    return status


def _heading(name: str, solution: Solution) -> str:
    """Control characters in a file must not reach the terminal."""
    heading = " ".join(f"{name.capitalize()}: {solution.text or ''}".split())
    return "".join(character for character in heading[:500] if character.isprintable())
