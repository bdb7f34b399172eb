"""mwp solve: solve a problem, or a file of them, with a bundle."""

import argparse
import os
import re
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import partial

from mwp_allennlp import terminal
from mwp_allennlp.commands.eaten_price import EATEN_PRICE, has_eaten_price
from mwp_allennlp.commands.options import add_jobs, add_results, probability
from mwp_allennlp.commands.problem_input import ask_for_problem, count_rows, file_rows
from mwp_allennlp.commands.result_output import ResultOutput
from mwp_allennlp.commands.result_rows import solution_row
from mwp_allennlp.errors import MwpError
from mwp_allennlp.runtime.batches import Row, solve_rows
from mwp_allennlp.runtime.bundle import DEFAULT_SOLVER
from mwp_allennlp.solving.description import describe
from mwp_allennlp.solving.solution import Solution

_FILE_NAME = re.compile(r"\S+\.(?:txt|md|csv|tsv|jsonl?|docx?|xlsx?|pdf)", re.IGNORECASE)
_MAX_HEADING_CHARACTERS = 500


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "text",
        nargs="?",
        metavar="TEXT",
        help="the problem, in single quotes if it has a $; with none, it is asked for",
    )
    source.add_argument("--input", metavar="FILE", help='a file of problems; "-" is standard input')
    add_results(parser)
    parser.add_argument("--steps", action="store_true", help="show the worked solution; JSON and tables always have it")
    parser.add_argument(
        "--min-confidence",
        type=probability,
        metavar="P",
        help='answer "unsure" below this; 0 always gives the best guess (default: the model\'s threshold)',
    )
    parser.add_argument("--model", metavar="PATH", default=DEFAULT_SOLVER, help="a bundle from `mwp export`")
    add_jobs(parser)


def run(arguments: argparse.Namespace) -> int:
    is_file = arguments.input is not None
    source = arguments.input if is_file or arguments.text not in (None, "-") else "-"
    output = ResultOutput(arguments, [source, arguments.model])
    statuses: Counter[str] = Counter()

    def reported(solutions: Iterable[Solution]) -> Iterator[Solution]:
        for number, solution in enumerate(solutions, 1):
            statuses[solution.status] += 1
            if solution.status == "error":
                subject = f"problem {_id(number, solution)}" if is_file else "error"
                terminal.warn(f"mwp: {subject}: {solution.reason}")
            yield solution
        # Error records are worth a new file, but not the loss of an old one.
        if set(statuses) == {"error"} and output.path and (os.path.isfile(output.path) or not is_file):
            raise MwpError(f"no problem could be read, so {output.path} was not written")

    as_text = partial(_text_with_heading if is_file else _text_alone, arguments.steps)
    with terminal.progress("Solving", partial(count_rows, arguments.input)), closing(_solutions(arguments)) as found:
        output.write(reported(found), as_text, solution_row)
    return 1 if statuses["error"] else 0


def _solutions(arguments: argparse.Namespace) -> Generator[Solution, None, None]:
    inputs: Iterable[Row]
    if arguments.input is not None:
        inputs = file_rows(arguments.input)
    elif arguments.text in (None, "-"):
        inputs = [{"text": ask_for_problem()}]
    elif _FILE_NAME.fullmatch(arguments.text) or os.path.isfile(arguments.text):
        raise argparse.ArgumentError(None, f"to solve the problems in a file, pass --input {arguments.text}")
    elif has_eaten_price(arguments.text):
        return (Solution.refusing({"text": text}, EATEN_PRICE) for text in [arguments.text])
    else:
        inputs = [{"text": arguments.text}]
    return solve_rows(inputs, arguments.model, arguments.min_confidence, arguments.jobs)


def _text_alone(with_steps: bool, number: int, solution: Solution) -> str:
    return "" if solution.status == "error" else f"{describe(solution, with_steps)}\n"


def _text_with_heading(with_steps: bool, number: int, solution: Solution) -> str:
    heading = terminal.one_line(f"Problem {_id(number, solution)}: {solution.text or ''}")
    return f"{heading[:_MAX_HEADING_CHARACTERS]}\n{describe(solution, with_steps)}\n\n"


def _id(number: int, solution: Solution) -> str:
    return terminal.one_line(number if solution.id is None else solution.id)
