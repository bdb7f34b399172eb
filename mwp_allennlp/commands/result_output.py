"""Where the results of `mwp solve` and `mwp generate` go, and in what format."""

import argparse
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from mwp_allennlp import terminal
from mwp_allennlp.commands.result_rows import TableRow
from mwp_allennlp.commands.result_table import write_csv, write_xlsx
from mwp_allennlp.generating.written_problem import WrittenProblem
from mwp_allennlp.output_file import check_output, whole_file
from mwp_allennlp.solving.solution import Solution

_Result = TypeVar("_Result", Solution, WrittenProblem)

_FORMATS = {".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "json", ".csv": "csv", ".xlsx": "xlsx"}
_TABLE_WRITERS = {"csv": write_csv, "xlsx": write_xlsx}
_SHEET_EXTENSIONS = (".pdf", ".html", ".docx", ".gift", ".xml", ".zip")
# Any other ending, such as ".log" or that of a temporary file, names no format, and gets plain text.
_OTHER_FORMATS = ".htm .doc .odt .rtf .pages .tex .xls .xlsm .ods .numbers .tsv .pptx .yaml .yml .parquet .gz .png .jpg"


class ResultOutput:
    """Made from the options of `add_results` before the work starts, since it refuses an output that will not do."""

    def __init__(self, arguments: argparse.Namespace, inputs: Sequence[str | Path | None]) -> None:
        self.path: str | None = None if arguments.output in (None, "-", "/dev/stdout") else arguments.output
        self.format = _format_of(self.path or "", arguments.json)
        self._overwrite = arguments.overwrite
        self._inputs = [path for path in inputs if path]
        if self.path is not None:
            check_output(self.path, self._overwrite, self._inputs)

    def write(
        self,
        results: Iterable[_Result],
        as_text: Callable[[int, _Result], str],
        as_row: Callable[[int, _Result], TableRow],
    ) -> None:
        """`as_text` and `as_row` take a result's number, from 1. If `results` raises, an old file stays."""
        if self.path is None:
            for text in self._texts(results, as_text):
                terminal.show(text, end="")
            return
        with whole_file(self.path, self._overwrite, self._inputs) as file:
            if self.format in _TABLE_WRITERS:
                _TABLE_WRITERS[self.format]((as_row(*numbered) for numbered in enumerate(results, 1)), file)
            else:
                file.writelines(terminal.printable(text).encode() for text in self._texts(results, as_text))

    def _texts(self, results: Iterable[_Result], as_text: Callable[[int, _Result], str]) -> Iterator[str]:
        if self.format == "text":
            yield from (as_text(*numbered) for numbered in enumerate(results, 1))
        elif self.format == "jsonl":
            yield from (json.dumps(result.to_json()) + "\n" for result in results)
        else:
            yield "["
            for index, result in enumerate(results):
                yield (",\n" if index else "\n") + json.dumps(result.to_json())
            yield "\n]\n"


def _format_of(path: str, json_lines: bool) -> str:
    extension = Path(path).suffix.lower()
    if extension in _SHEET_EXTENSIONS:
        advice = f"write --output problems.jsonl, then run: mwp worksheet problems.jsonl --output {path}"
        raise argparse.ArgumentError(None, f"for a {extension} file, {advice}")
    if extension in _OTHER_FORMATS.split():
        raise argparse.ArgumentError(None, f"--output writes .txt, .csv, .xlsx, .jsonl and .json, not {extension}")
    named = _FORMATS.get(extension, "text")
    if json_lines and named in _TABLE_WRITERS:
        raise argparse.ArgumentError(None, f"--json does not suit a {extension} file; leave it out")
    return "jsonl" if json_lines else named
