"""mwp themes: list the themes, and the topic words that find each."""

import argparse
import json

from mwp_allennlp import terminal, themes


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="write one JSON line for each theme")


def run(arguments: argparse.Namespace) -> int:
    entries = themes()
    width = max(len(entry.name) for entry in entries)
    for entry in entries:
        line = f"{entry.name:{width}}  {', '.join(entry.words)}"
        terminal.show(json.dumps(entry.to_json()) if arguments.json else line)
    return 0
