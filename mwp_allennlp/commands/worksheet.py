"""`mwp worksheet`: solved or generated problems as a printable sheet with a key, or as a quiz to import."""

import argparse
import os
import re
from fractions import Fraction
from pathlib import Path

from mwp_allennlp import terminal
from mwp_allennlp.commands.problem_input import at_least_one, source_name
from mwp_allennlp.corpus.problem_file import read_numbered_rows
from mwp_allennlp.corpus.records import SkippedRow
from mwp_allennlp.errors import MwpError
from mwp_allennlp.output_file import check_output, whole_files
from mwp_allennlp.worksheets.formats import (
    PRINTED_EXTENSIONS,
    QUIZ_EXTENSIONS,
    default_key_path,
    render_key,
    render_sheet,
)
from mwp_allennlp.worksheets.records import NotSolvedError, exercise_from_json, read_title
from mwp_allennlp.worksheets.sheet import DEFAULT_TITLE, Exercise, Worksheet


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="+",
        help='JSONL from `mwp solve --json` or `mwp generate --json`; "-" is standard input',
    )
    parser.add_argument(
        "--output",
        "-o",
        type=Path,
        required=True,
        help="the file to write: .pdf, .docx, .html, .xlsx, .csv, .gift, .xml (Moodle) or .zip (QTI, for Canvas)",
    )
    parser.add_argument("--title", type=_title, default=DEFAULT_TITLE, help="default: %(default)s")
    parser.add_argument(
        "--key",
        type=Path,
        help="for PDF, Word and HTML, the answer key's file (default: sheet-key.pdf beside sheet.pdf)",
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=("letter", "a4"), default="letter", help="default: %(default)s"
    )
    parser.add_argument(
        "--tolerance",
        type=_tolerance,
        help="for quizzes and tables, how far off a number may be (default: 0.005, or less where that is too far)",
    )
    parser.add_argument("--force", "--overwrite", action="store_true", help="replace files that exist")


def run(arguments: argparse.Namespace) -> int:
    output, key = arguments.output, _key_path(arguments)
    paths = [output, key] if key else [output]
    for path in paths:
        check_output(path, arguments.force, arguments.files)

    exercises, unsolved, unread = _read_exercises(arguments.files)
    if not exercises:
        sources = " and ".join(map(source_name, arguments.files))
        raise MwpError(f"{sources} hold{'s' * (len(arguments.files) == 1)} no solved problem, so nothing was written")
    sheet = Worksheet(arguments.title, tuple(exercises), arguments.tolerance, arguments.paper)
    contents = [render_sheet(sheet, output.suffix.lower())] + ([render_key(sheet, key.suffix.lower())] if key else [])

    with whole_files(paths, arguments.force, arguments.files) as files:
        for file, content in zip(files, contents):
            file.write(content)

    summary = f"Wrote {len(exercises)} problem{'s' * (len(exercises) != 1)} to {output}"
    summary += f", and the key to {key}" if key else ""
    summary += f"; left out {unsolved + unread}" if unsolved + unread else ""
    terminal.warn(f"{summary}.")
    return 1 if unread else 0


def _key_path(arguments: argparse.Namespace) -> Path | None:
    """Where the key goes, if the format has one. Refuses options that do not suit the format."""
    extension = arguments.output.suffix.lower()
    printed, quizzes = ", ".join(PRINTED_EXTENSIONS), ", ".join(QUIZ_EXTENSIONS)
    if extension in QUIZ_EXTENSIONS:
        if arguments.key:
            raise argparse.ArgumentError(None, f"--key is for {printed}; a {extension} file holds its own answers")
        return None
    if extension not in PRINTED_EXTENSIONS:
        raise argparse.ArgumentError(None, f"--output must end in one of {printed}, {quizzes}")
    if arguments.tolerance is not None:
        raise argparse.ArgumentError(None, f"--tolerance is for {quizzes}; a printed key gives exact answers")
    key: Path = arguments.key or default_key_path(arguments.output)
    if key.suffix.lower() not in PRINTED_EXTENSIONS:
        raise argparse.ArgumentError(None, f"--key must end in one of {printed}")
    # Without case, as macOS and Windows compare names.
    if os.path.realpath(key).casefold() == os.path.realpath(arguments.output).casefold():
        raise argparse.ArgumentError(None, "--key and --output must be different files")
    return key


def _read_exercises(paths: list[str]) -> tuple[list[Exercise], int, int]:
    """The exercises, and how many lines were left out as not solved and as unreadable."""
    exercises: list[Exercise] = []
    unsolved = unread = 0
    rows = ((path, line, row) for path in paths for line, row in at_least_one(read_numbered_rows(path), path))
    for path, line, row in rows:
        try:
            if isinstance(row, SkippedRow):
                raise MwpError(row.reason)
            exercises.append(exercise_from_json(row))
        except MwpError as error:
            source = f" of {source_name(path)}" if len(paths) > 1 else ""
            terminal.warn(f"Left out line {line}{source}: {error}")
            if isinstance(error, NotSolvedError):
                unsolved += 1
            else:
                unread += 1
    return exercises, unsolved, unread


def _title(text: str) -> str:
    try:
        return read_title(text)
    except MwpError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _tolerance(text: str) -> Fraction:
    if not re.fullmatch(r"([0-9]{1,15}\.?|[0-9]{0,15}\.[0-9]{1,15})([eE]-[0-9]{1,2})?", text):
        raise argparse.ArgumentTypeError(f"must be a decimal that is not negative, such as 0.01, not {text!r}")
    return Fraction(text)
