"""mwp topics: list the topic words of problems, with no model."""

import argparse
import json
from collections.abc import Iterable, Iterator

from mwp_allennlp import terminal
from mwp_allennlp.commands.problem_input import at_least_one
from mwp_allennlp.corpus.datasets import read_problems
from mwp_allennlp.corpus.problem_file import Row, read_rows
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.corpus.tokens import words
from mwp_allennlp.corpus.topics import MAX_TOPICS, TopicExtractor, topics_record
from mwp_allennlp.errors import MwpError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help='a file of problems; "-" is standard input')
    parser.add_argument(
        "--fit-on",
        metavar="SOURCE",
        help="count how common words are in this file or data set, such as mawps:train (default: in FILE)",
    )
    parser.add_argument(
        "--limit",
        type=int,
        choices=range(1, MAX_TOPICS + 1),
        default=MAX_TOPICS,
        metavar="N",
        help=f"at most this many words for each problem, from 1 to {MAX_TOPICS} (default: {MAX_TOPICS})",
    )
    parser.add_argument("--json", action="store_true", help="write one JSON line for each problem, with the scores")


def run(arguments: argparse.Namespace) -> int:
    rows = list(at_least_one(read_rows(arguments.file), arguments.file))
    if arguments.fit_on is not None:
        problems = at_least_one(read_problems(arguments.fit_on), arguments.fit_on)
        extractor = TopicExtractor.fit(_word_lists(problem.text for problem in problems))
    else:
        # With no readable text there is nothing to score either, and each row still gets its error.
        word_lists = list(_word_lists(row["text"] for row in rows if not isinstance(row, SkippedRow)))
        extractor = TopicExtractor.fit(word_lists or [[]])
        if 0 < len(word_lists) < 3:
            terminal.warn("mwp: so few problems cannot show which words are rare; try --fit-on")
    status = 0
    for number, row in enumerate(rows, start=1):
        record = _record(row, extractor, arguments.limit)
        label = terminal.one_line(number if record["id"] is None else record["id"])
        if record["status"] == "error":
            status = 1
            terminal.warn(f"mwp: problem {label}: {record['reason']}")
        if arguments.json:
            terminal.show(json.dumps(record))
        elif record["status"] != "error":
            terminal.show(f"{label}: {' '.join(record['topics'])}")
    return status


def _record(row: Row, extractor: TopicExtractor, limit: int) -> dict:
    if isinstance(row, SkippedRow):
        return topics_record(row.id, error=row.reason)
    try:
        return topics_record(row.get("id"), extractor.topics(row["text"], limit))
    except MwpError as error:
        return topics_record(row.get("id"), error=str(error))


def _word_lists(texts: Iterable[str]) -> Iterator[list[str]]:
    for text in texts:
        try:
            yield words(text)
        except MwpError:
            continue  # past a limit; if it is a row of FILE, its record says so
