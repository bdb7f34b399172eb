"""mwp skills: list the skills that problems can be written for."""

import argparse
import json

from mwp_allennlp import skills, terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--grade", type=int, metavar="G", help="only this grade's, from 1 to 9 (Algebra 1)")
    parser.add_argument("--json", action="store_true", help="write one JSON line for each skill")


def run(arguments: argparse.Namespace) -> int:
    entries = skills(arguments.grade)
    width = max((len(entry.id) for entry in entries), default=0)
    for entry in entries:
        line = f"{entry.id:{width}}  grade {entry.grade}  {', '.join(entry.standards)}  {entry.name}: {entry.example}"
        terminal.show(json.dumps(entry.to_json()) if arguments.json else line)
    return 0
