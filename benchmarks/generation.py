"""
Counts the requests that give three distinct, checked problems, and writes the problems for a reader to judge.

    python benchmarks/generation.py PROBLEMS.jsonl [--requests FILE] [--model BUNDLE | --plain MAGNET_ARCHIVE]

With `--model`, that bundle writes every problem; without, the skills' stories come first.

Plain MAGNET has no checks of its own, so its likeliest text is the one written out. For the count, a text in its beam
of 20 passes if it holds the equations' numbers and the bundled solver answers it with the key.
"""

import argparse
import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from mwp_allennlp import MwpError, generate, solve_all
from mwp_allennlp.generating.magnet.faithfulness import holds_numbers
from mwp_allennlp.generating.magnet.request import request_from_json
from mwp_allennlp.generating.magnet.surface import write_text
from mwp_allennlp.generating.magnet.template import read_equations
from mwp_allennlp.generating.task import Task
from mwp_allennlp.maths.printing import format_value

WANTED = 3

Record = dict[str, Any]


def checked(request: Record, model: str | None, solver: str | None) -> tuple[int, list[Record]]:
    problems = generate(request["equations"], request["topics"], WANTED, model=model, solver=solver)
    if problems.shortfall:
        print(f"{request['equations']}: {problems.shortfall}", file=sys.stderr)
    return len(problems), [problem.to_json() for problem in problems]


def plain(record: Record, model: Any) -> tuple[int, list[Record]]:
    request = request_from_json(record)
    key = list(map(format_value, Task.of(read_equations([record["equations"]])).answer))
    texts = [write_text(words, request.template.numbers, {}) for words, _ in model.write(request)]
    faithful = {text for text in texts if holds_numbers(text, request.template)}
    passed = sum(list(map(sorted, solution.solutions)) == [sorted(key)] for solution in solve_all(faithful))
    return passed, [{"text": texts[0], "solutions": [key]}]


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("output", type=Path)
    parser.add_argument("--requests", type=Path, default=Path(__file__).with_name("generator_requests.jsonl"))
    parser.add_argument("--plain", metavar="ARCHIVE")
    parser.add_argument("--model")
    parser.add_argument("--solver")
    arguments = parser.parse_args()
    write: Callable[[Record], tuple[int, list[Record]]] = partial(
        checked, model=arguments.model, solver=arguments.solver
    )
    if arguments.plain:
        from allennlp.models import load_archive

        import mwp_allennlp.plugin  # noqa: F401

        write = partial(plain, model=load_archive(arguments.plain, overrides='{"model.beam_size": 20}').model.eval())

    requests = list(map(json.loads, arguments.requests.read_text(encoding="utf-8").splitlines()))
    full, lines = 0, []
    for request in requests:
        try:
            count, problems = write(request)
        except MwpError as error:
            print(f"{request['equations']}: {error}", file=sys.stderr)
            continue
        full += count >= WANTED
        lines += [json.dumps({"id": f"{request['id']}-{n}", **problem}) + "\n" for n, problem in enumerate(problems, 1)]
    arguments.output.write_text("".join(lines))
    print(f"{full} of {len(requests)} requests give {WANTED} checked problems; {len(lines)} problems written")


if __name__ == "__main__":
    main()
