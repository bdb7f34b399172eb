"""mwp check: mark the answers in a key or in a child's homework."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing

from mwp_allennlp import terminal
from mwp_allennlp.commands.options import add_jobs, add_results
from mwp_allennlp.commands.problem_input import no_problems, source_name
from mwp_allennlp.commands.result_output import ResultOutput
from mwp_allennlp.commands.result_rows import TableRow, answer_text, solution_row
from mwp_allennlp.corpus.answer_key import NO_ANSWERS, read_key, read_pasted_key
from mwp_allennlp.corpus.files.rows import Row
from mwp_allennlp.corpus.text_file import decode, read_bytes
from mwp_allennlp.errors import MwpError
from mwp_allennlp.runtime.batches import check_rows
from mwp_allennlp.runtime.bundle import DEFAULT_SOLVER
from mwp_allennlp.solving.checked_answer import CheckedAnswer, differing_first
from mwp_allennlp.solving.solution import Solution

_MAX_LINE_CHARACTERS = 500


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help='problems with their answers; "-" is standard input')
    add_results(parser)
    parser.add_argument("--model", metavar="PATH", default=DEFAULT_SOLVER, help="a bundle from `mwp export`")
    add_jobs(parser)


def run(arguments: argparse.Namespace) -> int:
    output = ResultOutput(arguments, [arguments.file, arguments.model])
    if not (rows := _rows(arguments.file)):
        raise no_problems(arguments.file)
    checked = check_rows(rows, arguments.model, arguments.jobs)
    with terminal.progress("Checking", lambda: len(rows)), closing(checked):
        records = list(checked)
    unread = [(number, record) for number, record in enumerate(records, 1) if record.status == "error"]
    for number, record in unread:
        terminal.warn(f"mwp: problem {_id(number, record)}: {record.reason}")
    if len(unread) == len(records) and output.path:
        raise MwpError(f"no problem could be read, so {output.path} was not written")
    if len(unread) < len(records) and not any(record.given for record in records):
        terminal.warn(f"mwp: {NO_ANSWERS}")
    listed = differing_first(records) if output.format == "text" else list(enumerate(records, 1))

    def as_text(place: int, _: Solution) -> str:
        return _text(*listed[place - 1]) + (_summary(records) if place == len(listed) else "")

    output.write([record for _, record in listed], as_text, lambda place, _: _table_row(*listed[place - 1]))
    return 1 if unread else 0


def _rows(path: str) -> list[Row]:
    if path != "-":
        with open(path, "rb") as file:
            return read_key(path, read_bytes(file))
    try:
        return read_pasted_key(decode(read_bytes(sys.stdin.buffer))) if sys.stdin else []
    except MwpError as error:
        raise MwpError(f"{source_name(path)}: {error}") from error


def _text(number: int, record: CheckedAnswer) -> str:
    right = "no solution" if record.status == "no_solution" else answer_text(record)
    details = {"Given": record.given, "Answer": right, "Hint": record.hint}
    details["Reason"] = record.reason if record.verdict == "unsure" else None
    lines = [f"Problem {_id(number, record)}, {record.verdict}: {terminal.one_line(record.text or '')}".rstrip()]
    lines += [f"  {name + ':':<9}{terminal.one_line(text)}" for name, text in details.items() if text]
    return "".join(f"{line[:_MAX_LINE_CHARACTERS]}\n" for line in lines) + "\n"


def _summary(records: Sequence[CheckedAnswer]) -> str:
    counts = Counter(record.verdict for record in records)
    return f"Differs: {counts['differs']}. Unsure: {counts['unsure']}. Agrees: {counts['agrees']}.\n"


def _table_row(number: int, record: CheckedAnswer) -> TableRow:
    row = solution_row(number, record)
    first = {"id": row["id"], "text": row["text"], "verdict": record.verdict, "given": record.given}
    return {**first, "answer": row["answer"], "hint": record.hint or "", **row}


def _id(number: int, record: CheckedAnswer) -> str:
    return terminal.one_line(number if record.id is None else record.id)
